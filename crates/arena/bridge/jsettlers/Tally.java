import java.util.Comparator;
import java.util.stream.IntStream;
import soc.game.SOCGame;
import soc.game.SOCResourceSet;

/** One guess at every hand. Our view needs a bank, but JSettlers2 has none, and it hides what is discarded. */
final class Tally {
    private static final int CARDS_OF_A_KIND = 19;

    private final SOCResourceSet[] hands =
        IntStream.range(0, Seat.COUNT).mapToObj(seat -> new SOCResourceSet()).toArray(SOCResourceSet[]::new);

    void exchange(int seat, SOCResourceSet paid, SOCResourceSet got) {
        shown(seat, paid);
        hands[seat].subtract(paid);
        hands[seat].add(got);
    }

    /** Notes that the seat holds these cards, in place of others if need be. */
    void shown(int seat, SOCResourceSet cards) {
        final int size = Math.max(hands[seat].getTotal(), cards.getTotal());
        kinds().forEach(kind ->
            hands[seat].subtract(Math.min(cards.getAmount(kind), hands[seat].getAmount(kind)), kind));
        hands[seat] = likeliest(seat, size - cards.getTotal(), false);
        hands[seat].add(cards);
    }

    /** Guesses which cards an unseen loss took. */
    SOCResourceSet lost(int seat, int count) {
        return likeliest(seat, count, true);
    }

    /** Returns so many of the seat's cards: from its longest suits, or those that are left without them. */
    private SOCResourceSet likeliest(int seat, int count, boolean isLongest) {
        final SOCResourceSet left = new SOCResourceSet(hands[seat]);
        final SOCResourceSet taken = new SOCResourceSet();
        while (left.getTotal() > 0 && (isLongest ? taken.getTotal() < count : left.getTotal() > count)) {
            taken.add(takeFromLongest(left));
        }
        return isLongest ? taken : left;
    }

    /** Returns the cards that nobody holds, if the rivals hold what is guessed, as far as there are enough. */
    SOCResourceSet bank(SOCGame game, int own) {
        final SOCResourceSet bank = new SOCResourceSet();
        hands[own] = new SOCResourceSet(game.getPlayer(own).getResources());
        int size = 0;
        for (int seat = 0; seat < Seat.COUNT; seat++) {
            size += game.getPlayer(seat).getResources().getTotal();
            hands[seat] = likeliest(seat, game.getPlayer(seat).getResources().getTotal(), false);
        }
        kinds().forEach(kind -> {
            final int held = IntStream.range(0, Seat.COUNT).map(seat -> hands[seat].getAmount(kind)).sum();
            bank.add(Math.max(0, CARDS_OF_A_KIND - held), kind);
        });
        while (bank.getTotal() > CARDS_OF_A_KIND * Words.RESOURCES.size() - size) {
            takeFromLongest(bank);
        }
        return bank;
    }

    private static SOCResourceSet takeFromLongest(SOCResourceSet pile) {
        final int kind = kinds().boxed().max(Comparator.comparing(pile::getAmount)).orElseThrow();
        pile.subtract(1, kind);
        return Words.some(kind, 1);
    }

    private static IntStream kinds() {
        return IntStream.rangeClosed(1, Words.RESOURCES.size());
    }
}
