import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.stream.IntStream;
import soc.baseclient.SOCDisplaylessPlayerClient;
import soc.game.SOCCity;
import soc.game.SOCGame;
import soc.game.SOCPlayer;
import soc.game.SOCRoad;
import soc.game.SOCSettlement;
import soc.game.SOCTradeOffer;
import soc.message.SOCDeclinePlayerRequest;
import soc.message.SOCDevCardAction;
import soc.message.SOCDiscardRequest;
import soc.message.SOCMessage;
import soc.message.SOCRejectOffer;

/** Our seat in one game: it asks the bot, and makes its moves. */
final class Seat {
    static final int COUNT = 4;

    final SOCGame game;
    final int own;
    /** The moves of ours that the server has refused. The turn is ended after each. */
    int unmapped;
    private final SOCDisplaylessPlayerClient client;
    private final Bot bot;
    private final int number;
    private final History history;
    private final Haggling haggling;
    private Places places;
    private int discards;
    private int moves;
    private boolean wasRefused;
    private boolean wasAccepting;

    Seat(SOCDisplaylessPlayerClient client, Bot bot, SOCGame game, int own, int number) {
        this.client = client;
        this.bot = bot;
        this.game = game;
        this.own = own;
        this.number = number;
        history = new History(game);
        haggling = new Haggling(game, own);
    }

    /** Notes a message that the game has not yet taken in. */
    void note(SOCMessage message) {
        history.note(message);
        haggling.note(message);
        if (message instanceof SOCDiscardRequest request) {
            discards = request.getNumberOfDiscards();
        } else if (isRefusal(message)) {
            System.err.println("unmapped: " + message);
            unmapped++;
            wasRefused = true;
        }
    }

    /** Another seat may take up an offer first, or its maker withdraw it, and that is no fault. */
    private boolean isRefusal(SOCMessage message) {
        return message instanceof SOCDeclinePlayerRequest
            || message instanceof SOCRejectOffer no && no.getReasonCode() != 0 && !wasAccepting
            || message instanceof SOCDevCardAction card && card.getAction() == SOCDevCardAction.CANNOT_PLAY;
    }

    boolean isAsked() {
        final int state = game.getGameState();
        if (state == SOCGame.WAITING_FOR_DISCARDS) {
            return discards > 0;
        }
        if (game.getCurrentPlayerNumber() != own) {
            return state == SOCGame.PLAY1 && haggling.asksUs();
        }
        return state >= SOCGame.START1A && state < SOCGame.OVER && !haggling.awaitsOthers();
    }

    void move() {
        if (places == null) {
            places = new Places(game.getBoard());
            bot.start(own, number, places.layout());
        }
        final boolean mustEnd = wasRefused && game.getGameState() == SOCGame.PLAY1 && !haggling.asksUs();
        wasRefused = false;
        if (mustEnd) {
            client.endTurn(game);
            return;
        }
        final Object view = new Sight(game, own, places, history).view(discards, haggling.written(), moves++);
        final Map.Entry<String, JsonElement> move = parts(bot.decide(view, history.news()));
        wasAccepting = move.getKey().equals("AcceptOffer") || move.getKey().equals("TradePlayer");
        final boolean isOffering = haggling.isOpen() && !haggling.asksUs();
        if (haggling.asksUs()) {
            haggling.noteOwnAnswer();
        }
        make(move.getKey(), move.getValue());
        if (isOffering && !move.getKey().equals("TradeOffer")) {
            client.clearOffer(game);
        }
    }

    private static Map.Entry<String, JsonElement> parts(JsonElement move) {
        return move.isJsonObject() ? move.getAsJsonObject().entrySet().iterator().next()
            : Map.entry(move.getAsString(), JsonNull.INSTANCE);
    }

    private void make(String name, JsonElement value) {
        final SOCPlayer player = game.getPlayer(own);
        final int active = game.getCurrentPlayerNumber();
        switch (name) {
            case "RollDice" -> client.rollDice(game);
            case "EndTurn" -> client.endTurn(game);
            case "BuyDevcard" -> client.buyDevCard(game);
            case "BuildRoad" -> client.putPiece(game, new SOCRoad(player, Places.numberOf(places.edges, value), null));
            case "BuildTown" ->
                client.putPiece(game, new SOCSettlement(player, Places.numberOf(places.corners, value), null));
            case "BuildCity" ->
                client.putPiece(game, new SOCCity(player, Places.numberOf(places.corners, value), null));
            case "PlaceRobberPirate" -> client.moveRobber(game, player, Places.numberOf(places.hexes, value));
            case "RobPlayer" -> client.choosePlayer(game, value.getAsInt());
            case "LooseCards" -> {
                client.discard(game, Words.cards(value));
                discards = 0;
            }
            case "PlayDevcard" -> play(parts(value));
            case "TradeBank" -> tradeWithBank(value.getAsJsonObject());
            case "TradeOffer" -> offer(value.getAsJsonObject(), IntStream.range(0, COUNT).filter(seat -> seat != own));
            case "CounterOffer" -> offer(value.getAsJsonObject().getAsJsonObject("terms"), IntStream.of(active));
            case "AcceptOffer" -> client.acceptOffer(game, active);
            case "TradePlayer" -> client.acceptOffer(game, value.getAsJsonObject().get("partner").getAsInt());
            case "RejectOffer" -> client.rejectOffer(game);
            case "WithdrawOffer" -> client.clearOffer(game);
            default -> throw new IllegalArgumentException("JSettlers2 has no move like " + name);
        }
    }

    private void play(Map.Entry<String, JsonElement> play) {
        client.playDevCard(game, Words.PLAYABLE_NUMBERS.get(Words.PLAYABLE.indexOf(play.getKey())));
        if (play.getKey().equals("YearOfPlenty")) {
            client.pickResources(game, Words.cards(play.getValue()));
        } else if (play.getKey().equals("Monopoly")) {
            client.pickResourceType(game, Words.resource(play.getValue()));
        }
    }

    private void tradeWithBank(JsonObject trade) {
        final int give = Words.resource(trade.get("give"));
        final boolean[] harbours = game.getPlayer(own).getPortFlags();
        final int rate = harbours[give] ? 2 : harbours[0] ? 3 : 4;
        client.bankTrade(game, Words.some(give, rate), Words.some(Words.resource(trade.get("take")), 1));
    }

    private void offer(JsonObject terms, IntStream partners) {
        final boolean[] to = new boolean[COUNT];
        partners.forEach(seat -> to[seat] = true);
        client.offerTrade(game,
            new SOCTradeOffer(game.getName(), own, to, Words.cards(terms.get("give")), Words.cards(terms.get("want"))));
    }
}
