package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.Part;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;

/** Reads a QDUOJ package, which {@code problem.json} describes. */
public final class QduojReader {
    private QduojReader() {}

    public static void read(Layout layout) throws IOException {
        Settings problem = layout.settings(layout.file("problem.json"));
        problem.harmless(
                "display_id",
                "tags",
                "source",
                "samples",
                "difficulty",
                "test_case_score",
                "description",
                "input_description",
                "output_description",
                "hint");
        layout.harmless("testcase/info");
        layout.parts().checker = new CheckerSpec.Lines(CheckerSpec.Lines.Slack.OUTPUT_END);
        readFiles(layout, problem.get("io_mode"));
        readTemplates(layout, problem.get("template"));
        problem.get("time_limit").number().ifPresent(millis -> layout.stated().timeLimit(millis / 1000));
        problem.get("memory_limit").number().ifPresent(layout.stated()::memoryLimit);
        layout.parts().title = problem.get("title").text();
        layout.origins().addKeys(Part.TITLE, "title");
        HtmlStatement.add(
                layout,
                key -> problem.get(key).get("value").text(),
                "description",
                "input_description",
                "output_description",
                "hint");
        if (problem.get("spj").isSet()) {
            readChecker(layout, problem.get("spj"));
            // This kind of checker is not given an answer, so the package has none.
            for (TestFiles.Pair pair : layout.findPairs("testcase/")) {
                layout.add(layout.testOf(
                        pair, pair.answer().map(FileTree.Entry::content).orElse(Content.of(""))));
            }
        } else {
            layout.findTests("testcase/");
        }
        readScores(layout, problem);
        boolean all = true;
        for (Settings answer : problem.get("answers").items()) {
            all &= Programs.addAccepted(
                    layout, answer.get("language").text(), answer.get("code").text());
        }
        if (all) {
            layout.origins().addExampleKey("answers");
        }
    }

    private static void readFiles(Layout layout, Settings mode) throws RequestException {
        if (mode.harmless("input", "output").get("io_mode").text().equals("File IO")) {
            layout.origins().addKeys(Part.CHECKER, "io_mode");
            layout.parts().files = NamedFiles.of(
                    Optional.of(mode.get("input").text()),
                    Optional.of(mode.get("output").text()));
        }
    }

    private static void readTemplates(Layout layout, Settings templates) {
        AddedText added = new AddedText(layout);
        for (String language : templates.keys()) {
            Settings template = templates.get(language).harmless("template");
            added.add("prepend", language, template.get("prepend").text());
            added.add("append", language, template.get("append").text());
        }
        added.finish();
    }

    private static void readChecker(Layout layout, Settings spj) {
        String code = spj.get("code").text();
        String name = "spj" + Programs.extensionOf(spj.get("language").text()).orElse(".cpp");
        layout.refuseIf(code.isBlank(), Needs.ABSENT_CHECKER);
        layout.parts().checker = new CheckerSpec.Custom(
                CheckerSpec.Convention.QDUOJ,
                Programs.of(layout, name, List.of(Programs.ofText(name, code))),
                Map.of());
        layout.origins().addKeys(Part.CHECKER, "spj");
    }

    private static void readScores(Layout layout, Settings problem) throws RequestException {
        if (!problem.get("rule_type").text().equals("OI")) {
            return;
        }
        Set<String> tests = layout.tests().stream().map(TestCase::name).collect(Collectors.toSet());
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        for (Settings test : problem.get("test_case_score").items()) {
            String input = "testcase/" + test.get("input_name").text();
            if (!tests.contains(Names.withoutExtension(input))) {
                throw layout.missing(Message.of("package.lacks-file", input));
            }
            points.put(Names.withoutExtension(input), test.get("score").points().orElse(BigDecimal.ZERO));
        }
        layout.parts().subtasks.add(Scores.sum("1", points, List.of()));
        layout.origins().addKeys(Part.SUBTASKS, "rule_type", "test_case_score");
    }
}
