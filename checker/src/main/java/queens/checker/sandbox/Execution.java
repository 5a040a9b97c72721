package queens.checker.sandbox;

import java.time.Duration;
import java.util.OptionalLong;
import queens.checker.Stall;
import queens.support.Message;

/**
 * The facts of one run, with no opinion on them.
 *
 * @param signal the signal that ended it, or 0
 * @param peakBytes resident memory, where the runner can measure it
 * @param bytesWritten to standard output, which may be more than {@code output} keeps
 * @param errors the start and the end of standard error
 * @param fault the reason for {@link Stop#NOT_STARTED}
 *
 */
@SuppressWarnings("ArrayRecordComponent") // Output can be megabytes, and is neither copied nor compared as a whole.
public record Execution(
        Stop stop,
        int exitStatus,
        int signal,
        Duration cpu,
        Duration wall,
        OptionalLong peakBytes,
        long bytesWritten,
        byte[] output,
        String errors,
        Message fault,
        Stall stall) {
    /** A run of which nothing more was seen. */
    public Execution(
            Stop stop,
            int exitStatus,
            int signal,
            Duration cpu,
            Duration wall,
            OptionalLong peakBytes,
            long bytesWritten,
            byte[] output,
            String errors,
            Message fault) {
        this(stop, exitStatus, signal, cpu, wall, peakBytes, bytesWritten, output, errors, fault, Stall.UNKNOWN);
    }

    /** Which limit stopped the run. */
    public enum Stop {
        NONE,
        CPU,
        WALL,
        MEMORY,
        OUTPUT,
        TASKS,
        DISK,
        NOT_STARTED
    }

    /** A run that failed through no doing of the program's. */
    static Execution failedToRun(Message reason) {
        return new Execution(
                Stop.NOT_STARTED, 0, 0, Duration.ZERO, Duration.ZERO, OptionalLong.empty(), 0, new byte[0], "", reason);
    }

    public boolean succeeded() {
        return stop == Stop.NONE && exitStatus == 0 && signal == 0;
    }
}
