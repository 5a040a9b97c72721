package queens.suite;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.board.Problem;
import queens.suite.format.Layouts;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;

/**
 * What {@code suite.properties} says of a suite.
 *
 * @param generatedBy the command that makes the suite again
 */
public record SuiteInfo(Problem problem, int maxSize, Limits limits, String generatedBy) {
    public static final String FILE = "suite.properties";

    static final Pattern MARK = Pattern.compile("queens problem=([\\w-]+) max_n=(\\d{1,2})");
    private static final List<String> KEYS =
            List.of("format", "problem", "max_n", "time_limit_seconds", "memory_limit_mib", "generated_by");

    public SuiteInfo {
        if (maxSize < 1 || maxSize > problem.sizeLimit()) {
            throw new InvalidValueException(Message.of("suite.bad-max-n", problem.sizeLimit()));
        }
    }

    /** The file in this folder, if it has one. */
    public static Optional<SuiteInfo> in(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        return Files.isRegularFile(file)
                ? Optional.of(parse(() -> Files.readAllBytes(file), file.toString()))
                : Optional.empty();
    }

    /** The suite, or the unpacked export of one, that a test file or a folder of tests lies in. */
    public static Optional<SuiteInfo> around(Path path) throws IOException {
        for (Path folder : foldersAround(path)) {
            Optional<SuiteInfo> info = in(folder);
            for (String name : Layouts.DESCRIPTIONS) {
                Path file = folder.resolve(name);
                if (info.isEmpty() && Files.isRegularFile(file)) {
                    info = fromMark(() -> Files.readAllBytes(file), file.toString(), Limits.DEFAULT);
                }
            }
            if (info.isPresent()) {
                return info;
            }
        }
        return Optional.empty();
    }

    /** The mark of an unpacked export that keeps its files in a folder of its own, as Hydro's and QDUOJ's do. */
    public static Optional<SuiteInfo> markedIn(FileTree tree) throws IOException {
        for (FileTree.Entry file : tree.files().values()) {
            if (Layouts.DESCRIPTIONS.contains(Names.fileName(file.name()))) {
                Optional<SuiteInfo> info = fromMark(file.content(), file.name(), Limits.DEFAULT);
                // It vouches for no file that lies beside the package.
                String top = Names.folder(file.name());
                if (info.isPresent() && tree.files().keySet().stream().allMatch(name -> name.startsWith(top))) {
                    return info;
                }
            }
        }
        return Optional.empty();
    }

    /** Where the top of the suite that holds this path could be, nearest first. */
    static List<Path> foldersAround(Path path) {
        List<Path> folders = new ArrayList<>();
        Path folder = path.toAbsolutePath().normalize();
        for (int up = 0; up <= 3 && folder != null; up++, folder = folder.getParent()) {
            folders.add(folder);
            if (Files.isDirectory(folder)
                    && !String.valueOf(folder.getFileName()).matches("sample|secret|data|testcase|group\\d+")) {
                break;
            }
        }
        return folders;
    }

    static SuiteInfo parse(Content file, String name) throws IOException {
        SuiteSettings settings = SuiteSettings.parse(file, name);
        if (!settings.fitsFormatOne()) {
            throw new RequestException(Message.of("suite.needs-whole-suite", name));
        }
        try {
            return new SuiteInfo(
                    settings.problem().flatMap(Problem::byId).orElseThrow(),
                    settings.bound(),
                    settings.limits(),
                    settings.generatedBy());
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** The keys that a setter added to the file. */
    static List<String> ownKeys(Content file) throws IOException {
        Set<String> parts = SuiteSettings.parse(file, FILE).parts().keySet();
        Properties values = new Properties();
        values.load(new StringReader(file.text()));
        return values.stringPropertyNames().stream()
                .filter(key -> !KEYS.contains(key) && !parts.contains(key))
                .sorted()
                .toList();
    }

    /** A line for a package's comment, from which the problem and the bound can be read back. */
    public String mark() {
        return "queens problem=" + problem.id() + " max_n=" + maxSize;
    }

    static Optional<SuiteInfo> fromMark(Content file, String name, Limits limits) throws IOException {
        Matcher mark = MARK.matcher(file.text());
        try {
            return (mark.find() ? Problem.byId(mark.group(1)) : Optional.<Problem>empty())
                    .map(problem -> new SuiteInfo(problem, Integer.parseInt(mark.group(2)), limits, ""));
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** The file's text. */
    public String text() {
        return new SuiteSettings(Optional.of(problem.id()), maxSize, limits, generatedBy, Map.of()).text();
    }
}
