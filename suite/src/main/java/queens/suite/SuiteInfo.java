package queens.suite;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.board.Problem;
import queens.suite.parts.SizeGroup;
import queens.suite.parts.SpecGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;

/**
 * What {@code suite.properties} says, in any format. Format 2 adds a setter's programs and subtasks, and any problem.
 * Format 3 adds a spec, generators with arguments, an interactor, named files and a grader.
 *
 *
 * @param problem a built-in problem's id; empty for a setter's own
 * @param parts the values of those {@link #partKeys} that are set
 */
public record SuiteInfo(
        Optional<String> problem, int bound, Limits limits, String generatedBy, Map<String, String> parts) {
    public static final String FILE = "suite.properties";

    /** The files that describe a package, by priority: a Hydro package has a problem.yaml too. All but ours may carry the {@link #mark} of an export. */
    public static final List<String> DESCRIPTIONS = List.of(
            FILE, "init.yml", "problem.json", "config.yaml", "problem.yaml", "domjudge-problem.ini", "config.yml");

    /** By format, the keys that it adds. In an earlier format their names are free for a setter's own use. */
    private static final List<List<String>> PART_KEYS = List.of(
            List.of(),
            List.of(
                    "title",
                    "solution",
                    "generator",
                    "validator",
                    "checker",
                    "tolerance",
                    "subtasks",
                    "inputs_from_sha256"),
            List.of(
                    "spec",
                    "spec_subtasks",
                    "generators",
                    "compare",
                    "interactor",
                    "input_file",
                    "output_file",
                    "grader"));

    static final int NEWEST_FORMAT = PART_KEYS.size();
    private static final String OWN_PROBLEM = "custom";
    private static final Pattern MARK = Pattern.compile("queens problem=([\\w-]+) max_n=(\\d{1,2})");
    private static final List<String> KEYS =
            List.of("format", "problem", "max_n", "time_limit_seconds", "memory_limit_mib", "generated_by");

    public SuiteInfo {
        Optional<Problem> counted = problem.flatMap(Problem::byId);
        if (counted.isPresent() && (bound < 1 || bound > counted.get().sizeLimit())) {
            throw new InvalidValueException(
                    Message.of("suite.bad-max-n", counted.get().sizeLimit()));
        }
    }

    /** The settings of the suite that is this folder. */
    public static Optional<SuiteInfo> in(Path folder) throws IOException {
        Path file = folder.resolve(SuiteInfo.FILE);
        return Files.isRegularFile(file)
                ? Optional.of(parse(() -> Files.readAllBytes(file), file.toString()))
                : Optional.empty();
    }

    /** The top of the suite that a file or folder lies in. */
    public static Optional<Path> folderAround(Path path) {
        return SuiteInfo.foldersAround(path).stream()
                .filter(folder -> Files.isRegularFile(folder.resolve(SuiteInfo.FILE)))
                .findFirst();
    }

    /** The settings of the suite, or of the unpacked export of one, that a file or folder lies in. */
    public static Optional<SuiteInfo> around(Path path) throws IOException {
        for (Path folder : foldersAround(path)) {
            for (String name : DESCRIPTIONS) {
                Path file = folder.resolve(name);
                Optional<SuiteInfo> info = Files.isRegularFile(file)
                        ? describedBy(() -> Files.readAllBytes(file), file.toString(), Limits.DEFAULT)
                        : Optional.empty();
                if (info.isPresent()) {
                    return info;
                }
            }
        }
        return Optional.empty();
    }

    /** The mark of an unpacked export that keeps its files in a folder of its own, as Hydro's and QDUOJ's do. */
    public static Optional<SuiteInfo> markedIn(FileTree tree) throws IOException {
        for (FileTree.Entry file : tree.files().values()) {
            if (DESCRIPTIONS.contains(Names.fileName(file.name()))) {
                Optional<SuiteInfo> info = describedBy(file.content(), file.name(), Limits.DEFAULT);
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

    public static SuiteInfo parse(Content file, String name) throws IOException {
        Properties values = new Properties();
        try {
            values.load(new StringReader(file.text()));
            int format = number(values, "format");
            if (format < 1 || format > NEWEST_FORMAT) {
                throw new InvalidValueException(
                        format > NEWEST_FORMAT
                                ? Message.of("suite.newer-format", format, NEWEST_FORMAT)
                                : Message.of("suite.unknown-format", format, NEWEST_FORMAT));
            }
            String problem = required(values, "problem");
            if (format == 1 && Problem.byId(problem).isEmpty()) {
                throw new InvalidValueException(Message.of("suite.unknown-problem", problem));
            }

            Map<String, String> parts = new HashMap<>();
            partKeys(format).stream()
                    .filter(key -> !values.getProperty(key, "").isBlank())
                    .forEach(key -> parts.put(key, required(values, key)));
            return new SuiteInfo(
                    Optional.of(problem).filter(id -> !id.equals(OWN_PROBLEM)),
                    number(values, "max_n"),
                    new Limits(
                            Limits.parseSeconds(required(values, "time_limit_seconds")),
                            number(values, "memory_limit_mib")),
                    unquoted(values.getProperty("generated_by", "")),
                    parts);
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** A suite has a file of its own. An exported package has only a mark in the judge's file. */
    static Optional<SuiteInfo> describedBy(Content file, String name, Limits limits) throws IOException {
        if (name.endsWith(FILE)) {
            return Optional.of(parse(file, name));
        }
        Matcher mark = MARK.matcher(file.text());
        try {
            return mark.find()
                    ? Optional.of(new SuiteInfo(
                            Optional.of(mark.group(1)), Integer.parseInt(mark.group(2)), limits, "", Map.of()))
                    : Optional.empty();
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** A line for a package's comment, from which the problem and the bound can be read back. */
    public static String mark(String problem, int bound) {
        return "queens problem=" + problem + " max_n=" + bound;
    }

    /** The keys that a setter added to the file. */
    static List<String> ownKeys(Content file) throws IOException {
        Set<String> parts = parse(file, FILE).parts().keySet();
        Properties values = new Properties();
        values.load(new StringReader(file.text()));
        return values.stringPropertyNames().stream()
                .filter(key -> !KEYS.contains(key) && !parts.contains(key))
                .sorted()
                .toList();
    }

    /** Empty unless the suite is for 2n-queens or n-queens. */
    public Optional<Problem> counted() {
        return problem.flatMap(Problem::byId);
    }

    public boolean fitsFormatOne() {
        return parts.isEmpty() && counted().isPresent();
    }

    /** The keys that are ours in the oldest format that can hold these settings. */
    public List<String> partKeys() {
        return partKeys(format());
    }

    private static List<String> partKeys(int format) {
        return PART_KEYS.stream().limit(format).flatMap(List::stream).toList();
    }

    private int format() {
        return fitsFormatOne() ? 1 : partKeys(2).containsAll(parts.keySet()) ? 2 : NEWEST_FORMAT;
    }

    /** Its subtasks of either kind. An input of one size is valid in the later subtasks too, so each includes the one before. */
    public List<SpecGroup> subtasks() throws RequestException {
        List<SizeGroup> sizes = groups();
        try {
            return part("spec_subtasks")
                    .map(SpecGroup::parse)
                    .orElseGet(() -> IntStream.range(0, sizes.size())
                            .mapToObj(i -> new SpecGroup(sizes.get(i).points(), i == 0 ? List.of() : List.of(i)))
                            .toList());
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("support.about", SuiteInfo.FILE, Messages.describe(e)), e);
        }
    }

    public Optional<String> part(String key) {
        return Optional.ofNullable(parts.get(key));
    }

    /** Its subtasks that are bounds on an input's size. */
    public List<SizeGroup> groups() throws RequestException {
        try {
            return part("subtasks").map(SizeGroup::parse).orElse(List.of());
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("support.about", SuiteInfo.FILE, Messages.describe(e)), e);
        }
    }

    /** The number that followed an option in the command that made the suite. */
    public Optional<Long> recorded(String option) {
        return Pattern.compile(option + " (-?\\d{1,19})(?!\\d)")
                .matcher(generatedBy)
                .results()
                .map(found -> new BigInteger(found.group(1)).longValue())
                .findFirst();
    }

    /** The file's text, in the oldest format that can hold it. */
    public String text() {
        StringBuilder text = new StringBuilder(String.join(
                "\n",
                "format=" + format(),
                "problem=" + problem.orElse(OWN_PROBLEM),
                "max_n=" + bound,
                "time_limit_seconds=" + limits.seconds(),
                "memory_limit_mib=" + limits.memoryMib(),
                "generated_by=" + generatedBy,
                ""));
        partKeys()
                .forEach(key -> part(key)
                        .ifPresent(value -> text.append(
                                key + "=" + value.replace("\\", "\\\\").replaceAll("\\R", " ") + "\n")));
        return text.toString();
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
