package queens.workbench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Backups;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.files.Receipts;
import queens.support.message.Messages;

/** The files that a command will write. Each is tried before the work starts, and none may replace a user's own. */
public final class OutputFiles {
    private static final Pattern PART_OF_TESTS = Pattern.compile(
            "(?i)^(manifest\\.csv|problem\\.json|.*\\.(in|ans|out|ya?ml|properties|ini)|(?>.*?(input|output|\\d)).*\\.txt)");

    /** Tables and data are never hand-ins, so an edited one among the hand-ins is an earlier report, and is kept. */
    private static final Set<String> DATA = Set.of(".csv", ".xls", ".xlsx", ".json", ".xml");

    private final Receipts receipts = new Receipts();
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

    /** Takes a folder to write files in. Inside an input, it may hold nothing but our own output. */
    public void reserveFolder(String option, Path folder) throws IOException {
        for (Path input : inputs) {
            if (Files.isDirectory(folder) && liesIn(folder, input)) {
                try (FileTree tree = FileTree.open(folder, FileTree.Links.REFUSE)) {
                    for (FileTree.Entry file : tree.files().values()) {
                        if (!receipts.cover(file.path().orElseThrow())) {
                            throw new RequestException(Messages.escaped(
                                    Message.of("job.folder-in-input", option, folder + "/" + file.name(), input)));
                        }
                    }
                }
            }
        }
        try (FileBatch probe = new FileBatch()) {
            probe.add(folder.resolve(".page"), new byte[0]);
        }
        options.put(folder.toAbsolutePath().normalize(), option);
    }

    /** The inputs, then what is reserved, with the copies that earlier runs kept of it. */
    public List<Path> paths() {
        return Stream.concat(
                        inputs.stream(),
                        options.keySet().stream()
                                .flatMap(file -> Stream.concat(Stream.of(file), Backups.ofReport(file).stream())))
                .toList();
    }

    private static boolean liesIn(Path file, Path folder) throws IOException {
        return Files.isDirectory(folder) && file.toRealPath().startsWith(folder.toRealPath());
    }

    private void requireReplaceable(String option, Path file) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(file, input)) {
                throw new RequestException(Message.of("job.replaces-input", option, input));
            }
            if (liesIn(file, input)
                    && PART_OF_TESTS.matcher(String.valueOf(file.getFileName())).matches()) {
                throw new RequestException(Message.of("job.replaces-part", option, file, input));
            }
        }
        // As in "--html *.cpp", where the option was taken for a switch.
        if (Languages.builtIn().of(file.toString()).isPresent()) {
            throw new RequestException(Message.of("job.replaces-program", option, file));
        }
        for (Path input : inputs) {
            if (liesIn(file, input) && !DATA.contains(Names.extension(file.toString())) && !receipts.cover(file)) {
                throw new RequestException(Message.of("job.replaces-theirs", option, file, input));
            }
        }
    }
}
