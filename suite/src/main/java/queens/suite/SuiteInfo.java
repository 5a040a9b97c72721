package queens.suite;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    private static final int FORMAT = 1;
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
                    && Stream.of("sample", "secret", "data", "testcase").noneMatch(folder::endsWith)) {
                break;
            }
        }
        return folders;
    }

    static SuiteInfo parse(Content file, String name) throws IOException {
        Properties values = new Properties();
        try {
            values.load(new StringReader(file.text()));
            int format = number(values, "format");
            if (format != FORMAT) {
                throw new InvalidValueException(
                        format > FORMAT
                                ? Message.of("suite.newer-format", format, FORMAT)
                                : Message.of("suite.unknown-format", format, FORMAT));
            }
            String problem = required(values, "problem");
            return new SuiteInfo(
                    Problem.byId(problem)
                            .orElseThrow(() -> new InvalidValueException(Message.of("suite.unknown-problem", problem))),
                    number(values, "max_n"),
                    new Limits(
                            Limits.parseSeconds(required(values, "time_limit_seconds")),
                            number(values, "memory_limit_mib")),
                    unquoted(values.getProperty("generated_by", "")));
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** The keys that a setter added to the file. */
    static List<String> ownKeys(Content file) throws IOException {
        Properties values = new Properties();
        values.load(new StringReader(file.text()));
        return values.stringPropertyNames().stream()
                .filter(key -> !KEYS.contains(key))
                .sorted()
                .toList();
    }

    /** A line for a package's comment, from which the problem and the bound can be read back. */
    public String mark() {
        return "queens problem=" + problem.id() + " max_n=" + maxSize;
    }

    static Optional<SuiteInfo> fromMark(Content file, String name, Limits limits) throws IOException {
        Matcher mark =
                Pattern.compile("queens problem=([\\w-]+) max_n=(\\d{1,2})").matcher(file.text());
        try {
            return (mark.find() ? Problem.byId(mark.group(1)) : Optional.<Problem>empty())
                    .map(problem -> new SuiteInfo(problem, Integer.parseInt(mark.group(2)), limits, ""));
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** The file's text. */
    public String text() {
        return String.join(
                "\n",
                "format=" + FORMAT,
                "problem=" + problem.id(),
                "max_n=" + maxSize,
                "time_limit_seconds=" + limits.seconds(),
                "memory_limit_mib=" + limits.memoryMib(),
                "generated_by=" + generatedBy,
                "");
    }

    private static int number(Properties values, String key) {
        String value = required(values, key);
        if (!value.matches("\\d{1,9}")) {
            throw new InvalidValueException(Message.of("suite.not-whole", key, value));
        }
        return Integer.parseInt(value);
    }

    private static String required(Properties values, String key) {
        String value = values.getProperty(key);
        if (value == null) {
            throw new InvalidValueException(Message.of("suite.no-key", key));
        }
        return unquoted(value);
    }

    /** A properties file has no quotes, but those who know TOML or the shell write them. */
    private static String unquoted(String value) {
        String text = value.strip();
        boolean quoted = text.length() >= 2
                && Stream.of("\"", "'").anyMatch(quote -> text.startsWith(quote) && text.endsWith(quote));
        return quoted ? text.substring(1, text.length() - 1).strip() : text;
    }
}
