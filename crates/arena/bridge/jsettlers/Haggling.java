import java.util.Map;
import soc.game.SOCGame;
import soc.game.SOCTradeOffer;
import soc.message.SOCAcceptOffer;
import soc.message.SOCClearOffer;
import soc.message.SOCMakeOffer;
import soc.message.SOCMessage;
import soc.message.SOCRejectOffer;
import soc.message.SOCTurn;

/** The active player's offer, if it concerns our seat, with the answers so far. A yes is a trade at once. */
final class Haggling {
    /** A robot may ignore an offer. It answers in a few hundredths of a second if it does not. */
    private static final long PATIENCE_MS = 3000;

    private final SOCGame game;
    private final int own;
    private SOCTradeOffer offer;
    private Object[] answers;
    private long openedAt;
    private int offers;

    Haggling(SOCGame game, int own) {
        this.game = game;
        this.own = own;
    }

    void note(SOCMessage message) {
        if (message instanceof SOCMakeOffer made && made.getOffer().getFrom() == game.getCurrentPlayerNumber()) {
            offer = made.getOffer().getFrom() == own || made.getOffer().getTo()[own] ? made.getOffer() : null;
            answers = new Object[SOCGame.MAXPLAYERS];
            openedAt = System.currentTimeMillis();
            offers++;
        } else if (offer == null) {
            return;
        } else if (message instanceof SOCMakeOffer made) {
            answers[made.getOffer().getFrom()] = Words.object("Counter", Words.terms(made.getOffer()));
        } else if (message instanceof SOCRejectOffer no && no.getReasonCode() == 0) {
            answers[no.getPlayerNumber()] = "Reject";
        } else if (message instanceof SOCClearOffer clear && clear.getPlayerNumber() != offer.getFrom()) {
            if (clear.getPlayerNumber() >= 0 && answers[clear.getPlayerNumber()] != null) {
                answers[clear.getPlayerNumber()] = "Reject";
            }
        } else if (message instanceof SOCClearOffer || message instanceof SOCAcceptOffer
            || message instanceof SOCTurn) {
            offer = null;
        }
    }

    boolean isOpen() {
        return offer != null;
    }

    boolean asksUs() {
        return offer != null && offer.getFrom() != own && answers[own] == null;
    }

    void noteOwnAnswer() {
        answers[own] = "Reject";
    }

    /** Says whether our own offer still waits for an answer. Silence counts as a no, in the end. */
    boolean awaitsOthers() {
        boolean waits = false;
        for (int seat = 0; offer != null && seat < Seat.COUNT; seat++) {
            if (seat != own && answers[seat] == null && System.currentTimeMillis() > openedAt + PATIENCE_MS) {
                answers[seat] = "Reject";
            }
            waits |= seat != own && answers[seat] == null;
        }
        return waits;
    }

    Map<String, Object> written() {
        return offer == null ? null : Words.object("id", offers, "terms", Words.terms(offer), "answers", answers);
    }
}
