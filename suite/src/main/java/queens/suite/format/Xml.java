package queens.suite.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Tag;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;

/** Reads XML into jsoup's elements. The parser is the JDK's, because jsoup's own accepts a file that was cut short. */
public final class Xml {
    private static final int MAX_ELEMENTS = 500_000;

    private Xml() {}

    /** The root element's parent. The DTD and every entity are ignored, so the file can open nothing else. */
    public static Element read(FileTree.Entry file) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        Element open = element("document");
        int elements = 0;
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(
                    new StringReader(file.content().text().stripLeading()));
            while (xml.hasNext()) {
                switch (xml.next()) {
                    case XMLStreamConstants.START_ELEMENT -> {
                        if (++elements > MAX_ELEMENTS) {
                            throw new RequestException(
                                    Message.of("package.too-many-elements", file.name(), MAX_ELEMENTS));
                        }
                        Element child = element(xml.getLocalName());
                        for (int i = 0; i < xml.getAttributeCount(); i++) {
                            child.attributes().put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
                        }
                        open.appendChild(child);
                        open = child;
                    }
                    case XMLStreamConstants.END_ELEMENT -> open = requireNonNull(open.parent());
                    case XMLStreamConstants.CHARACTERS -> open.appendText(xml.getText());
                    default -> {}
                }
            }
        } catch (XMLStreamException e) {
            String why = String.valueOf(e.getMessage()).replace('\n', ' ');
            throw new RequestException(Message.of("package.invalid-xml", file.name(), why), e);
        }
        return open;
    }

    /** The first child of that name, or an empty element. */
    public static Element child(Element parent, String name) {
        return parent.children().stream()
                .filter(child -> child.tagName().equals(name))
                .findFirst()
                .orElseGet(() -> element(name));
    }

    private static Element element(String name) {
        return new Element(new Tag(name), "");
    }
}
