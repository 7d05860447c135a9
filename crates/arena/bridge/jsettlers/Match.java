import com.google.gson.Gson;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Properties;
import java.util.TreeMap;
import soc.robot.SOCRobotBrain;
import soc.server.SOCServer;

/** Seats an outside bot against three of JSettlers2's smart robots, in games that JSettlers2 hosts and referees. */
public final class Match {
    /** The name of a channel within this process. No port is opened. */
    private static final String CHANNEL = "quayholm";
    private static final String COOKIE = "guest";
    private static final int ROBOTS = 3;

    private Match() {
    }

    /** Takes the number of games, and then the bot's command. Prints one JSON object. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length < 2 || !arguments[0].matches("[1-9][0-9]{0,5}")) {
            System.err.println("usage: Match GAMES COMMAND... (such as Match 200 quayholm-arena serve --bot master)");
            System.exit(2);
        }
        final PrintStream output = System.out;
        System.setOut(System.err);
        final int games = Integer.parseInt(arguments[0]);
        final Guest guest = new Guest(CHANNEL, COOKIE, new Bot(List.of(arguments).subList(1, arguments.length)));
        startServer(games);
        guest.connect();
        output.println(new Gson().toJson(new TreeMap<>(guest.play(games))));
        System.exit(0);
    }

    private static void startServer(int games) throws InterruptedException {
        // The robots' pauses are for people to follow. A busy machine must not cut their thinking short.
        SOCRobotBrain.BOTS_ONLY_FAST_PAUSE_FACTOR = 0.01f;
        SOCServer.ROBOT_FORCE_ENDTURN_SECONDS = 30;
        final Properties settings = new Properties();
        settings.setProperty("jsettlers.startrobots", String.valueOf(ROBOTS + 1));
        settings.setProperty("jsettlers.bots.cookie", COOKIE);
        settings.setProperty("jsettlers.bots.botgames.total", String.valueOf(games));
        settings.setProperty("jsettlers.bots.botgames.parallel", "1");
        settings.setProperty("jsettlers.bots.botgames.wait_sec", "8");
        new SOCServer(CHANNEL, settings) {
            @Override
            public boolean setupLocalRobots(int fast, int smart) {
                return super.setupLocalRobots(0, ROBOTS);
            }
        }.start();
        // It gives no sign that its channel is open.
        Thread.sleep(3000);
    }
}
