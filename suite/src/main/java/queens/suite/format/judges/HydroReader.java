package queens.suite.format.judges;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.format.StatedLimits;
import queens.suite.format.icpc.IcpcReader;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.Part;
import queens.suite.parts.StatementFile;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** Reads a Hydro package, which {@code config.yaml}, {@code config.yml} or {@code config.ini} describes. */
public final class HydroReader {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([\\d.]+)\\s*(m?s|[kmg]b?|)");
    private static final Pattern STATEMENT = Pattern.compile("\\Aproblem(?:[._]([a-zA-Z_]++))?\\.(md|pdf)");
    private static final Pattern SUBTASK_AND_CASE = Pattern.compile("(?<!\\d)(\\d{1,9}+)[-_]\\d++(?:\\.in)?\\z");
    /** Hydro's keys for the languages that queens has. Its Python 2 and PyPy are others. */
    private static final Pattern LANGUAGE = Pattern.compile("(c|cc|pas|java|kt|py|rs|js|go|cs)(\\.(?!py2|pypy).*)?");

    private static final int MOST_RATE = 100;

    private final Layout layout;
    private final Settings config;

    private HydroReader(Layout layout) throws IOException {
        this.layout = layout;
        Optional<FileTree.Entry> yaml = layout.file("config.yaml").or(() -> layout.file("config.yml"));
        Optional<FileTree.Entry> ini = yaml.isPresent() ? Optional.empty() : layout.file(HydroIni.FILE);
        ini.ifPresent(file -> layout.origins().addFile(Part.SUBTASKS, file.content()));
        config = ini.isPresent() ? HydroIni.read(ini.get()) : layout.settings(yaml);
    }

    /** Whether a folder with a problem.yaml is Hydro's, which needs no config.yaml, and not the ICPC's. */
    public static boolean isHydro(Layout folder) {
        return folder.hasFolder("testdata") && !folder.hasFolder("data") && !folder.hasFolder("generators");
    }

    /** Whether a config.yml is Hydro's. The keys of Luogu's are the names of files. */
    public static boolean hasItsKeys(FileTree.Entry config) throws IOException {
        return Settings.read(Optional.of(config)).keys().stream()
                .anyMatch(key -> key.matches(
                        "type|time|memory|filename|cases|subtasks|checker(_type)?|\\w+_(extra_files|limit_rate)"));
    }

    public static void read(Layout layout) throws IOException {
        HydroReader reader = new HydroReader(layout);
        reader.readKind();
        List<HydroScores.Group> groups = reader.listedTests();
        new HydroPrograms(layout, reader.config)
                .read(HydroScores.read(layout, groups.isEmpty() ? reader.foundTests() : groups));
        reader.readRates("time_limit_rate", layout.stated()::timeRate);
        reader.readRates("memory_limit_rate", layout.stated()::memoryRate);
        if (layout.root().endsWith("testdata/")) {
            reader.readAround(new Layout(layout.tree(), layout.root().replaceFirst("testdata/$", "")));
        }
    }

    private void readKind() throws RequestException {
        // Hydro itself ignores the top score, and the limits where every test has its own.
        config.harmless("detail", "key", "score", "time", "memory");
        String type = config.get("type").text();
        layout.refuseIf(!type.matches("default|interactive|"), Message.of("package.judging-type", type));
        layout.refuseIf(config.get("multi_pass").number().orElse(1) > 1, Needs.SEVERAL_PASSES);
        String stem = config.get("filename").text();
        if (!stem.isEmpty() && type.matches("default|")) {
            layout.parts().files = NamedFiles.of(Optional.of(stem + ".in"), Optional.of(stem + ".out"));
        }
    }

    private void readRates(String key, BiConsumer<String, Double> rates) {
        layout.origins().addKeys(Part.OTHER_LIMITS, key);
        for (String name : config.get(key).keys()) {
            Matcher language = LANGUAGE.matcher(name);
            if (language.matches()) {
                double rate = config.get(key).get(name).number().orElse(0);
                if (!(rate >= 0 && rate <= MOST_RATE)) {
                    throw new InvalidValueException(Message.of("package.bad-rate", MOST_RATE));
                }
                // Hydro takes a rate of 0 as none.
                if (rate > 0) {
                    rates.accept("." + language.group(1), rate);
                }
            }
        }
    }

    private List<HydroScores.Group> listedTests() throws IOException {
        boolean flat = config.get("cases").hasContent();
        List<HydroScores.Group> groups = new ArrayList<>();
        for (Settings subtask : flat ? List.of(config) : config.get("subtasks").items()) {
            Map<String, Settings> tests = new LinkedHashMap<>();
            for (Settings test : subtask.get("cases").items()) {
                String input = test.get("input").text().replace("/dev/null", "");
                String name = layout.nameListed(input);
                readLimits(name, List.of(test.harmless("id"), subtask.harmless("time", "memory"), config));
                layout.add(new TestCase(
                        name,
                        false,
                        content(input),
                        content(test.get("output").text().replace("/dev/null", ""))));
                tests.put(name, test);
            }
            String id = subtask.get("id").isSet() ? subtask.get("id").text() : String.valueOf(groups.size() + 1);
            groups.add(new HydroScores.Group(id, flat ? Settings.NONE : subtask, flat ? "sum" : "min", tests));
        }
        // The order decides which subtasks get the remainder of 100.
        groups.sort(Comparator.comparing(HydroScores.Group::id, Names.NATURAL_ORDER));
        return layout.tests().isEmpty() ? List.of() : groups;
    }

    /** Vijos kept its tests in two folders, and Hydro's upload flattens folders. */
    private Content content(String name) throws RequestException {
        Optional<FileTree.Entry> file = Stream.of(
                        name,
                        Names.fileName(name),
                        "input/" + name,
                        "output/" + name,
                        "Input/" + name,
                        "Output/" + name)
                .flatMap(place -> layout.file(place).stream())
                .findFirst();
        return name.isEmpty() ? Content.of("") : layout.listed(file, name);
    }

    /** A name such as 2-03.in puts its test in subtask 2. Any other test is in subtask 1, which sums. */
    private List<HydroScores.Group> foundTests() throws IOException {
        layout.findTests("");
        Map<Integer, HydroScores.Group> groups = new TreeMap<>();
        for (TestCase test : layout.tests()) {
            Matcher numbers = SUBTASK_AND_CASE.matcher(test.name());
            boolean numbered = numbers.find();
            HydroScores.Group group = groups.computeIfAbsent(numbered ? Integer.parseInt(numbers.group(1)) : 1, id -> {
                Settings stated = config.get("subtasks").items().stream()
                        .filter(subtask -> subtask.get("id").text().equals(id.toString()))
                        .findFirst()
                        .orElse(Settings.NONE);
                return new HydroScores.Group(
                        id.toString(), stated, numbered || stated.isPresent() ? "min" : "sum", new LinkedHashMap<>());
            });
            group.tests().put(test.name(), Settings.NONE);
            readLimits(test.name(), List.of(group.settings(), config));
        }
        return List.copyOf(groups.values());
    }

    /** The title, statements and right programs lie beside testdata/. */
    private void readAround(Layout problem) throws IOException {
        layout.parts().title = IcpcReader.title(problem);
        layout.origins().addKeys(Part.TITLE, "title", "name");
        for (FileTree.Entry file : problem.filesIn("")) {
            Matcher name = STATEMENT.matcher(file.name());
            if (name.matches()) {
                layout.parts()
                        .statements
                        .add(new StatementFile(
                                Objects.requireNonNullElse(name.group(1), ""),
                                name.group(2).equals("md") ? StatementFile.Format.MARKDOWN : StatementFile.Format.PDF,
                                file.content()));
            } else if (Names.folder(file.name()).equals("std/")) {
                layout.addExample(
                        "accepted/" + Names.fileName(file.name()),
                        Programs.renamed(file, problem.root() + file.name()));
            }
        }
        String content =
                Settings.read(problem.file("problem.yaml")).get("content").text();
        if (layout.parts().statements.isEmpty() && !content.isBlank()) {
            layout.parts().statements.add(new StatementFile("", StatementFile.Format.MARKDOWN, Content.of(content)));
            layout.origins().addKeys(Part.STATEMENT, "content");
        }
    }

    /** The first of these that states a limit gives it. A bare number means milliseconds or MiB. */
    private void readLimits(String test, List<Settings> nearestFirst) {
        StatedLimits limits = layout.stated().forTest(test);
        Matcher time = amount(nearestFirst, "time", "1s");
        limits.timeLimit(Settings.parseNumber(time.group(1)) / (time.group(2).equalsIgnoreCase("s") ? 1 : 1000));
        Matcher memory = amount(nearestFirst, "memory", "256m");
        String unit = memory.group(2).toLowerCase(Locale.ROOT);
        limits.memoryLimit(Settings.parseNumber(memory.group(1))
                * (unit.startsWith("k") ? 1.0 / 1024 : unit.startsWith("g") ? 1024 : 1));
    }

    private static Matcher amount(List<Settings> nearestFirst, String key, String usual) {
        String text = nearestFirst.stream()
                .map(settings -> settings.get(key).text())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(usual);
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
            throw new InvalidValueException(Message.of("package.not-an-amount", key, usual, text));
        }
        return amount;
    }
}
