import com.google.gson.JsonElement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import soc.game.ResourceSet;
import soc.game.SOCDevCardConstants;
import soc.game.SOCResourceSet;
import soc.game.SOCTradeOffer;

/** Cards and terms, in both programs' words. */
final class Words {
    /** In JSettlers2's order, in which they are numbered from 1. */
    static final List<String> RESOURCES = List.of("brick", "ore", "wool", "grain", "lumber");
    /** In our order, with JSettlers2's numbers beside them. It has five kinds of point, which are left out. */
    static final List<String> PLAYABLE = List.of("Soldier", "RoadBuilding", "YearOfPlenty", "Monopoly");
    static final List<Integer> PLAYABLE_NUMBERS = List.of(
        SOCDevCardConstants.KNIGHT, SOCDevCardConstants.ROADS, SOCDevCardConstants.DISC, SOCDevCardConstants.MONO);

    private Words() {
    }

    /** Makes a JSON object of keys and values in turn. Unlike Map.of, it takes null. */
    static Map<String, Object> object(Object... entries) {
        final Map<String, Object> object = new LinkedHashMap<>();
        for (int place = 0; place < entries.length; place += 2) {
            object.put((String) entries[place], entries[place + 1]);
        }
        return object;
    }

    /** Returns null for an unknown card, or a harbour for any. */
    static String resource(int number) {
        return number >= 1 && number <= RESOURCES.size() ? RESOURCES.get(number - 1) : null;
    }

    static int resource(JsonElement name) {
        return RESOURCES.indexOf(name.getAsString()) + 1;
    }

    static String devcard(int number) {
        final int place = PLAYABLE_NUMBERS.indexOf(number);
        if (place >= 0) {
            return PLAYABLE.get(place);
        }
        return number == SOCDevCardConstants.UNKNOWN ? null : "VictoryPoint";
    }

    static SOCResourceSet some(int resource, int count) {
        final SOCResourceSet cards = new SOCResourceSet();
        cards.add(count, resource);
        return cards;
    }

    static Map<String, Object> cards(ResourceSet cards) {
        final Map<String, Object> counts = object();
        RESOURCES.forEach(name -> counts.put(name, cards.getAmount(RESOURCES.indexOf(name) + 1)));
        return counts;
    }

    static SOCResourceSet cards(JsonElement counts) {
        final SOCResourceSet cards = new SOCResourceSet();
        counts.getAsJsonObject().entrySet()
            .forEach(count -> cards.add(count.getValue().getAsInt(), RESOURCES.indexOf(count.getKey()) + 1));
        return cards;
    }

    static Map<String, Object> terms(ResourceSet give, ResourceSet want) {
        return object("give", cards(give), "want", cards(want));
    }

    static Map<String, Object> terms(SOCTradeOffer offer) {
        return terms(offer.getGiveSet(), offer.getGetSet());
    }
}
