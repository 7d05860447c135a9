import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** A program that speaks version 1 of the arena's protocol, and needs no list of legal moves. */
final class Bot {
    static final Gson JSON = new GsonBuilder().serializeNulls().create();

    private final PrintWriter input;
    private final BufferedReader output;

    Bot(List<String> command) throws IOException {
        final Process process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        input = new PrintWriter(process.outputWriter(), true);
        output = process.inputReader();
    }

    void start(int seat, int seed, Object board) {
        input.println(JSON.toJson(Map.of("type", "start", "version", 1, "seat", seat, "seed", seed, "board", board)));
    }

    JsonElement decide(Object view, List<Object> events) {
        final String message =
            JSON.toJson(Map.of("type", "decide", "view", view, "events", events, "legal", List.of()));
        input.println(message);
        try {
            final String line = output.readLine();
            if (line == null) {
                throw new IOException("the bot stopped, when it was sent " + message);
            }
            return JSON.fromJson(line, JsonElement.class);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
