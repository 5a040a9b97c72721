package queens.suite.format;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;

/** An element of an XML file. The DTD and every entity are ignored, so the file can open nothing else. */
public final class XmlElement {
    private static final int MAX_ELEMENTS = 500_000;

    private final String name;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<XmlElement> children = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private XmlElement(String name) {
        this.name = name;
    }

    /** The document, whose one child is the root element. */
    public static XmlElement read(FileTree.Entry file) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        Deque<XmlElement> open = new ArrayDeque<>(List.of(new XmlElement("")));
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
                        open.push(open.element().addChild(xml));
                    }
                    case XMLStreamConstants.END_ELEMENT -> open.pop();
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                        open.element().text.append(xml.getText());
                    default -> {}
                }
            }
        } catch (XMLStreamException e) {
            throw new RequestException(
                    Message.of(
                            "package.invalid-xml",
                            file.name(),
                            String.valueOf(e.getMessage()).replace('\n', ' ')),
                    e);
        }
        return open.element();
    }

    private XmlElement addChild(XMLStreamReader xml) {
        XmlElement child = new XmlElement(xml.getLocalName());
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            child.attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        children.add(child);
        return child;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text.toString();
    }

    /** Empty if it is absent. */
    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    public List<XmlElement> children() {
        return Collections.unmodifiableList(children);
    }

    /** The elements at a path of names below this one. */
    public List<XmlElement> all(String... path) {
        List<XmlElement> found = List.of(this);
        for (String step : path) {
            found = found.stream()
                    .flatMap(parent -> parent.children.stream())
                    .filter(child -> child.name.equals(step))
                    .toList();
        }
        return found;
    }

    /** The first element at a path, or an empty one. */
    public XmlElement first(String... path) {
        return all(path).stream().findFirst().orElseGet(() -> new XmlElement(""));
    }

    /** Whether it or one of its children has text. */
    public boolean isFilled() {
        return !text().isBlank()
                || children.stream().anyMatch(child -> !child.text().isBlank());
    }
}
