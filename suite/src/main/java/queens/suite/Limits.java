package queens.suite;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/**
 * What a program may use on one test, before its language's allowances.
 *
 * @param outputBytes empty unless the problem states how much a program may print
 * @param timeRates by a source's extension, the factor that the problem states for that language, in place of its usual allowance
 * @param memoryRates the same for memory
 * @param byTest by a test's name, its limits where they are less than these, which are the largest
 */
public record Limits(
        Duration time,
        int memoryMib,
        OptionalInt outputBytes,
        Map<String, Double> timeRates,
        Map<String, Double> memoryRates,
        Map<String, Limits> byTest) {
    /** The contest's limits: 1 second and 512 MiB. */
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(1), 512);

    private static final int MAX_SECONDS = 3600;
    public static final int MAX_MIB = 65_536;

    public Limits {
        if (time.toMillis() < 1 || time.compareTo(Duration.ofSeconds(MAX_SECONDS)) > 0) {
            throw new InvalidValueException(Message.of("suite.bad-time-limit", MAX_SECONDS));
        }
        if (memoryMib < 1 || memoryMib > MAX_MIB) {
            throw new InvalidValueException(Message.of("suite.bad-memory-limit", MAX_MIB));
        }
        if (outputBytes.orElse(1) < 1) {
            throw new InvalidValueException(Message.of("suite.bad-output-limit"));
        }
        if (!byTest.isEmpty()) {
            Limits largest = new Limits(time, memoryMib, outputBytes, timeRates, memoryRates);
            byTest = Map.copyOf(byTest.entrySet().stream()
                    .filter(test -> !test.getValue().equals(largest))
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        }
    }

    public Limits(
            Duration time,
            int memoryMib,
            OptionalInt outputBytes,
            Map<String, Double> timeRates,
            Map<String, Double> memoryRates) {
        this(time, memoryMib, outputBytes, timeRates, memoryRates, Map.of());
    }

    public Limits(Duration time, int memoryMib) {
        this(time, memoryMib, OptionalInt.empty(), Map.of(), Map.of());
    }

    /** The limits of the test with this name. */
    public Limits forTest(String name) {
        return byTest.getOrDefault(name, largest());
    }

    /** The same limits for every test: the largest that any has. */
    public Limits largest() {
        return byTest.isEmpty() ? this : new Limits(time, memoryMib, outputBytes, timeRates, memoryRates);
    }

    /** Whether the tests differ in this one of their limits. */
    public boolean differIn(Function<Limits, ?> limit) {
        return byTest.values().stream().anyMatch(own -> !limit.apply(own).equals(limit.apply(this)));
    }

    /** Changes each test's limits. The change must keep the largest the largest. */
    public Limits map(UnaryOperator<Limits> change) {
        Map<String, Limits> changed = new HashMap<>();
        byTest.forEach((test, own) -> changed.put(test, change.apply(own)));
        return change.apply(largest()).with(changed);
    }

    /** Gives these tests, by their names, limits of their own. */
    public Limits with(Map<String, Limits> own) {
        return new Limits(time, memoryMib, outputBytes, timeRates, memoryRates, own);
    }

    /** This time for every test. */
    public Limits withTime(Duration other) {
        return map(own -> new Limits(other, own.memoryMib, own.outputBytes, timeRates, memoryRates));
    }

    /** This memory for every test. */
    public Limits withMemory(int mib) {
        return map(own -> new Limits(own.time, mib, own.outputBytes, timeRates, memoryRates));
    }

    /** A decimal number of seconds, to the millisecond. */
    public static Duration parseSeconds(String seconds) {
        if (!seconds.strip().matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")) {
            throw new InvalidValueException(Message.of("suite.not-seconds", seconds));
        }
        return Duration.ofMillis(Math.round(Double.parseDouble(seconds) * 1000));
    }

    /** The time limit in seconds, without trailing zeros. */
    public String seconds() {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    /** Such as "1", or "0.5-2" where the tests differ. */
    public String secondsRange() {
        return range(Comparator.comparing(Limits::time), Limits::seconds);
    }

    /** Such as "256", or "64-256" where the tests differ. */
    public String mibRange() {
        return range(Comparator.comparingInt(Limits::memoryMib), own -> "" + own.memoryMib);
    }

    private String range(Comparator<Limits> order, Function<Limits, String> text) {
        Limits least = byTest.values().stream().min(order).orElse(this);
        return (order.compare(least, this) < 0 ? text.apply(least) + "-" : "") + text.apply(this);
    }

    @Override
    public String toString() {
        return secondsRange() + " s, " + mibRange() + " MiB";
    }
}
