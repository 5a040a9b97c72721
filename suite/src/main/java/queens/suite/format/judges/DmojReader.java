package queens.suite.format.judges;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.StatementFile;
import queens.suite.parts.TestRecipe;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** Reads a DMOJ package, which {@code init.yml} describes. A case inherits each key from its batch and from the top. */
public final class DmojReader {
    private static final int OUTPUT_BYTES = 24 << 20;

    /** A case may state each of these, so one further up may go unused. */
    private static final String[] INHERITED = {
        "in",
        "out",
        "points",
        "checker",
        "generator",
        "generator_args",
        "generator_in",
        "binary_data",
        "output_limit_length",
        "symlinks"
    };

    private final Layout layout;
    private final Settings init;
    private final FileTree packed;
    private final DmojPrograms programs;
    private final DmojScores scores;
    private final Map<String, CheckerSpec> checkers = new LinkedHashMap<>();
    private final Map<String, BigDecimal> worth = new LinkedHashMap<>();

    private DmojReader(Layout layout) throws IOException {
        this.layout = layout;
        init = layout.settings(layout.file("init.yml"));
        Optional<FileTree.Entry> archive = layout.file(init.get("archive").text());
        packed = archive.isPresent() ? FileTree.openZip(archive.get()) : FileTree.of(Map.of());
        layout.keepOpen(packed);
        programs = new DmojPrograms(layout);
        scores = new DmojScores(layout.parts().subtasks);
    }

    public static void read(Layout layout, boolean ownExport) throws IOException {
        DmojReader reader = new DmojReader(layout);
        Settings init = reader.init;
        reader.settle(init);
        DmojHarness.read(layout, init, reader.programs);
        reader.readSite();
        for (Settings item : init.get("pretest_test_cases").items()) {
            reader.addItem(item, true);
        }
        if (init.get("test_cases").isList() && init.get("test_cases").hasContent()) {
            for (Settings item : init.get("test_cases").items()) {
                reader.addItem(item, false);
            }
        } else {
            reader.addUnlisted();
        }
        reader.scores.finish();
        if (ownExport && !reader.scores.hasBatches()) {
            layout.parts().subtasks.clear();
        }
        layout.checkers(reader.checkers);
        if (layout.parts().interaction.isPresent()) {
            // The interactor alone gives the verdict, and counts its score in the test's points.
            layout.parts().checker = CheckerSpec.TOKENS;
            layout.parts().checkerByTest.clear();
            Interaction talk = layout.parts().interaction.get();
            CheckerSpec interactor =
                    new CheckerSpec.Custom(CheckerSpec.Convention.DMOJ_BRIDGED, talk.program(), talk.options());
            reader.worth.forEach(
                    (test, points) -> layout.parts().checkerByTest.put(test, Programs.withPoints(interactor, points)));
        }
        layout.origins()
                .addKeys(
                        Part.CHECKER,
                        "checker",
                        "interactive",
                        "signature_grader",
                        "file_io",
                        "binary_data",
                        "output_limit_length");
        layout.origins()
                .addKeys(Part.SUBTASKS, "points", "batched", "dependencies", "case_points", "pretest_test_cases");
    }

    /** Deals with the keys that may stand at the top, in a batch or in a case. */
    private Settings settle(Settings node) {
        Stream.of(INHERITED).forEach(node::get);
        node.harmless("output_prefix_length", "short_circuit", "meta");
        layout.refuseIf(node.get("symlinks").hasContent(), Message.of("package.setting", "symlinks"));
        // DMOJ runs the value of a key that ends in + as Python. It also reads - for _.
        node.keys().stream()
                .filter(key -> key.endsWith("+")
                        || key.matches("binary-data|output-limit-length|generator-args|(pretest-)?test-cases"))
                .forEach(key -> layout.refuseIf(true, Message.of("package.setting", Excerpt.name(key))));
        return node;
    }

    /** DMOJ keeps these on its site. Our exports have them in a folder. */
    private void readSite() throws IOException {
        Settings site = layout.settings(layout.file("site/limits.yml"));
        site.get("time_limit_seconds").number().ifPresent(layout.stated()::timeLimit);
        site.get("memory_limit_kb").number().ifPresent(kib -> layout.stated().memoryLimit(kib / 1024));
        layout.parts().title = site.get("title").or(site.get("name")).text();
        layout.harmless("site/.*");
        layout.origins().addKeys(Part.TITLE, "title", "name");
        for (FileTree.Entry file : layout.filesIn("site/")) {
            if (file.name().endsWith(".md")) {
                String[] words = file.name().split("[._]", -1);
                layout.parts()
                        .statements
                        .add(new StatementFile(
                                words.length > 2 ? words[1] : "", StatementFile.Format.MARKDOWN, file.content()));
            } else if (file.name().startsWith("solution") && Programs.isSource(file.name())) {
                layout.addExample("accepted/" + file.name(), file);
            }
        }
    }

    private void addItem(Settings item, boolean pretest) throws IOException {
        settle(item);
        BigDecimal points = pretest ? BigDecimal.ZERO : points(List.of(item, init));
        boolean sample = !pretest && item.get("points").isSet() && points.signum() == 0;
        if (!item.get("batched").isPresent()) {
            scores.addCase(addCase(List.of(item, init), points, sample, false), points);
            return;
        }
        List<Settings> cases = item.get("batched").items();
        // A batch is worth what its cases are, and they may say that themselves.
        List<BigDecimal> stated = cases.stream()
                .map(test -> points(List.of(settle(test), item, init)))
                .toList();
        if (!pretest && !stated.isEmpty()) {
            layout.refuseIf(!Scores.areEqual(stated), Message.of("package.scoring-rule", "batched"));
            points = stated.get(0);
        }
        List<String> tests = new ArrayList<>();
        for (Settings test : cases) {
            layout.refuseIf(test.get("batched").isPresent(), Message.of("package.scoring-rule", "batched"));
            tests.add(addCase(List.of(test, item, init), points, sample, tests.size() + 1 < cases.size()));
        }
        if (pretest) {
            tests.forEach(test -> scores.addCase(test, BigDecimal.ZERO));
        } else {
            scores.addBatch(tests, points, item.get("dependencies").texts());
        }
    }

    private static BigDecimal points(List<Settings> nearestFirst) {
        return Settings.nearest(nearestFirst, "points").points().orElse(BigDecimal.ONE);
    }

    private void add(TestCase test, List<Settings> nearestFirst, BigDecimal points, boolean endsBatch)
            throws IOException {
        boolean binary = Settings.nearest(nearestFirst, "binary_data").isSet();
        layout.add(binary ? test : new TestCase(test.name(), test.sample(), ended(test.input()), ended(test.answer())));
        layout.stated()
                .forTest(test.name())
                .outputLimit(Settings.nearest(nearestFirst, "output_limit_length")
                        .number()
                        .orElse(OUTPUT_BYTES));
        checkers.put(
                test.name(), programs.checker(Settings.nearest(nearestFirst, "checker"), points, binary, endsBatch));
        worth.put(test.name(), points);
    }

    /** DMOJ ends each line of a test's file with LF, the last one too. */
    private Content ended(Content file) {
        return layout.origins().edited(file, () -> {
            String text = new String(file.withoutEditorMarks(), ISO_8859_1)
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
            return (text.isEmpty() || text.endsWith("\n") ? text : text + "\n").getBytes(ISO_8859_1);
        });
    }

    private String addCase(List<Settings> nearestFirst, BigDecimal points, boolean sample, boolean endsBatch)
            throws IOException {
        String in = Settings.nearest(nearestFirst, "in").text();
        String out = Settings.nearest(nearestFirst, "out").text();
        String name = layout.nameListed(in);
        Settings generator = Settings.nearest(nearestFirst, "generator");
        Settings arguments = Settings.nearest(nearestFirst, "generator_args");
        String generatorInput = Settings.nearest(nearestFirst, "generator_in").text();
        Content input = content(in);
        Content answer = content(out);
        if (generator.isSet() && !in.isEmpty() && (arguments.hasContent() || !generatorInput.isEmpty())) {
            throw layout.missing(Message.of("package.input-twice", name));
        }
        if (generator.isSet() && (in.isEmpty() || out.isEmpty())) {
            layout.parts()
                    .recipes
                    .put(
                            name,
                            new TestRecipe(
                                    Optional.of(programs.generator(generator, arguments)),
                                    content(generatorInput),
                                    out.isEmpty()
                                            ? TestRecipe.Answer.FROM_GENERATORS_STANDARD_ERROR
                                            : TestRecipe.Answer.IN_PACKAGE,
                                    !in.isEmpty()));
            input = in.isEmpty() ? Layout.notMade(name) : input;
            answer = out.isEmpty() ? Layout.notMade(name) : answer;
        }
        add(new TestCase(name, sample, input, answer), nearestFirst, points, endsBatch);
        return name;
    }

    private Content content(String name) throws RequestException {
        return name.isEmpty() ? Content.of("") : layout.listed(layout.file(name).or(() -> packed.find(name)), name);
    }

    private void addUnlisted() throws IOException {
        Settings formats = init.get("test_cases");
        Layout files = packed.files().isEmpty() ? new Layout(layout.tree(), layout.root()) : new Layout(packed, "");
        Iterator<Settings> stated = formats.get("case_points").items().iterator();
        for (DmojFileNames.Item item : DmojFileNames.items(files, formats)) {
            BigDecimal points = (stated.hasNext() ? stated.next() : init.get("points"))
                    .points()
                    .orElse(BigDecimal.ONE);
            for (int i = 0; i < item.tests().size(); i++) {
                add(
                        item.tests().get(i),
                        List.of(init),
                        points,
                        i + 1 < item.tests().size());
            }
            List<String> names = item.tests().stream().map(TestCase::name).toList();
            if (item.batch()) {
                scores.addBatch(names, points, List.of());
            } else {
                scores.addCase(names.get(0), points);
            }
        }
    }
}
