package queens.suite.format.judges;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.format.XmlElement;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;

/** Reads one problem of a Free Problem Set file. */
public final class FpsReader {
    private FpsReader() {}

    public static boolean isFps(FileTree.Entry file) throws IOException {
        return Names.extension(file.name()).equals(".xml")
                && file.content().text().contains("<fps");
    }

    public static void read(Layout layout, XmlElement item) throws IOException {
        layout.origins().setFpsItem(item);
        for (XmlElement element : item.children()) {
            String unit = element.attribute("unit");
            switch (element.name()) {
                case "time_limit" ->
                    layout.timeLimit(Settings.parseNumber(element.text()) / (unit.equalsIgnoreCase("ms") ? 1000 : 1));
                case "memory_limit" ->
                    layout.memoryLimit(Settings.parseNumber(element.text()) / (unit.equalsIgnoreCase("kb") ? 1024 : 1));
                case "spj" -> readChecker(layout, element, CheckerSpec.Convention.HUSTOJ);
                case "tpj" -> readChecker(layout, element, CheckerSpec.Convention.TESTLIB);
                case "interactor" -> layout.refuseIf(element.isFilled(), Needs.INTERACTOR);
                case "prepend", "append" -> layout.refuseIf(element.isFilled(), Needs.ADDED_CODE);
                default -> {}
            }
        }
        layout.parts().title = item.first("title").text().strip();
        layout.origins().addKeys(Part.TITLE, "title");
        HtmlStatement.add(layout, key -> item.first(key).text(), "description", "input", "output", "hint");
        readSolutions(layout, item);
        readTests(layout, item);
        HustojMarks.read(layout);
    }

    private static void readChecker(Layout layout, XmlElement element, CheckerSpec.Convention convention) {
        if (!element.isFilled()) {
            return;
        }
        String name = element.name()
                + Programs.extensionOf(element.attribute("language")).orElse(".cpp");
        layout.parts().checker = new CheckerSpec.Custom(
                convention, Programs.of(layout, name, List.of(Programs.ofText(name, element.text()))), Map.of());
        layout.origins().addKeys(Part.CHECKER, element.name());
    }

    private static void readSolutions(Layout layout, XmlElement item) {
        boolean all = true;
        for (XmlElement solution : item.all("solution")) {
            all &= !solution.isFilled()
                    || Programs.addAccepted(layout, solution.attribute("language"), solution.text());
        }
        if (all) {
            layout.origins().addExampleKey("solution");
        }
    }

    private static void readTests(Layout layout, XmlElement item) throws RequestException {
        boolean onlySamples = item.all("test_input").isEmpty()
                && item.all("test_output").isEmpty()
                && item.first("sample_output").isFilled();
        List<XmlElement> inputs = item.all(onlySamples ? "sample_input" : "test_input");
        List<XmlElement> answers = item.all(onlySamples ? "sample_output" : "test_output");
        if (inputs.size() != answers.size()) {
            throw layout.missing(Message.of("package.unpaired", inputs.size(), answers.size()));
        }
        if (onlySamples) {
            layout.note(Message.of("package.only-samples"));
        }
        Set<String> samples = item.all("sample_input").stream()
                .map(sample -> sample.text().strip())
                .collect(Collectors.toSet());
        List<String> names =
                inputs.stream().map(input -> input.attribute("name")).toList();
        boolean named = !names.contains("") && new HashSet<>(names).size() == names.size();
        for (int i = 0; i < inputs.size(); i++) {
            String input = inputs.get(i).text();
            layout.add(new TestCase(
                    named ? names.get(i) : String.valueOf(i + 1),
                    samples.contains(input.strip()),
                    Content.of(input),
                    Content.of(answers.get(i).text())));
        }
    }
}
