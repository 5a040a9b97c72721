package queens.workbench.grade.attempt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import org.apache.poi.hwpf.extractor.WordExtractor;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.archive.Archives;
import queens.support.text.SavedText;

/** The text of a document, with a line for each paragraph. Its content says what it is: a .doc is often a web page. */
final class DocumentText {
    private static final int MAX_MIB = 8;

    private DocumentText() {}

    static String of(byte[] file) throws IOException {
        String start = new String(file, 0, Math.min(file.length, 4), ISO_8859_1);
        if (start.equals("PK\3\4")) {
            return Archives.inspect("", file, DocumentText::ofDocx);
        }
        if (start.equals("\u00D0\u00CF\u0011\u00E0")) {
            return OldWord.text(file);
        }
        requireSmall(file.length);
        String text = SavedText.decodeLines(file);
        return text.stripLeading().startsWith("<") ? ofHtml(text) : text;
    }

    static String ofHtml(String html) {
        StringBuilder text = new StringBuilder();
        Jsoup.parse(html).body().traverse(new org.jsoup.select.NodeVisitor() {
            private int preformatted;

            @Override
            public void head(Node node, int depth) {
                // Outside pre, white space with a line end in it only lays out the page's source.
                if (node instanceof TextNode words
                        && (preformatted > 0 || !words.getWholeText().matches("[ \t]*+\n\\s*+"))) {
                    text.append(words.getWholeText());
                }
                preformatted += node.nameIs("pre") ? 1 : 0;
                endLineAt(node);
            }

            @Override
            public void tail(Node node, int depth) {
                preformatted -= node.nameIs("pre") ? 1 : 0;
                endLineAt(node);
            }

            private void endLineAt(Node node) {
                if (node instanceof Element element
                        && (element.isBlock() || element.nameIs("br"))
                        && !text.isEmpty()
                        && text.charAt(text.length() - 1) != '\n') {
                    text.append('\n');
                }
            }
        });
        return text.toString();
    }

    /** Only the part with the text is unpacked, since a report's screenshots can be most of a class's download. */
    private static String ofDocx(Map<String, Archives.Packed> parts) throws IOException {
        Archives.Packed body = parts.get("word/document.xml");
        if (body == null) {
            throw new RequestException(Message.of("office.not-a-document"));
        }
        requireSmall(body.size());
        Element document = Jsoup.parse(SavedText.decode(body.reader().read()), Parser.xmlParser());
        // Word stores a text box twice, and a paragraph's tab stops under the same name as a tab.
        document.select("mc|Fallback, w|tabs").remove();
        StringBuilder text = new StringBuilder();
        for (Element element : document.getAllElements()) {
            text.append(
                    switch (element.tagName()) {
                        case "w:p", "w:br", "w:cr" -> "\n";
                        case "w:tab" -> "\t";
                        case "w:t" -> element.wholeText();
                        default -> "";
                    });
        }
        return text.toString();
    }

    private static void requireSmall(long bytes) throws MessageException {
        if (bytes > MAX_MIB << 20) {
            throw new RequestException(Message.of("office.document-too-large", MAX_MIB));
        }
    }

    /** A class of its own, so that POI is loaded only for such a file. */
    private static final class OldWord {
        static String text(byte[] file) throws MessageException {
            try (WordExtractor extractor = new WordExtractor(new ByteArrayInputStream(file))) {
                return extractor
                        .getText()
                        .replace("\r\n", "\n")
                        .replace('\r', '\n')
                        .replace('\u000B', '\n');
            } catch (IOException | RuntimeException e) {
                throw new RequestException(Message.of("office.not-a-document"), e);
            }
        }
    }
}
