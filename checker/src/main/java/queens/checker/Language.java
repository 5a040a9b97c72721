package queens.checker;

import java.time.Duration;
import java.util.Map;
import queens.suite.Limits;

/** How one language is recognised, built and run. It is all data: see {@code languages.properties}. */
public final class Language {
    private final String id;
    private final Map<String, String> values;

    Language(String id, Map<String, String> values) {
        this.id = id;
        this.values = Map.copyOf(values);
    }

    /** The prefix of its keys, such as {@code cpp}; reports give it in their language column. */
    public String id() {
        return id;
    }

    public String name() {
        return values.getOrDefault("name", id);
    }

    /** The CPU time that its programs get. */
    public Duration timeLimit(Limits limits) {
        return Duration.ofMillis(Math.max(
                1, Math.round(limits.time().toMillis() * Double.parseDouble(values.getOrDefault("time_factor", "1")))));
    }

    /** What its runtime may use on top of the memory limit. */
    public int extraMemoryMib() {
        return Integer.parseInt(values.getOrDefault("extra_memory_mib", "0"));
    }

    @Override
    public String toString() {
        return id;
    }
}
