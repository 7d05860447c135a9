import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import soc.game.SOCBoard;

/** The classic board's places, by JSettlers2's numbers and by our coordinates. */
final class Places {
    private static final List<String> TERRAINS =
        List.of("sea", "hills", "mountains", "pasture", "fields", "forest", "desert");
    /** A hex's corners clockwise from the top, and the side after each, as steps to the hex that we name it after. */
    private static final List<Step> CORNERS = List.of(new Step(0, 0, "N"), new Step(1, -1, "S"), new Step(0, 1, "N"),
        new Step(0, 0, "S"), new Step(-1, 1, "N"), new Step(0, -1, "S"));
    private static final List<Step> SIDES = List.of(new Step(0, 0, "NE"), new Step(0, 0, "E"), new Step(0, 0, "SE"),
        new Step(-1, 1, "NE"), new Step(-1, 0, "E"), new Step(0, -1, "SE"));
    /** How far the ring of sea is from the middle. */
    private static final int SHORE = 3;

    final Map<Integer, JsonElement> hexes = new HashMap<>();
    final Map<Integer, JsonElement> corners = new HashMap<>();
    final Map<Integer, JsonElement> edges = new HashMap<>();
    private final SOCBoard board;

    private record Step(int q, int r, String name) {
        JsonElement from(int hexQ, int hexR) {
            return Bot.JSON.toJsonTree(List.of(hexQ + q, hexR + r, name));
        }
    }

    Places(SOCBoard board) {
        this.board = board;
        for (int hex : board.getLandHexCoords()) {
            // Its two hex digits count along the two diagonals, in twos, and the middle is 0x77.
            final int q = (hex % 16 - 7) / 2;
            final int r = (hex / 16 - hex % 16) / 2;
            hexes.put(hex, Bot.JSON.toJsonTree(List.of(q, r)));
            final int[] nodes = board.getAdjacentNodesToHex_arr(hex);
            for (int turn = 0; turn < nodes.length; turn++) {
                corners.put(nodes[turn], CORNERS.get(turn).from(q, r));
                final int edge = board.getEdgeBetweenAdjacentNodes(nodes[turn], nodes[(turn + 1) % nodes.length]);
                edges.put(edge, SIDES.get(turn).from(q, r));
            }
        }
    }

    static int numberOf(Map<Integer, JsonElement> places, JsonElement at) {
        return places.keySet().stream().filter(number -> places.get(number).equals(at)).findAny().orElseThrow();
    }

    Object layout() {
        final List<Object> tiles = new ArrayList<>();
        hexes.forEach((hex, at) -> {
            final int chit = board.getNumberOnHexFromCoord(hex);
            final String terrain = TERRAINS.get(board.getHexTypeFromCoord(hex));
            tiles.add(Words.object("at", at, "terrain", terrain, "chit", chit > 0 ? chit : null));
        });
        for (int q = -SHORE; q <= SHORE; q++) {
            for (int r = -SHORE; r <= SHORE; r++) {
                if (Math.abs(q) + Math.abs(r) + Math.abs(q + r) == 2 * SHORE) {
                    tiles.add(Words.object("at", List.of(q, r), "terrain", "sea"));
                }
            }
        }
        final List<Object> ports = new ArrayList<>();
        for (int edge : board.getPortsEdges()) {
            final int kind = board.getPortTypeFromNodeCoord(board.getAdjacentNodesToEdge_arr(edge)[0]);
            ports.add(Words.object("at", edges.get(edge), "resource", Words.resource(kind)));
        }
        return Words.object("tiles", tiles, "ports", ports);
    }
}
