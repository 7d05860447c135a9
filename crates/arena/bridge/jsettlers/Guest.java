import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import soc.baseclient.SOCDisplaylessPlayerClient;
import soc.baseclient.ServerConnectInfo;
import soc.game.SOCGame;
import soc.message.SOCBotJoinGameRequest;
import soc.message.SOCChangeFace;
import soc.message.SOCDeleteGame;
import soc.message.SOCGameMembers;
import soc.message.SOCImARobot;
import soc.message.SOCMessage;
import soc.message.SOCMessageForGame;
import soc.message.SOCRobotDismiss;
import soc.message.SOCSitDown;
import soc.message.SOCVersion;
import soc.server.genericServer.StringServerSocket;
import soc.util.Version;

/** A client of the server like any robot, so that it is told only what its seat may see. */
final class Guest extends SOCDisplaylessPlayerClient {
    private static final long POLL_MS = 200;

    private final Bot bot;
    private final Map<String, Integer> offeredSeats = new HashMap<>();
    private final Map<String, Integer> totals =
        new HashMap<>(Map.of("games", 0, "wins", 0, "unfinished", 0, "unmapped", 0));
    private Seat seat;
    private boolean awaitsEcho;

    Guest(String channel, String cookie, Bot bot) {
        super(new ServerConnectInfo(channel, cookie), false);
        this.bot = bot;
        nickname = "quayholm";
        password = "";
    }

    void connect() throws IOException {
        sLocal = StringServerSocket.connectTo(serverConnectInfo.stringSocketName);
        connected = true;
        final Thread reader = new Thread(this);
        reader.setUncaughtExceptionHandler((thread, error) -> {
            System.err.println("error: " + error);
            System.exit(1);
        });
        reader.start();
        put(SOCVersion.toCmd(Version.versionNumber(), Version.version(), Version.buildnum(), ";6pl;sb;", null));
        put(SOCImARobot.toCmd(nickname, serverConnectInfo.robotCookie, getClass().getName()));
    }

    synchronized Map<String, Integer> play(int count) throws InterruptedException {
        while (totals.get("games") < count) {
            wait(POLL_MS);
            // Time alone can end the wait for answers to an offer.
            askForEcho();
        }
        return totals;
    }

    @Override
    public synchronized void treat(SOCMessage message) {
        final boolean isOurs =
            seat != null && message instanceof SOCMessageForGame about && seat.game.getName().equals(about.getGame());
        if (isOurs) {
            seat.note(message);
        }
        super.treat(message);
        if (message instanceof SOCBotJoinGameRequest request) {
            offeredSeats.put(request.getGame(), request.getPlayerNumber());
            joinGame(request.getGame());
        } else if (message instanceof SOCGameMembers members) {
            finishGame();
            final int own = offeredSeats.remove(members.getGame());
            seat = new Seat(this, bot, games.get(members.getGame()), own, totals.get("games"));
            put(SOCSitDown.toCmd(members.getGame(), SOCMessage.EMPTYSTR, own, true));
        } else if (isOurs && (message instanceof SOCDeleteGame || message instanceof SOCRobotDismiss)) {
            finishGame();
        } else if (isOurs && message instanceof SOCChangeFace face && face.getPlayerNumber() == seat.own
            && awaitsEcho) {
            awaitsEcho = false;
            if (seat.isAsked()) {
                seat.move();
                sendEcho();
            }
        } else {
            askForEcho();
        }
    }

    private void askForEcho() {
        if (seat != null && !awaitsEcho && seat.isAsked()) {
            sendEcho();
        }
    }

    /** One move is told in several messages, with no mark at the end. A change of face comes back after them all. */
    private void sendEcho() {
        awaitsEcho = true;
        put(new SOCChangeFace(seat.game.getName(), seat.own, 1).toCmd());
    }

    private void finishGame() {
        if (seat != null) {
            final SOCGame game = games.remove(seat.game.getName());
            final boolean isOver = game.getGameState() == SOCGame.OVER;
            totals.merge("games", 1, Integer::sum);
            totals.merge("wins", isOver && game.getCurrentPlayerNumber() == seat.own ? 1 : 0, Integer::sum);
            totals.merge("unfinished", isOver ? 0 : 1, Integer::sum);
            totals.merge("unmapped", seat.unmapped, Integer::sum);
            System.err.println("so far: " + totals);
            seat = null;
            awaitsEcho = false;
        }
    }
}
