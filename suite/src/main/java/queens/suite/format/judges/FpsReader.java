package queens.suite.format.judges;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.format.Xml;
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

    public static void read(Layout layout, Element item) throws IOException {
        layout.origins().setFpsItem(item);
        for (Element element : item.children()) {
            String unit = element.attr("unit");
            switch (element.tagName()) {
                case "time_limit" ->
                    layout.timeLimit(
                            Settings.parseNumber(element.wholeOwnText()) / (unit.equalsIgnoreCase("ms") ? 1000 : 1));
                case "memory_limit" ->
                    layout.memoryLimit(
                            Settings.parseNumber(element.wholeOwnText()) / (unit.equalsIgnoreCase("kb") ? 1024 : 1));
                case "spj" -> readChecker(layout, element, CheckerSpec.Convention.HUSTOJ);
                case "tpj" -> readChecker(layout, element, CheckerSpec.Convention.TESTLIB);
                case "interactor" -> layout.refuseIf(element.hasText(), Needs.INTERACTOR);
                case "prepend", "append" -> layout.refuseIf(element.hasText(), Needs.ADDED_CODE);
                default -> {}
            }
        }
        layout.parts().title = Xml.child(item, "title").wholeOwnText().strip();
        layout.origins().addKeys(Part.TITLE, "title");
        HtmlStatement.add(layout, key -> Xml.child(item, key).wholeOwnText(), "description", "input", "output", "hint");
        readSolutions(layout, item);
        readTests(layout, item);
        HustojMarks.read(layout);
    }

    private static void readChecker(Layout layout, Element element, CheckerSpec.Convention convention) {
        if (!element.hasText()) {
            return;
        }
        String name = element.tagName()
                + Programs.extensionOf(element.attr("language")).orElse(".cpp");
        layout.parts().checker = new CheckerSpec.Custom(
                convention,
                Programs.of(layout, name, List.of(Programs.ofText(name, element.wholeOwnText()))),
                Map.of());
        layout.origins().addKeys(Part.CHECKER, element.tagName());
    }

    private static void readSolutions(Layout layout, Element item) {
        boolean all = true;
        for (Element solution : item.select("> solution")) {
            all &= !solution.hasText()
                    || Programs.addAccepted(layout, solution.attr("language"), solution.wholeOwnText());
        }
        if (all) {
            layout.origins().addExampleKey("solution");
        }
    }

    private static void readTests(Layout layout, Element item) throws RequestException {
        boolean onlySamples = item.select("> test_input").isEmpty()
                && item.select("> test_output").isEmpty()
                && Xml.child(item, "sample_output").hasText();
        List<Element> inputs = item.select(onlySamples ? "> sample_input" : "> test_input");
        List<Element> answers = item.select(onlySamples ? "> sample_output" : "> test_output");
        if (inputs.size() != answers.size()) {
            throw layout.missing(Message.of("package.unpaired", inputs.size(), answers.size()));
        }
        if (onlySamples) {
            layout.note(Message.of("package.only-samples"));
        }
        Set<String> samples = item.select("> sample_input").stream()
                .map(sample -> sample.wholeOwnText().strip())
                .collect(Collectors.toSet());
        List<String> names = inputs.stream().map(input -> input.attr("name")).toList();
        boolean named = !names.contains("") && new HashSet<>(names).size() == names.size();
        for (int i = 0; i < inputs.size(); i++) {
            String input = inputs.get(i).wholeOwnText();
            layout.add(new TestCase(
                    named ? names.get(i) : String.valueOf(i + 1),
                    samples.contains(input.strip()),
                    Content.of(input),
                    Content.of(answers.get(i).wholeOwnText())));
        }
    }
}
