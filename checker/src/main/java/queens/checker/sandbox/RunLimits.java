package queens.checker.sandbox;

import java.time.Duration;
import queens.checker.Language;
import queens.suite.Limits;

/**
 * What one run may use.
 *
 * @param sleep how much of the wall-clock time it may spend asleep
 */
public record RunLimits(
        Duration cpu, Duration wall, Duration sleep, long memoryBytes, int outputBytes, int tasks, long diskBytes) {
    public static final long MIB = 1 << 20;
    public static final RunLimits COMPILER =
            new RunLimits(Duration.ofSeconds(30), Duration.ofSeconds(90), 2048 * MIB, 8 << 20, 256, 512 * MIB);

    private static final int OUTPUT_BYTES = 8 << 20;
    /** Output is held in memory, so a stated limit counts only up to this, or twice the answer. */
    private static final int MOST_OUTPUT_BYTES = 64 << 20;

    /** Runtimes start threads by the number of cores. */
    private static final int THREADS = 128 + 2 * Runtime.getRuntime().availableProcessors();

    public RunLimits(Duration cpu, Duration wall, long memoryBytes, int outputBytes, int tasks, long diskBytes) {
        this(cpu, wall, wall, memoryBytes, outputBytes, tasks, diskBytes);
    }

    /** A test's limits with the language's allowances. A long answer raises an output cap that is not stated. */
    public static RunLimits of(Limits limits, Language language, int answerBytes) {
        Duration cpu = language.timeLimit(limits);
        long memory = language.memoryLimitMib(limits) * MIB;
        return new RunLimits(
                cpu,
                cpu.multipliedBy(2).plusSeconds(1),
                memory,
                limits.outputBytes().isPresent()
                        ? Math.min(limits.outputBytes().getAsInt(), Math.max(MOST_OUTPUT_BYTES, 2 * answerBytes))
                        : Math.max(OUTPUT_BYTES, 2 * answerBytes),
                THREADS,
                0);
    }

    public RunLimits withCpuTimes(double factor) {
        return new RunLimits(
                Duration.ofMillis((long) Math.ceil(cpu.toMillis() * factor)),
                wall,
                sleep,
                memoryBytes,
                outputBytes,
                tasks,
                diskBytes);
    }

    public RunLimits withWriting(int output, long disk) {
        return new RunLimits(cpu, wall, sleep, memoryBytes, output, tasks, disk);
    }

    public RunLimits withWall(Duration other) {
        return new RunLimits(cpu, other, memoryBytes, outputBytes, tasks, diskBytes);
    }

    public RunLimits withSleep(Duration other) {
        return new RunLimits(cpu, wall, other, memoryBytes, outputBytes, tasks, diskBytes);
    }
}
