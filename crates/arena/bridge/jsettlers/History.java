import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import soc.game.SOCDevCardConstants;
import soc.game.SOCGame;
import soc.game.SOCResourceSet;
import soc.game.SOCTradeOffer;
import soc.message.SOCAcceptOffer;
import soc.message.SOCBankTrade;
import soc.message.SOCDevCardAction;
import soc.message.SOCDiceResultResources;
import soc.message.SOCDiscard;
import soc.message.SOCMakeOffer;
import soc.message.SOCMessage;
import soc.message.SOCPickResources;
import soc.message.SOCPlayerElement;
import soc.message.SOCPlayerElements;
import soc.message.SOCPutPiece;
import soc.message.SOCRobberyResult;
import soc.message.SOCSimpleAction;
import soc.message.SOCTurn;

/** What the server has told one seat, as the protocol's events. */
final class History {
    private static final SOCResourceSet NONE = new SOCResourceSet();
    private static final SOCResourceSet DEVCARD_PRICE = new SOCResourceSet(0, 1, 1, 1, 0, 0);

    final Tally tally = new Tally();
    int turns;
    private final SOCGame game;
    private final int[] sizesBeforeMonopoly = new int[Seat.COUNT];
    private List<Object> untold = new ArrayList<>();

    History(SOCGame game) {
        this.game = game;
    }

    List<Object> news() {
        final List<Object> news = untold;
        untold = new ArrayList<>();
        return news;
    }

    /** Notes a message that the game has not yet taken in. */
    void note(SOCMessage message) {
        if (message instanceof SOCTurn turn && turn.getGameState() == SOCGame.ROLL_OR_CARD) {
            turns++;
            tell("turn_started", turn.getPlayerNumber());
        } else if (message instanceof SOCPutPiece piece && game.getGameState() == SOCGame.START2A) {
            banked(piece.getPlayerNumber(), NONE, startingCards(piece.getCoordinates()));
        } else if (message instanceof SOCPlayerElement change) {
            changed(change.getPlayerNumber(), change.getAction(),
                new int[] {change.getElementType()}, new int[] {change.getAmount()});
        } else if (message instanceof SOCPlayerElements change) {
            changed(change.getPlayerNumber(), change.getAction(), change.getElementTypes(), change.getAmounts());
        } else if (message instanceof SOCDiceResultResources roll) {
            roll.playerNum.forEach(seat -> banked(seat, NONE, roll.playerRsrc.get(roll.playerNum.indexOf(seat))));
        } else if (message instanceof SOCBankTrade trade) {
            banked(trade.getPlayerNumber(), trade.getGiveSet(), trade.getGetSet());
        } else if (message instanceof SOCDiscard discard) {
            final SOCResourceSet cards = new SOCResourceSet(discard.getResources());
            final int seat = discard.getPlayerNumber();
            banked(seat, cards.getKnownTotal() > 0 ? cards : tally.lost(seat, cards.getTotal()), NONE);
        } else if (message instanceof SOCRobberyResult theft) {
            final String card = Words.resource(theft.resType);
            pass(theft.victimPN, theft.perpPN,
                card == null ? tally.lost(theft.victimPN, 1) : Words.some(theft.resType, 1));
            untold.add(Words.object("event", "robbed", "thief", theft.perpPN, "victim", theft.victimPN, "card", card));
        } else {
            noteDevcard(message);
            noteTrade(message);
        }
    }

    /** The server leaves these for each client to work out. A terrain has its resource's number. */
    private SOCResourceSet startingCards(int corner) {
        final SOCResourceSet cards = new SOCResourceSet();
        game.getBoard().getAdjacentHexesToNode(corner).stream().map(game.getBoard()::getHexTypeFromCoord)
            .filter(kind -> Words.resource(kind) != null).forEach(kind -> cards.add(1, kind));
        return cards;
    }

    private void noteDevcard(SOCMessage message) {
        if (message instanceof SOCDevCardAction card && card.getAction() == SOCDevCardAction.DRAW) {
            tally.exchange(card.getPlayerNumber(), DEVCARD_PRICE, NONE);
            tell("bought", card.getPlayerNumber(), "card", Words.devcard(card.getCardType()));
        } else if (message instanceof SOCDevCardAction card && card.getAction() == SOCDevCardAction.PLAY) {
            if (card.getCardType() == SOCDevCardConstants.MONO) {
                Arrays.setAll(sizesBeforeMonopoly, this::handSize);
            } else if (card.getCardType() != SOCDevCardConstants.DISC) {
                tell("played", card.getPlayerNumber(), "play", Words.devcard(card.getCardType()));
            }
        } else if (message instanceof SOCPickResources pick) {
            tally.exchange(pick.getPlayerNumber(), NONE, pick.getResources());
            tell("played", pick.getPlayerNumber(), "play",
                Words.object("YearOfPlenty", Words.cards(pick.getResources())));
        } else if (message instanceof SOCSimpleAction act
            && act.getActionType() == SOCSimpleAction.RSRC_TYPE_MONOPOLIZED) {
            tell("played", act.getPlayerNumber(), "play", Words.object("Monopoly", Words.resource(act.getValue2())));
            for (int from = 0; from < Seat.COUNT; from++) {
                if (sizesBeforeMonopoly[from] > handSize(from)) {
                    final SOCResourceSet cards =
                        Words.some(act.getValue2(), sizesBeforeMonopoly[from] - handSize(from));
                    pass(from, act.getPlayerNumber(), cards);
                    tell("levied", act.getPlayerNumber(), "from", from, "cards", Words.cards(cards));
                }
            }
        }
    }

    private void noteTrade(SOCMessage message) {
        if (message instanceof SOCMakeOffer made) {
            final SOCTradeOffer offer = made.getOffer();
            tally.shown(offer.getFrom(), offer.getGiveSet());
            if (offer.getFrom() == game.getCurrentPlayerNumber()) {
                tell("offered", offer.getFrom(), "terms", Words.terms(offer));
            } else {
                tell("answered", offer.getFrom(), "answer", Words.object("Counter", Words.terms(offer)));
            }
        } else if (message instanceof SOCAcceptOffer deal) {
            pass(deal.getOfferingNumber(), deal.getAcceptingNumber(), deal.getResToAcceptingPlayer());
            pass(deal.getAcceptingNumber(), deal.getOfferingNumber(), deal.getResToOfferingPlayer());
            final Object terms = Words.terms(deal.getResToAcceptingPlayer(), deal.getResToOfferingPlayer());
            tell("traded", deal.getOfferingNumber(), "partner", deal.getAcceptingNumber(), "terms", terms);
        }
    }

    private void changed(int seat, int action, int[] kinds, int[] amounts) {
        final SOCResourceSet cards = new SOCResourceSet();
        for (int place = 0; place < kinds.length; place++) {
            if (Words.resource(kinds[place]) != null) {
                cards.add(amounts[place], kinds[place]);
            }
        }
        // A development card's price and a Monopoly's takings have events of their own.
        if (action == SOCPlayerElement.LOSE && !cards.equals(DEVCARD_PRICE)) {
            banked(seat, cards, NONE);
        } else if (action == SOCPlayerElement.GAIN && game.getGameState() != SOCGame.WAITING_FOR_MONOPOLY) {
            banked(seat, NONE, cards);
        }
    }

    private void banked(int seat, SOCResourceSet paid, SOCResourceSet got) {
        if (paid.getTotal() + got.getTotal() > 0) {
            tally.exchange(seat, paid, got);
            tell("banked", seat, "paid", Words.cards(paid), "got", Words.cards(got));
        }
    }

    private void pass(int from, int to, SOCResourceSet cards) {
        tally.exchange(from, cards, NONE);
        tally.exchange(to, NONE, cards);
    }

    private int handSize(int seat) {
        return game.getPlayer(seat).getResources().getTotal();
    }

    private void tell(String event, int seat, Object... more) {
        final var told = Words.object("event", event, "seat", seat);
        told.putAll(Words.object(more));
        untold.add(told);
    }
}
