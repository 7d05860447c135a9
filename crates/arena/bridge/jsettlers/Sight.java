import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import soc.game.SOCGame;
import soc.game.SOCInventory;
import soc.game.SOCPlayer;
import soc.game.SOCPlayingPiece;

/** The protocol's view, from a client's copy of the game, which holds only what its seat was told. */
record Sight(SOCGame game, int own, Places places, History history) {
    private static final int MAX_SEATS = 6;
    private static final Map<String, Object> OPTIONS = Words.object("card_timing", "AnyPhase", "auto_end_trade", true,
        "trading_after_building", true, "bank_trade", "WithOffers", "victory", "Automatic", "tournament_start", false,
        "player_trades", true, "numbers", "Spiral", "target", 10);

    /** Takes how many cards the seat has to discard, the open offer or null, and how many moves the seat has made. */
    Object view(int discards, Map<String, Object> offer, int moves) {
        final Object table = Words.object("options", OPTIONS, "flow", flow(discards, offer, moves),
            "players", seats().mapToObj(this::player).toList(),
            "robber", places.hexes.get(game.getBoard().getRobberHex()),
            "longest_route", seatOf(game.getPlayerWithLongestRoad()),
            "largest_army", seatOf(game.getPlayerWithLargestArmy()));
        final Object standings = seats().mapToObj(game::getPlayer).map(player -> Words.object(
            "cards", player.getResources().getTotal(), "devcards", player.getInventory().getTotal(),
            "route", player.getLongestRoadLength())).toList();
        return Words.object("table", table, "seats", standings, "bank", Words.cards(history.tally.bank(game, own)));
    }

    private Object flow(int discards, Map<String, Object> offer, int moves) {
        final int state = game.getGameState();
        final int active = game.getCurrentPlayerNumber();
        final String step = switch (state) {
            case SOCGame.START1A, SOCGame.START2A -> "SetupBuilding";
            case SOCGame.START1B, SOCGame.START2B -> "SetupLink";
            case SOCGame.WAITING_FOR_DISCARDS -> "Discards";
            case SOCGame.PLACING_ROBBER -> "MoveRobber";
            case SOCGame.WAITING_FOR_ROB_CHOOSE_PLAYER -> "Rob";
            case SOCGame.PLACING_FREE_ROAD1, SOCGame.PLACING_FREE_ROAD2 -> "FreeLink";
            default -> "Free";
        };
        final String inTurn = game.getCurrentDice() > 0 ? "Trading" : "BeforeRollDice";
        final String phase = state < SOCGame.ROLL_OR_CARD ? "InitialPlacement" : discards > 0 ? "RollDice" : inTurn;
        final int goes = Math.min(game.getBoard().getRoadsAndShips().size(), 2 * Seat.COUNT);
        // The first round of the setup runs forwards from the first seat, and the second backwards.
        final int place = goes < Seat.COUNT ? goes : 2 * Seat.COUNT - 1 - goes;
        final int first =
            Math.floorMod(state < SOCGame.ROLL_OR_CARD ? active - place : active + 1 - history.turns, Seat.COUNT);
        final int freeLinks = state == SOCGame.PLACING_FREE_ROAD1 ? 2 : state == SOCGame.PLACING_FREE_ROAD2 ? 1 : 0;
        return Words.object("phase", phase, "step", step, "active", active, "first", first, "turn", history.turns,
            "actions", moves, "offers", offer == null ? 0 : offer.get("id"), "contenders", List.of(first),
            "first_rolls", new int[MAX_SEATS], "setup_goes", goes, "dice", null,
            "discards", IntStream.range(0, MAX_SEATS).map(seat -> seat == own ? discards : 0).toArray(),
            "free_links", freeLinks, "card_played", game.getPlayer(active).hasPlayedDevCard(), "built", false,
            "offer", offer);
    }

    private Object player(int seat) {
        final SOCPlayer player = game.getPlayer(seat);
        final List<Integer> played = Objects.requireNonNullElse(player.getDevCardsPlayed(), List.of());
        final List<Integer> counts = new ArrayList<>();
        Words.PLAYABLE_NUMBERS.forEach(kind -> counts.add(Collections.frequency(played, kind)));
        counts.add(0);
        return Words.object("towns", at(places.corners, player.getSettlements()),
            "cities", at(places.corners, player.getCities()), "roads", at(places.edges, player.getRoadsAndShips()),
            "cards", seat == own ? Words.cards(player.getResources()) : Map.of(),
            "devcards", devcards(seat, SOCInventory.PLAYABLE, SOCInventory.KEPT),
            "fresh_devcards", devcards(seat, SOCInventory.NEW), "played", counts);
    }

    private List<String> devcards(int seat, int... states) {
        final SOCInventory held = seat == own ? game.getPlayer(seat).getInventory() : new SOCInventory();
        return IntStream.of(states).mapToObj(held::getByState).flatMap(List::stream)
            .map(card -> Words.devcard(card.itype)).toList();
    }

    private static Object at(Map<Integer, ?> places, List<? extends SOCPlayingPiece> pieces) {
        return pieces.stream().map(piece -> places.get(piece.getCoordinates())).toList();
    }

    private static Integer seatOf(SOCPlayer player) {
        return player == null ? null : player.getPlayerNumber();
    }

    private static IntStream seats() {
        return IntStream.range(0, Seat.COUNT);
    }
}
