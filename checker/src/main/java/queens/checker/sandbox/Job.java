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
    /** What the command may do besides reading. */
    public enum Mode {
        /** Nothing. */
        PROGRAM,
        /** Create and write files in the working folder. */
        HELPER,
        /** Do anything in the working folder, and start processes. */
        COMPILER
    }
}
