package queens.suite.format;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.files.Names;

/** Reads a Free Problem Set file with one problem. Its DTD and every entity are ignored, so it can open nothing else. */
public final class FpsReader {
    private final Layout layout;
    private final List<String> names = new ArrayList<>();
    private final List<String> inputs = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private final Set<String> sampleInputs = new HashSet<>();
    private int items;

    private FpsReader(Layout layout) {
        this.layout = layout;
    }

    public static boolean isFps(FileTree.Entry file) throws IOException {
        return Names.extension(file.name()).equals(".xml")
                && file.content().text().contains("<fps");
    }

    static void read(Layout layout, FileTree.Entry file) throws IOException {
        FpsReader reader = new FpsReader(layout);
        try {
            for (XMLStreamReader xml = open(file); xml.hasNext(); ) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    reader.element(xml);
                }
            }
        } catch (XMLStreamException e) {
            throw invalid(file, e);
        }
        reader.addTests();
    }

    /** The names of the problem's elements that have text in them, at any depth. */
    public static Set<String> filledElements(FileTree.Entry file) throws IOException {
        Set<String> filled = new LinkedHashSet<>();
        Deque<String> path = new ArrayDeque<>();
        String part = "";
        try {
            for (XMLStreamReader xml = open(file); xml.hasNext(); ) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    part = "item".equals(path.peek()) ? xml.getLocalName() : part;
                    path.push(xml.getLocalName());
                } else if (event == XMLStreamConstants.END_ELEMENT) {
                    path.pop();
                    part = "item".equals(path.peek()) ? "" : part;
                } else if (xml.isCharacters()
                        && !part.isEmpty()
                        && !xml.getText().isBlank()) {
                    filled.add(part);
                }
            }
        } catch (XMLStreamException e) {
            throw invalid(file, e);
        }
        return filled;
    }

    private static XMLStreamReader open(FileTree.Entry file) throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory.createXMLStreamReader(
                new StringReader(file.content().text().stripLeading()));
    }

    private static RequestException invalid(FileTree.Entry file, XMLStreamException e) {
        return new RequestException(
                Message.of(
                        "package.invalid-xml",
                        file.name(),
                        String.valueOf(e.getMessage()).replace('\n', ' ')),
                e);
    }

    private void element(XMLStreamReader xml) throws XMLStreamException {
        String unit = Objects.requireNonNullElse(xml.getAttributeValue(null, "unit"), "");
        switch (xml.getLocalName()) {
            case "item" -> items++;
            case "time_limit" ->
                layout.timeLimit(Settings.parseNumber(xml.getElementText()) / (unit.equalsIgnoreCase("ms") ? 1000 : 1));
            case "memory_limit" ->
                layout.memoryLimit(
                        Settings.parseNumber(xml.getElementText()) / (unit.equalsIgnoreCase("kb") ? 1024 : 1));
            case "sample_input" -> sampleInputs.add(xml.getElementText().strip());
            case "test_input" -> {
                names.add(Objects.requireNonNullElse(xml.getAttributeValue(null, "name"), ""));
                inputs.add(xml.getElementText());
            }
            case "test_output" -> answers.add(xml.getElementText());
            case "spj", "tpj" -> layout.needs(!xml.getElementText().isBlank(), Layout.CHECKER);
            case "interactor" -> layout.needs(!xml.getElementText().isBlank(), Layout.INTERACTOR);
            case "prepend", "append" -> layout.needs(!xml.getElementText().isBlank(), Message.of("package.added-code"));
            default -> {}
        }
    }

    private void addTests() throws RequestException {
        if (items != 1) {
            throw new RequestException(Message.of("package.problem-count", items));
        }
        if (inputs.size() != answers.size()) {
            throw layout.missing(Message.of("package.unpaired", inputs.size(), answers.size()));
        }
        boolean named = !names.contains("") && new HashSet<>(names).size() == names.size();
        for (int i = 0; i < inputs.size(); i++) {
            layout.add(new TestCase(
                    named ? names.get(i) : "" + (i + 1),
                    sampleInputs.contains(inputs.get(i).strip()),
                    Content.of(inputs.get(i)),
                    Content.of(answers.get(i))));
        }
    }
}
