package queens.suite.format;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TimeRule;

/** The limits that a package states, which may differ from test to test. */
public final class StatedLimits {
    private Optional<TimeRule> timeRule = Optional.empty();
    private Optional<Duration> time = Optional.empty();
    private OptionalInt memoryMib = OptionalInt.empty();
    private OptionalInt outputBytes = OptionalInt.empty();
    private final Map<String, StatedLimits> byTest = new HashMap<>();
    private final Map<String, Double> timeRates = new HashMap<>();
    private final Map<String, Double> memoryRates = new HashMap<>();

    /** Where to state the limits of one test, which beat the package's. */
    public StatedLimits forTest(String name) {
        return byTest.computeIfAbsent(name, any -> new StatedLimits());
    }

    public void timeLimit(double seconds) {
        time = Optional.of(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    /** For a package that leaves its time limit to be derived. */
    public void timeRule(TimeRule rule) {
        timeRule = Optional.of(rule);
    }

    public Optional<TimeRule> timeRule() {
        return timeRule;
    }

    public void memoryLimit(double mib) {
        memoryMib = OptionalInt.of((int) Math.ceil(mib));
    }

    /** The factor on the time limit for sources with this extension. Of several, the largest applies. */
    public void timeRate(String extension, double rate) {
        timeRates.merge(extension, rate, Math::max);
    }

    public void memoryRate(String extension, double rate) {
        memoryRates.merge(extension, rate, Math::max);
    }

    public void outputLimit(double bytes) {
        outputBytes = OptionalInt.of((int) Math.ceil(bytes));
    }

    Limits of(List<TestCase> tests) {
        Limits usual = over(new Limits(
                Limits.DEFAULT.time(),
                Limits.DEFAULT.memoryMib(),
                OptionalInt.empty(),
                new TreeMap<>(timeRates),
                new TreeMap<>(memoryRates)));
        if (byTest.isEmpty() || tests.isEmpty()) {
            return usual;
        }
        Map<String, Limits> own = new HashMap<>();
        tests.forEach(test -> own.put(test.name(), forTest(test.name()).over(usual)));
        return new Limits(
                Collections.max(own.values(), Comparator.comparing(Limits::time))
                        .time(),
                Collections.max(own.values(), Comparator.comparingInt(Limits::memoryMib))
                        .memoryMib(),
                own.values().stream()
                        .flatMapToInt(limits -> limits.outputBytes().stream())
                        .max(),
                usual.timeRates(),
                usual.memoryRates(),
                own);
    }

    private Limits over(Limits usual) {
        return new Limits(
                time.orElse(usual.time()),
                memoryMib.orElse(usual.memoryMib()),
                outputBytes.isPresent() ? outputBytes : usual.outputBytes(),
                usual.timeRates(),
                usual.memoryRates());
    }
}
