package queens.suite;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/**
 * What a program may use on one test, before its language's allowances.
 *
 * @param outputBytes empty unless the problem states how much a program may print
 * @param timeRates by a source's extension, the factor that the problem states for that language, in place of its usual allowance
 * @param memoryRates the same for memory
 */
public record Limits(
        Duration time,
        int memoryMib,
        OptionalInt outputBytes,
        Map<String, Double> timeRates,
        Map<String, Double> memoryRates) {
    /** The contest's limits: 1 second and 512 MiB. */
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(1), 512);

    private static final int MAX_SECONDS = 3600;
    private static final int MAX_MIB = 65_536;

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
    }

    public Limits(Duration time, int memoryMib) {
        this(time, memoryMib, OptionalInt.empty(), Map.of(), Map.of());
    }

    public Limits withTime(Duration other) {
        return new Limits(other, memoryMib, outputBytes, timeRates, memoryRates);
    }

    public Limits withMemory(int mib) {
        return new Limits(time, mib, outputBytes, timeRates, memoryRates);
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

    @Override
    public String toString() {
        return seconds() + " s, " + memoryMib + " MiB";
    }
}
