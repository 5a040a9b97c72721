package queens.checker;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One command to run.
 *
 * @param command the executable's absolute path, then the arguments
 * @param folder the working folder
 * @param compiler whether it may write in that folder and start processes
 */
record Job(
        List<String> command,
        Path folder,
        boolean compiler,
        Map<String, String> environment,
        Access access,
        Bounds bounds) {}
