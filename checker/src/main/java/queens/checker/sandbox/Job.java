package queens.checker.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One command to run.
 *
 * @param command the executable's absolute path, then the arguments
 * @param folder the working folder
 */
public record Job(
        List<String> command,
        Path folder,
        Mode mode,
        Map<String, String> environment,
        Access access,
        RunLimits limits) {
    /** The same job with the rights that it has while nothing else runs. */
    Job alone() {
        return mode == Mode.PROGRAM ? new Job(command, folder, Mode.LONE_PROGRAM, environment, access, limits) : this;
    }

    /** Whether it may write to its working folder. */
    boolean writes() {
        return mode == Mode.HELPER || mode == Mode.COMPILER;
    }

    /** What the command may do besides reading. */
    public enum Mode {
        /** Nothing. */
        PROGRAM,
        /** Queue signals, which the kernel counts for the whole user. {@link RunnerPool} allows it to a program that runs alone. */
        LONE_PROGRAM,
        /** Create and write files in the working folder. */
        HELPER,
        /** Do anything in the working folder, and start processes. */
        COMPILER
    }
}
