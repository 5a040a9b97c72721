package queens.checker;

import java.time.Duration;
import queens.suite.Limits;

/** What one run may use. */
record Bounds(Duration cpu, Duration wall, long memoryBytes, int outputBytes, int tasks, long diskBytes) {
    static final long MIB = 1 << 20;
    static final Bounds COMPILER =
            new Bounds(Duration.ofSeconds(30), Duration.ofSeconds(90), 2048 * MIB, 8 << 20, 256, 512 * MIB);

    private static final int OUTPUT_BYTES = 8 << 20;
    /** Runtimes start threads by the number of cores. */
    private static final int THREADS = 128 + 2 * Runtime.getRuntime().availableProcessors();

    /** A test's limits with the language's allowances. A long answer raises the output cap. */
    static Bounds of(Limits limits, Language language, int answerBytes) {
        Duration cpu = language.timeLimit(limits);
        long memory = (limits.memoryMib() + language.extraMemoryMib()) * MIB;
        return new Bounds(
                cpu, cpu.multipliedBy(2).plusSeconds(1), memory, Math.max(OUTPUT_BYTES, 2 * answerBytes), THREADS, 0);
    }

    Bounds withCpu(Duration longer) {
        return new Bounds(longer, wall, memoryBytes, outputBytes, tasks, diskBytes);
    }
}
