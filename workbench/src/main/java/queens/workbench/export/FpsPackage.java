package queens.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringWriter;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import queens.support.text.Excerpt;

/** Free Problem Set XML, in the form that HUSTOJ, Hydro and QDUOJ all take. It has no scores: tests weigh the same. */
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

    private FpsPackage(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static byte[] write(Parcel parcel) {
        StringWriter text = new StringWriter();
        try {
            new FpsPackage(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(parcel);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return (text + "\n").getBytes(UTF_8);
    }

    private void document(Parcel parcel) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("fps");
        // QDUOJ refuses any later version, and any limit that is not a whole number.
        xml.writeAttribute("version", "1.2");
        xml.writeComment(" " + parcel.info.mark() + " ");
        xml.writeStartElement("item");
        element("title", parcel.title());
        long millis = parcel.info.limits().time().toMillis();
        element(
                "time_limit",
                "" + (millis % 1000 == 0 ? millis / 1000 : millis),
                "unit",
                millis % 1000 == 0 ? "s" : "ms");
        element("memory_limit", "" + parcel.info.limits().memoryMib(), "unit", "mb");
        element("description", StatementMarkup.bilingualHtml(parcel, 0));
        element("input", StatementMarkup.bilingualHtml(parcel, 1));
        element("output", StatementMarkup.bilingualHtml(parcel, 2));
        for (Parcel.Test sample : parcel.samples()) {
            element("sample_input", sample.input());
            element("sample_output", sample.answer());
        }
        // The samples are tests too, because two of the three importers only display a sample.
        for (Parcel.Test test : parcel.tests) {
            element("test_input", test.input(), "name", test.number());
            element("test_output", test.answer(), "name", test.number());
        }
        element("hint", "");
        element("source", parcel.info.problem().id());
        for (Map.Entry<String, String> solution : parcel.solutions(LANGUAGES)) {
            element("solution", Excerpt.block(solution.getValue(), Integer.MAX_VALUE), "language", solution.getKey());
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.close();
    }

    private void element(String name, String text, String... attribute) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(name);
        if (attribute.length > 0) {
            xml.writeAttribute(attribute[0], attribute[1]);
        }
        xml.writeCharacters(text);
        xml.writeEndElement();
    }
}
