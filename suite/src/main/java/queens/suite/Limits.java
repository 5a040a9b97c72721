package queens.suite;

import java.math.BigDecimal;
import java.time.Duration;

/** What a program may use on one test, before its language's allowances. */
public record Limits(Duration time, int memoryMib) {
    /** The contest's limits: 1 second and 512 MiB. */
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(1), 512);

    private static final int MAX_SECONDS = 3600;
    private static final int MAX_MIB = 65_536;

    public Limits {
        if (time.toMillis() < 1 || time.compareTo(Duration.ofSeconds(MAX_SECONDS)) > 0) {
            throw new IllegalArgumentException("the time limit must be from 0.001 to " + MAX_SECONDS + " seconds");
        }
        if (memoryMib < 1 || memoryMib > MAX_MIB) {
            throw new IllegalArgumentException("the memory limit must be from 1 to " + MAX_MIB + " MiB");
        }
    }

    /** A decimal number of seconds, to the millisecond. */
    public static Duration parseSeconds(String seconds) {
        if (!seconds.strip().matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")) {
            throw new IllegalArgumentException(
                    "expected a number of seconds such as 1 or 0.5, found \"" + seconds + "\"");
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
