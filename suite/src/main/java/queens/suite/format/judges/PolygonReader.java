package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.format.Xml;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.Part;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.Subtask;
import queens.suite.parts.TestRecipe;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** Reads a Polygon package, full or standard. A test's file that the package leaves out gets a recipe. */
public final class PolygonReader {
    public static final String FILE = "problem.xml";

    /** By a solution's tag, the folder of examples that it belongs in. */
    private static final Map<String, String> FOLDERS = Map.of(
            "main",
            "accepted",
            "accepted",
            "accepted",
            "wrong-answer",
            "wrong_answer",
            "presentation-error",
            "wrong_answer",
            "time-limit-exceeded",
            "time_limit_exceeded",
            "memory-limit-exceeded",
            "memory_limit_exceeded",
            "rejected",
            "rejected",
            "failed",
            "rejected",
            "time-limit-exceeded-or-accepted",
            "time_limit_exceeded_or_accepted",
            "time-limit-exceeded-or-memory-limit-exceeded",
            "time_limit_exceeded_or_memory_limit_exceeded");

    private static final Pattern ASKS_FOR_GROUP =
            Pattern.compile("checker\\s*+\\.\\s*+(group|testset)|--group|--testset");

    private final Layout layout;
    private final Element problem;
    private final Element testset;

    private PolygonReader(Layout layout, Element problem) {
        this.layout = layout;
        this.problem = problem;
        testset = problem.select("> judging > testset").stream()
                .filter(set -> set.attr("name").equals("tests"))
                .findFirst()
                .orElse(Xml.child(Xml.child(problem, "judging"), "testset"));
    }

    public static boolean isPolygon(FileTree.Entry file) throws IOException {
        String text = file.content().text();
        return text.contains("<judging") && !text.contains("<fps");
    }

    public static String title(Element problem) {
        return problem.select("> names > name").stream()
                .min(Comparator.comparing(name -> !name.attr("language").equals("english")))
                .map(name -> name.attr("value"))
                .orElse(problem.attr("short-name"));
    }

    public static void read(Layout layout, FileTree.Entry description) throws IOException {
        PolygonReader reader = new PolygonReader(layout, Xml.child(Xml.read(description), "problem"));
        reader.readHarness();
        reader.nameLeftOvers();
        layout.stated()
                .timeLimit(Settings.parseNumber(
                                Xml.child(reader.testset, "time-limit").wholeOwnText())
                        / 1000);
        layout.stated()
                .memoryLimit(Settings.parseNumber(
                                Xml.child(reader.testset, "memory-limit").wholeOwnText())
                        / (1 << 20));
        layout.parts().title = title(reader.problem);
        PolygonStatements.read(layout, reader.problem);
        reader.readSolutions();
        for (Element source : reader.problem.select("> assets > validators > validator > source")) {
            layout.parts().validators.add(reader.program(source));
        }
        Map<String, Element> tests = reader.readTests();
        reader.readCheckers(tests);
        reader.readScores(tests);
    }

    private void readHarness() throws RequestException {
        Element judging = Xml.child(problem, "judging");
        layout.refuseIf(!judging.attr("run-count").matches("1?"), Needs.SEVERAL_PASSES);
        layout.refuseIf(!problem.select("> assets > scorer").isEmpty(), Message.of("package.own-judge", "scorer"));
        Element interactor = problem.selectFirst("> assets > interactor");
        if (interactor == null) {
            layout.parts().files = NamedFiles.of(
                    Optional.of(judging.attr("input-file")).filter(name -> !name.matches("stdin|")),
                    Optional.of(judging.attr("output-file")).filter(name -> !name.matches("stdout|")));
        } else {
            layout.parts().interaction = Optional.of(
                    new Interaction(Interaction.Style.TESTLIB, program(Xml.child(interactor, "source")), Map.of()));
        }
        List<FileTree.Entry> added = new ArrayList<>();
        for (Element resource : problem.select("> files > resources > file:has(> assets > asset[name=solution])")) {
            String name = Names.fileName(resource.attr("path"));
            layout.refuseIf(!Programs.isCode(name), Message.of("package.file-at-run-time", name));
            added.add(Programs.renamed(file(resource), name));
        }
        layout.parts().graders = GraderCode.of(added);
    }

    private void nameLeftOvers() {
        // Polygon's own builds and scripts, the programs' self-tests, and the sources that problem.xml has no use for.
        layout.harmless(
                "(files|scripts|solutions|statements|statement-sections|stresses|documents|materials)/.*|tags|[^/]*\\.(exe|jar|bat|sh)|check\\.\\w+");
        nameOthers(
                problem,
                "names|statements|tutorials|judging|files|assets|properties|stresses|tags|documents|materials");
        nameOthers(Xml.child(problem, "assets"), "checker|interactor|validators|solutions|programs");
        nameOthers(testset, "time-limit|memory-limit|test-count|input-path-pattern|answer-path-pattern|tests|groups");
        problem.select("> judging > *").stream()
                .filter(other -> !other.equals(testset))
                .forEach(other -> layout.leftOver(("<" + other.tagName() + "> " + other.attr("name")).strip()));
    }

    private void nameOthers(Element parent, String known) {
        parent.children().stream()
                .filter(child -> !child.tagName().matches(known))
                .forEach(child -> layout.leftOver("<" + child.tagName() + ">"));
    }

    private FileTree.Entry file(Element source) throws RequestException {
        return layout.programFile(source.attr("path"));
    }

    private SetterProgram program(Element source) throws RequestException {
        return Programs.ofFile(layout, file(source));
    }

    private void readSolutions() throws RequestException {
        for (Element solution : problem.select("> assets > solutions > solution")) {
            String folder = FOLDERS.get(solution.attr("tag"));
            if (folder != null) {
                FileTree.Entry source = file(Xml.child(solution, "source"));
                layout.addExample(folder + "/" + Names.fileName(source.name()), source);
            }
            if (solution.attr("tag").equals("main")) {
                layout.parts().solution = Optional.of(program(Xml.child(solution, "source")));
            }
        }
    }

    private Map<String, Element> readTests() throws IOException {
        Map<String, Element> tests = new LinkedHashMap<>();
        for (Element test : testset.select("> tests > test")) {
            String name = path("input-path-pattern", tests.size() + 1);
            Optional<Content> input = content(name);
            Optional<Content> answer = content(path("answer-path-pattern", tests.size() + 1));
            if (input.isEmpty() || answer.isEmpty()) {
                layout.parts()
                        .recipes
                        .put(
                                name,
                                new TestRecipe(
                                        input.isPresent() ? Optional.empty() : Optional.of(generator(name, test)),
                                        Content.of(""),
                                        answer.isPresent()
                                                ? TestRecipe.Answer.IN_PACKAGE
                                                : TestRecipe.Answer.FROM_SOLUTION));
            }
            layout.add(new TestCase(
                    name,
                    test.attr("sample").equals("true"),
                    input.orElse(Layout.notMade(name)),
                    answer.orElse(Layout.notMade(name))));
            List<String> arguments = new ArrayList<>(List.of("--testset", testset.attr("name")));
            if (!test.attr("group").isEmpty()) {
                arguments.addAll(List.of("--group", test.attr("group")));
            }
            layout.parts().validatorArgumentsByTest.put(name, arguments);
            tests.put(name, test);
        }
        return tests;
    }

    /** A package made for Windows has CRLF, which its own validator rejects on any other system. */
    private Optional<Content> content(String name) {
        return layout.file(name)
                .map(file -> layout.origins().edited(file.content(), file.content()::withoutEditorMarks));
    }

    private String path(String key, int number) {
        String pattern = Xml.child(testset, key).wholeOwnText().strip();
        if (!pattern.matches("[^%]*+%(0[1-9])?d[^%]*+")) {
            throw new InvalidValueException(Message.of("package.not-an-amount", key, "tests/%02d", pattern));
        }
        return String.format(Locale.ROOT, pattern, number);
    }

    private SetterProgram generator(String name, Element test) throws RequestException {
        List<String> words = List.of(test.attr("cmd").strip().split("\\s+", -1));
        if (words.get(0).isEmpty()) {
            throw layout.missing(Message.of("package.lacks-file", name));
        }
        layout.refuseIf(!test.attr("from-file").isEmpty(), Message.of("package.generator-of-files", words.get(0)));
        Element source = Xml.child(problem, "files").select("> executables > executable > source").stream()
                .filter(each -> Names.withoutExtension(Names.fileName(each.attr("path")))
                        .equals(words.get(0)))
                .findFirst()
                .orElseThrow(() -> layout.missing(Message.of("package.lacks-program", words.get(0))));
        return Programs.withArguments(program(source), words.subList(1, words.size()));
    }

    private void readCheckers(Map<String, Element> tests) throws IOException {
        if (problem.select("> assets > checker").isEmpty()) {
            return;
        }
        Element element = Xml.child(Xml.child(problem, "assets"), "checker");
        String stock = element.attr("name");
        boolean lacksSource =
                layout.file(Xml.child(element, "source").attr("path")).isEmpty();
        if (lacksSource) {
            layout.refuseIf(!stock.startsWith("std::"), Needs.ABSENT_CHECKER);
            layout.parts().checker = new CheckerSpec.Stock(Names.withoutExtension(stock.replace("std::", "")));
            return;
        }
        SetterProgram program = program(Xml.child(element, "source"));
        // An older testlib fails on these arguments, and a checker that does not ask for them has no use for them.
        boolean asks = Programs.mentions(program, ASKS_FOR_GROUP);
        layout.file(Xml.child(element, "copy").attr("path"))
                .ifPresent(copy -> layout.origins().addFile(Part.CHECKER, copy.content()));
        boolean percent = Xml.child(problem, "judging")
                .attr("treat-points-from-checker-as-percent")
                .equals("true");
        Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
        tests.forEach((name, test) -> {
            List<String> arguments =
                    asks ? layout.parts().validatorArgumentsByTest.getOrDefault(name, List.of()) : List.of();
            CheckerSpec checker = new CheckerSpec.Custom(
                    CheckerSpec.Convention.TESTLIB, Programs.withArguments(program, arguments), Map.of());
            BigDecimal scale = percent ? Scores.HUNDRED : points(test);
            byTest.put(name, scale.signum() > 0 ? Programs.withPoints(checker, scale) : checker);
        });
        layout.checkers(byTest);
    }

    private void readScores(Map<String, Element> tests) {
        Map<String, Map<String, BigDecimal>> groups = new LinkedHashMap<>();
        tests.forEach((name, test) -> groups.computeIfAbsent(test.attr("group"), any -> new LinkedHashMap<>())
                .put(name, points(test)));
        List<Element> described = testset.select("> groups > group");
        groups.forEach((name, points) -> {
            Element group = described.stream()
                    .filter(each -> each.attr("name").equals(name))
                    .findFirst()
                    .orElse(Xml.child(testset, "none"));
            List<String> requires = group.select("> dependencies > dependency").stream()
                    .map(each -> each.attr("group"))
                    .filter(groups::containsKey)
                    .toList();
            BigDecimal total = group.attr("points").isEmpty() ? Scores.total(points.values()) : points(group);
            layout.parts()
                    .subtasks
                    .add(
                            group.attr("points-policy").equals("complete-group")
                                    ? Scores.together(name, total, Subtask.Rule.MIN, points.keySet(), requires)
                                    : Scores.sum(name.isEmpty() ? "tests" : name, points, requires));
        });
    }

    private static BigDecimal points(Element element) {
        return element.attr("points").isEmpty() ? BigDecimal.ZERO : Scores.parse(element.attr("points"));
    }
}
