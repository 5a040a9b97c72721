package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.suite.parts.StatementFile;
import queens.suite.parts.TestRecipe;
import queens.support.Message;
import queens.support.RequestException;

/** Reads a DMOJ package, which {@code init.yml} describes. A case inherits each key from its batch and from the top. */
public final class DmojReader {
    private final Layout layout;
    private final Settings init;
    private final FileTree packed;
    private final DmojPrograms programs;
    private final DmojScores scores;
    private final Map<String, CheckerSpec> checkers = new LinkedHashMap<>();

    private DmojReader(Layout layout) throws IOException {
        this.layout = layout;
        init = layout.settings(layout.file("init.yml"));
        Optional<FileTree.Entry> archive = layout.file(init.get("archive").text());
        packed = archive.isPresent() ? FileTree.openZip(archive.get()) : FileTree.of(Map.of());
        layout.keepOpen(packed);
        programs = new DmojPrograms(layout, init.get("binary_data").text().equalsIgnoreCase("true"));
        scores = new DmojScores(layout.parts().subtasks);
    }

    public static void read(Layout layout, boolean ownExport) throws IOException {
        DmojReader reader = new DmojReader(layout);
        Settings init = reader.init;
        layout.refuseIf(init.get("interactive").isSet(), Needs.INTERACTOR);
        layout.refuseIf(
                init.get("custom_judge").isSet() || init.get("signature_grader").isSet(), Needs.GRADER);
        layout.refuseIf(init.get("file_io").hasContent(), Needs.FILE_IO);
        layout.refuseIf(init.get("output_only").isSet(), Message.of("package.judging-type", "output_only"));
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
        layout.origins().addKeys(Part.CHECKER, "checker");
        layout.origins()
                .addKeys(Part.SUBTASKS, "points", "batched", "dependencies", "case_points", "pretest_test_cases");
    }

    /** DMOJ keeps these on its site. Our exports have them in a folder. */
    private void readSite() throws IOException {
        Settings site = layout.settings(layout.file("site/limits.yml"));
        site.get("time_limit_seconds").number().ifPresent(layout::timeLimit);
        site.get("memory_limit_kb").number().ifPresent(kib -> layout.memoryLimit(kib / 1024));
        layout.parts().title = site.get("title").or(site.get("name")).text();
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
        BigDecimal points = pretest
                ? BigDecimal.ZERO
                : Settings.nearest(List.of(item, init), "points").points().orElse(BigDecimal.ONE);
        boolean sample = !pretest && item.get("points").isSet() && points.signum() == 0;
        if (!item.get("batched").isPresent()) {
            scores.addCase(addCase(List.of(item, init), points, sample), points);
            return;
        }
        List<String> tests = new ArrayList<>();
        for (Settings test : item.get("batched").items()) {
            layout.refuseIf(test.get("batched").isPresent(), Message.of("package.scoring-rule", "batched"));
            tests.add(addCase(List.of(test, item, init), points, sample));
        }
        if (pretest) {
            tests.forEach(test -> scores.addCase(test, points));
        } else {
            scores.addBatch(tests, points, item.get("dependencies").texts());
        }
    }

    private String addCase(List<Settings> nearestFirst, BigDecimal points, boolean sample) throws IOException {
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
        layout.add(new TestCase(name, sample, input, answer));
        checkers.put(name, programs.checker(Settings.nearest(nearestFirst, "checker"), points));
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
            for (TestCase test : item.tests()) {
                layout.add(test);
                checkers.put(test.name(), programs.checker(init.get("checker"), points));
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
