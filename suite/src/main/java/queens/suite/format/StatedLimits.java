package queens.suite.format;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import queens.suite.Limits;
import queens.suite.TimeRule;

/** The limits that a package states, which may differ from test to test. */
public final class StatedLimits {
    private Optional<TimeRule> timeRule = Optional.empty();
    private final Set<Duration> times = new TreeSet<>();
    private final Set<Integer> memories = new TreeSet<>();
    private final Set<Integer> outputs = new TreeSet<>();
    private final Map<String, Double> timeRates = new HashMap<>();
    private final Map<String, Double> memoryRates = new HashMap<>();

    public void timeLimit(double seconds) {
        times.add(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    /** For a package that leaves its time limit to be derived. */
    public void timeRule(TimeRule rule) {
        timeRule = Optional.of(rule);
    }

    public Optional<TimeRule> timeRule() {
        return timeRule;
    }

    public void memoryLimit(double mib) {
        memories.add((int) Math.ceil(mib));
    }

    /** The factor on the time limit for sources with this extension. Of several, the largest applies. */
    public void timeRate(String extension, double rate) {
        timeRates.merge(extension, rate, Math::max);
    }

    public void memoryRate(String extension, double rate) {
        memoryRates.merge(extension, rate, Math::max);
    }

    public void outputLimit(double bytes) {
        outputs.add((int) Math.ceil(bytes));
    }

    /** One set of limits serves all tests, so where they differ it is the most generous. */
    Limits largest() {
        return new Limits(
                times.isEmpty() ? Limits.DEFAULT.time() : Collections.max(times),
                memories.isEmpty() ? Limits.DEFAULT.memoryMib() : Collections.max(memories),
                outputs.stream().mapToInt(Integer::intValue).max(),
                new TreeMap<>(timeRates),
                new TreeMap<>(memoryRates));
    }

    boolean differ() {
        return times.size() > 1 || memories.size() > 1 || outputs.size() > 1;
    }
}
