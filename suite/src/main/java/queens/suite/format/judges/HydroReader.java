package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.format.icpc.IcpcReader;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.suite.parts.StatementFile;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** Reads a Hydro package, which {@code config.yaml} describes. */
public final class HydroReader {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([\\d.]+)\\s*(m?s|[kmg]b?|)");
    private static final Pattern STATEMENT = Pattern.compile("\\Aproblem(?:[._]([a-zA-Z_]++))?\\.(md|pdf)");
    private static final Pattern SUBTASK_AND_CASE = Pattern.compile("(?<!\\d)(\\d{1,9}+)[-_]\\d++(?:\\.in)?\\z");
    private static final Map<String, CheckerSpec.Convention> CONVENTIONS = Map.of(
            "testlib",
            CheckerSpec.Convention.TESTLIB,
            "kattis",
            CheckerSpec.Convention.HYDRO_KATTIS,
            "hustoj",
            CheckerSpec.Convention.HUSTOJ,
            "qduoj",
            CheckerSpec.Convention.QDUOJ,
            "lemon",
            CheckerSpec.Convention.LEMON,
            "syzoj",
            CheckerSpec.Convention.SYZOJ);

    private final Layout layout;
    private final Settings config;

    private HydroReader(Layout layout) throws IOException {
        this.layout = layout;
        config = layout.settings(layout.file("config.yaml"));
    }

    /** Whether a folder with a problem.yaml is Hydro's, which needs no config.yaml, and not the ICPC's. */
    public static boolean isHydro(Layout folder) {
        return folder.hasFolder("testdata") && !folder.hasFolder("data") && !folder.hasFolder("generators");
    }

    public static void read(Layout layout) throws IOException {
        HydroReader reader = new HydroReader(layout);
        reader.refuseUnsupported();
        CheckerSpec checker = reader.checker();
        List<HydroScores.Group> groups = reader.listedTests();
        Map<String, BigDecimal> points = HydroScores.read(layout, groups.isEmpty() ? reader.foundTests() : groups);
        // Only these two kinds print points; the others print a share.
        boolean printsPoints = List.of("lemon", "kattis")
                .contains(reader.config.get("checker_type").text());
        Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
        points.forEach((test, worth) -> byTest.put(test, printsPoints ? Programs.withPoints(checker, worth) : checker));
        layout.checkers(byTest);
        reader.readValidator();
        if (layout.root().endsWith("testdata/")) {
            reader.readAround(new Layout(layout.tree(), layout.root().replaceFirst("testdata/$", "")));
        }
    }

    private void refuseUnsupported() {
        String type = config.get("type").text();
        layout.refuseIf(
                !type.matches("default|"),
                type.equals("interactive") ? Needs.INTERACTOR : Message.of("package.judging-type", type));
        layout.refuseIf(config.get("multi_pass").number().orElse(1) > 1, Needs.SEVERAL_PASSES);
        layout.refuseIf(config.get("filename").isSet(), Needs.FILE_IO);
        layout.refuseIf(config.get("user_extra_files").hasContent(), Needs.ADDED_CODE);
    }

    private CheckerSpec checker() throws RequestException {
        String type = config.get("checker_type").text();
        String name = fileName("checker");
        if (type.matches("default|")) {
            return CheckerSpec.TOKENS;
        }
        layout.origins().addKeys(Part.CHECKER, "checker_type", "checker", "judge_extra_files");
        if (type.equals("strict")) {
            return new CheckerSpec.Stock("fcmp");
        }
        CheckerSpec.Convention convention = CONVENTIONS.get(type);
        if (convention == null) {
            layout.refuseIf(true, Message.of("package.checker-type", type));
            return CheckerSpec.TOKENS;
        }
        if (!name.isEmpty() && !name.contains(".")) {
            return name.equals("wcmp") ? CheckerSpec.TOKENS : new CheckerSpec.Stock(name);
        }
        Optional<FileTree.Entry> source = layout.file(name);
        layout.refuseIf(source.isEmpty(), Needs.ABSENT_CHECKER);
        if (source.isEmpty()) {
            return CheckerSpec.TOKENS;
        }
        List<FileTree.Entry> files =
                new ArrayList<>(Programs.ofFile(layout, source.get()).files());
        for (String extra : config.get("judge_extra_files").texts()) {
            files.add(Programs.renamed(
                    layout.file(extra).orElseThrow(() -> layout.missing(Message.of("package.lacks-program", extra))),
                    extra));
        }
        return new CheckerSpec.Custom(convention, Programs.of(layout, name, files), Map.of());
    }

    private void readValidator() {
        String name = fileName("validator");
        if (name.isEmpty()) {
            return;
        }
        layout.file(name)
                .ifPresentOrElse(
                        source -> {
                            layout.parts().validators.add(Programs.ofFile(layout, source));
                            layout.origins().addKeys(Part.VALIDATOR, "validator");
                        },
                        () -> layout.note(Message.of("package.lacks-program", name)));
    }

    /** A program is a file's name, or a map with the file and its language. */
    private String fileName(String key) {
        return config.get(key).get("file").or(config.get(key)).text();
    }

    private List<HydroScores.Group> listedTests() throws IOException {
        boolean flat = config.get("cases").hasContent();
        List<HydroScores.Group> groups = new ArrayList<>();
        for (Settings subtask : flat ? List.of(config) : config.get("subtasks").items()) {
            Map<String, Settings> tests = new LinkedHashMap<>();
            for (Settings test : subtask.get("cases").items()) {
                readLimits(List.of(test, subtask, config));
                String input = test.get("input").text().replace("/dev/null", "");
                String name = layout.nameListed(input);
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
        return layout.tests().isEmpty() ? List.of() : groups;
    }

    private Content content(String name) throws RequestException {
        return name.isEmpty() ? Content.of("") : layout.listed(layout.file(name), name);
    }

    /** A name such as 2-03.in puts its test in subtask 2. Any other test is in subtask 1, which sums. */
    private List<HydroScores.Group> foundTests() throws IOException {
        layout.findTests("");
        Map<Integer, HydroScores.Group> groups = new TreeMap<>();
        for (TestCase test : layout.tests()) {
            Matcher numbers = SUBTASK_AND_CASE.matcher(test.name());
            boolean numbered = numbers.find();
            groups.computeIfAbsent(numbered ? Integer.parseInt(numbers.group(1)) : 1, id -> {
                        Settings stated = config.get("subtasks").items().stream()
                                .filter(subtask -> subtask.get("id").text().equals(id.toString()))
                                .findFirst()
                                .orElse(Settings.NONE);
                        readLimits(List.of(stated, config));
                        return new HydroScores.Group(
                                id.toString(),
                                stated,
                                numbered || stated.isPresent() ? "min" : "sum",
                                new LinkedHashMap<>());
                    })
                    .tests()
                    .put(test.name(), Settings.NONE);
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
    private void readLimits(List<Settings> nearestFirst) {
        Matcher time = amount(nearestFirst, "time", "1s");
        layout.timeLimit(Settings.parseNumber(time.group(1)) / (time.group(2).equalsIgnoreCase("s") ? 1 : 1000));
        Matcher memory = amount(nearestFirst, "memory", "256m");
        String unit = memory.group(2).toLowerCase(Locale.ROOT);
        layout.memoryLimit(Settings.parseNumber(memory.group(1))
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
