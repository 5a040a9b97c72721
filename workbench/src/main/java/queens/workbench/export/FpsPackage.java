package queens.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import queens.suite.Content;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.export.program.OneFileCheckers;
import queens.workbench.export.score.Scoring;
import queens.workbench.export.statement.Sample;

/** Free Problem Set XML, in the form that HUSTOJ, Hydro and QDUOJ all take. Only HUSTOJ reads its scores and its checker. */
final class FpsPackage {
    static final Map<String, String> LANGUAGES = Map.of(
            "c",
            "C",
            "cpp",
            "C++",
            "java",
            "Java",
            "python",
            "Python",
            "javascript",
            "JavaScript",
            "go",
            "Go",
            "pascal",
            "Pascal");

    private final XMLStreamWriter xml;
    private final Consumer<Message> warn;

    private FpsPackage(XMLStreamWriter xml, Consumer<Message> warn) {
        this.xml = xml;
        this.warn = warn;
    }

    static Content write(Parcel parcel, Consumer<Message> warn) throws IOException {
        parcel.leaveOutValidators(warn);
        StringWriter text = new StringWriter();
        try {
            new FpsPackage(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), warn).document(parcel);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return Content.of(text + "\n");
    }

    private void document(Parcel parcel) throws XMLStreamException, IOException {
        Optional<OneFileCheckers.Source> checker = OneFileCheckers.fps(parcel.checker(), warn);
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("fps");
        // QDUOJ refuses any later version, and any limit that is not a whole number.
        xml.writeAttribute("version", "1.2");
        if (!parcel.mark.isEmpty()) {
            xml.writeComment(" " + parcel.mark + " ");
        }
        xml.writeStartElement("item");
        element("title", parcel.statement.title());
        long millis = parcel.limits.time().toMillis();
        element(
                "time_limit",
                "" + (millis % 1000 == 0 ? millis / 1000 : millis),
                "unit",
                millis % 1000 == 0 ? "s" : "ms");
        element("memory_limit", "" + parcel.limits.memoryMib(), "unit", "mb");
        List<String> fields = parcel.statement.htmlFields(warn);
        element("description", printable(fields.get(0)));
        element("input", fields.get(1));
        element("output", fields.get(2));
        for (Sample sample : parcel.samples) {
            element("sample_input", sample.input());
            element("sample_output", sample.answer());
        }
        // The samples are tests too, because two of the three importers only display a sample.
        for (Map.Entry<String, PackedTest> test : named(parcel).entrySet()) {
            element("test_input", exactText(test.getValue(), test.getValue().input()), "name", test.getKey());
            element("test_output", exactText(test.getValue(), test.getValue().answer()), "name", test.getKey());
        }
        element("hint", "");
        element("source", parcel.id);
        for (Map.Entry<String, GraderCode> grader :
                parcel.graders.fps(LANGUAGES.keySet(), warn).entrySet()) {
            String language = requireNonNull(LANGUAGES.get(grader.getKey()));
            if (!grader.getValue().before().isEmpty()) {
                element("prepend", printable(grader.getValue().before()), "language", language);
            }
            if (!grader.getValue().after().isEmpty()) {
                element("append", printable(grader.getValue().after()), "language", language);
            }
        }
        if (checker.isPresent()) {
            element(
                    "spj",
                    printable(checker.get().code()),
                    "language",
                    checker.get().language());
        }
        for (Map.Entry<String, String> solution : parcel.examples.solutions(LANGUAGES)) {
            element("solution", Excerpt.block(solution.getValue(), Integer.MAX_VALUE), "language", solution.getKey());
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.close();
    }

    /**
     * HUSTOJ takes a test's points from the brackets in its name. Neighbours whose names agree up to the first dot earn
     * their points only together.
     */
    private Map<String, PackedTest> named(Parcel parcel) {
        Map<String, PackedTest> tests = new LinkedHashMap<>();
        Optional<Scoring> exact = parcel.scoring(warn);
        if (exact.isEmpty()) {
            parcel.tests.forEach(test -> tests.put(test.number(), test));
            return tests;
        }
        warn.accept(Message.of("export.fps-scores"));
        Scoring scoring = exact.get().withoutDependencies().withoutMaximum().inWholePoints(Parcel.FULL_SCORE);
        String format = "s%0" + ("" + scoring.subtasks().size()).length() + "d%s%s[%d]";
        int count = 0;
        for (Subtask subtask : scoring.subtasks()) {
            int number = ++count;
            String joint = subtask.rule() == Subtask.Rule.MIN ? "." : "_";
            scoring.wholeShares(subtask)
                    .forEach((name, share) -> tests.put(
                            String.format(
                                    Locale.ROOT,
                                    format,
                                    number,
                                    joint,
                                    parcel.test(name).number(),
                                    share),
                            parcel.test(name)));
        }
        return tests;
    }

    /** Refuses bytes that XML cannot hold. */
    private static String exactText(PackedTest test, Content file) throws IOException {
        byte[] bytes = file.read();
        String text = new String(bytes, UTF_8);
        Parcel.require(
                Arrays.equals(text.getBytes(UTF_8), bytes) && text.chars().allMatch(FpsPackage::fitsXml),
                Message.of("export.not-text", Excerpt.name(test.name())));
        return text;
    }

    private static String printable(String text) {
        StringBuilder printable = new StringBuilder();
        text.chars().forEach(character -> printable.append(fitsXml(character) ? (char) character : ' '));
        return printable.toString();
    }

    private static boolean fitsXml(int character) {
        return character < ' ' ? "\t\n\r".indexOf(character) >= 0 : character < 0xFFFE;
    }

    private void element(String name, String text, String... attribute) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(name);
        if (attribute.length > 0) {
            xml.writeAttribute(attribute[0], attribute[1]);
        }
        // A reader of XML turns a bare carriage return into a line feed.
        String[] pieces = text.split("\r", -1);
        for (int i = 0; i < pieces.length; i++) {
            if (i > 0) {
                xml.writeEntityRef("#13");
            }
            xml.writeCharacters(pieces[i]);
        }
        xml.writeEndElement();
    }
}
