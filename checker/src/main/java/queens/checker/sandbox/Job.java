package queens.checker.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.suite.parts.NamedFiles;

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
        RunLimits limits,
        NamedFiles files,
        Optional<Pipes> pipes) {
    /** The paths of two pipes, in place of standard input and output. */
    public record Pipes(Path input, Path output) {}

    public Job(
            List<String> command,
            Path folder,
            Mode mode,
            Map<String, String> environment,
            Access access,
            RunLimits limits) {
        this(command, folder, mode, environment, access, limits, NamedFiles.NONE, Optional.empty());
    }

    /** {@link RunnerPool} then gives it a folder of its own with these files, and takes the output from there. */
    public Job with(NamedFiles named) {
        return new Job(command, folder, mode, environment, access, limits, named, pipes);
    }

    Job with(Pipes named) {
        return new Job(command, folder, mode, environment, access, limits, files, Optional.of(named));
    }

    Job in(Path own, RunLimits others) {
        return new Job(command, own, mode, environment, access, others, files, pipes);
    }
    /** The same job with the rights that it has while nothing else runs. */
    Job alone() {
        return mode == Mode.PROGRAM
                ? new Job(command, folder, Mode.LONE_PROGRAM, environment, access, limits, files, pipes)
                : this;
    }

    /** Whether it may write to its working folder, or needs the files there. */
    boolean writes() {
        return !files.isNone() || mode == Mode.HELPER || mode == Mode.COMPILER;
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
