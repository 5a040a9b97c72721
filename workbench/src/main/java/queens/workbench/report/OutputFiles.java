package queens.workbench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.files.FileBatch;

/** The files that a command will write. Each is tried before the work starts, and none may replace a user's own. */
public final class OutputFiles {
    private static final Pattern PART_OF_TESTS = Pattern.compile(
            "(?i)^(manifest\\.csv|problem\\.json|.*\\.(in|ans|out|ya?ml|properties|ini)|(?>.*?(input|output|\\d)).*\\.txt)");

    private final List<Path> inputs;
    private final Map<Path, String> options = new LinkedHashMap<>();

    public OutputFiles(List<Path> inputs) {
        this.inputs = inputs;
    }

    /** Takes the file that an option names, or says why it must not be written. */
    public void reserve(String option, Path file) throws IOException {
        if (Files.exists(file)) {
            requireReplaceable(option, file);
        }
        FileBatch.requireWritable(file);
        String other = options.put(file.toAbsolutePath().normalize(), option);
        if (other != null) {
            throw new RequestException(Message.of("job.same-file", other, option, file));
        }
    }

    /** The inputs, then the reserved files. */
    public List<Path> paths() {
        return Stream.concat(inputs.stream(), options.keySet().stream()).toList();
    }

    private void requireReplaceable(String option, Path file) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(file, input)) {
                throw new RequestException(Message.of("job.replaces-input", option, input));
            }
            if (Files.isDirectory(input)
                    && PART_OF_TESTS.matcher(String.valueOf(file.getFileName())).matches()
                    && file.toRealPath().startsWith(input.toRealPath())) {
                throw new RequestException(Message.of("job.replaces-part", option, file, input));
            }
        }
        // As in "--html *.cpp", where the option was taken for a switch.
        if (Languages.builtIn().of(file.toString()).isPresent()) {
            throw new RequestException(Message.of("job.replaces-program", option, file));
        }
    }
}
