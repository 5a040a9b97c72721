package queens.suite.format.judges;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.format.Xml;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.SetterProgram;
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

    public static void read(Layout layout, Element item, boolean ownExport) throws IOException {
        layout.parts().checker = CheckerSpec.LINES;
        AddedText added = new AddedText(layout);
        layout.origins().setFpsItem(item);
        for (Element element : item.children()) {
            String unit = element.attr("unit");
            switch (element.tagName()) {
                case "time_limit" ->
                    layout.stated()
                            .timeLimit(Settings.parseNumber(element.wholeOwnText())
                                    / (unit.equalsIgnoreCase("ms") ? 1000 : 1));
                case "memory_limit" ->
                    layout.stated()
                            .memoryLimit(Settings.parseNumber(element.wholeOwnText())
                                    / (unit.equalsIgnoreCase("kb") ? 1024 : 1));
                case "spj" -> readChecker(layout, element, CheckerSpec.Convention.HUSTOJ);
                case "tpj" -> readChecker(layout, element, CheckerSpec.Convention.TESTLIB);
                case "interactor" -> readInteractor(layout, element);
                case "prepend", "append" ->
                    added.add(element.tagName(), element.attr("language"), element.wholeOwnText());
                case "title",
                        "description",
                        "input",
                        "output",
                        "hint",
                        "sample_input",
                        "sample_output",
                        "test_input",
                        "test_output",
                        "solution" -> {}
                // These are only shown.
                case "source", "url", "img", "template" -> {}
                default -> {
                    if (element.hasText()) {
                        layout.leftOver("<" + element.tagName() + ">");
                    }
                }
            }
        }
        added.finish();
        layout.parts().title = Xml.child(item, "title").wholeOwnText().strip();
        layout.origins().addKeys(Part.TITLE, "title");
        HtmlStatement.add(layout, key -> Xml.child(item, key).wholeOwnText(), "description", "input", "output", "hint");
        readSolutions(layout, item);
        readTests(layout, item, ownExport);
        HustojMarks.read(layout);
    }

    private static void readChecker(Layout layout, Element element, CheckerSpec.Convention convention) {
        if (!element.hasText()) {
            return;
        }
        layout.refuseIf(element.attr("language").equals("Text"), Message.of("package.judging-type", "Text"));
        String name = element.tagName()
                + Programs.extensionOf(element.attr("language")).orElse(".cpp");
        layout.parts().checker = new CheckerSpec.Custom(
                convention,
                Programs.of(layout, name, List.of(Programs.ofText(name, element.wholeOwnText()))),
                Map.of());
        layout.origins().addKeys(Part.CHECKER, element.tagName());
    }

    private static void readInteractor(Layout layout, Element element) {
        if (element.hasText()) {
            layout.origins().addKeys(Part.CHECKER, "interactor");
            String name = "interactor.cc";
            SetterProgram program = Programs.of(layout, name, List.of(Programs.ofText(name, element.wholeOwnText())));
            layout.parts().interaction = Optional.of(new Interaction(Interaction.Style.HYDRO, program, Map.of()));
        }
    }

    /** HUSTOJ saves the first sample as a test, which a test of the same name replaces. */
    private static void readSample(Layout layout, Element item) {
        String input = Xml.child(item, "sample_input").wholeOwnText();
        String answer = Xml.child(item, "sample_output").wholeOwnText();
        if (!input.isEmpty()
                && !answer.isEmpty()
                && !item.select("> test_input").eachAttr("name").contains("sample")) {
            layout.add(new TestCase("sample", true, Content.of(input), Content.of(answer)));
        }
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

    private static void readTests(Layout layout, Element item, boolean ownExport) throws RequestException {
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
        } else if (!ownExport && layout.parts().interaction.isEmpty()) {
            // Our exports have their samples among the tests already, and an interactive sample is a dialogue.
            readSample(layout, item);
        }
        Set<String> samples = item.select("> sample_input").stream()
                .map(sample -> sample.wholeOwnText().strip())
                .collect(Collectors.toSet());
        List<String> names = inputs.stream().map(input -> input.attr("name")).toList();
        boolean named = !names.contains("") && new HashSet<>(names).size() == names.size();
        List<String> answerNames =
                answers.stream().map(answer -> answer.attr("name")).toList();
        boolean pairedByName = named && new HashSet<>(answerNames).equals(new HashSet<>(names));
        for (int i = 0; i < inputs.size(); i++) {
            String input = inputs.get(i).wholeOwnText();
            layout.add(new TestCase(
                    named ? names.get(i) : String.valueOf(i + 1),
                    samples.contains(input.strip()),
                    Content.of(input),
                    Content.of(answers.get(pairedByName ? answerNames.indexOf(names.get(i)) : i)
                            .wholeOwnText())));
        }
    }
}
