package queens.workbench.export.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** A parsed Markdown text. What stands between dollar signs is a formula, and is kept as it was written. */
final class Markdown {
    private final String text;
    private final Node document;

    /** A formula, with its dollar signs. */
    static final class Formula extends CustomNode {
        final String source;

        Formula(String source) {
            this.source = source;
        }
    }

    Markdown(String text) {
        this.text = text;
        document = Parser.builder()
                .customInlineContentParserFactory(new FormulaParser())
                .build()
                .parse(text);
    }

    Node document() {
        return document;
    }

    /** Raw HTML is shown as text, because {@code a<b and c>d} is far commoner in a statement than a tag. */
    String html() {
        return HtmlRenderer.builder()
                .escapeHtml(true)
                .sanitizeUrls(true)
                .nodeRendererFactory(context -> new FormulaRenderer(context.getWriter()))
                .build()
                .render(document);
    }

    /** CommonMark has no tables, so one comes out as a paragraph. */
    boolean hasTable() {
        return text.lines().anyMatch(line -> line.contains("|") && line.contains("--") && line.matches("[-|: ]+"));
    }

    List<String> images() {
        List<String> images = new ArrayList<>();
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                images.add(image.getDestination());
            }
        });
        return images;
    }

    static String escapeHtml(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private record FormulaRenderer(HtmlWriter html) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Formula.class);
        }

        @Override
        public void render(Node node) {
            html.text(((Formula) node).source);
        }
    }

    private static final class FormulaParser implements InlineContentParserFactory, InlineContentParser {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('$');
        }

        @Override
        public InlineContentParser create() {
            return this;
        }

        @Override
        public ParsedInline tryParse(InlineParserState state) {
            Scanner scanner = state.scanner();
            Position start = scanner.position();
            String dollars = "$".repeat(scanner.matchMultiple('$'));
            Position inside = scanner.position();
            while (scanner.hasNext() && scanner.peek() != '$') {
                scanner.next('\\');
                scanner.next();
            }
            // A digit after the closing sign shows that both are prices, as in "$5 or $6".
            if (!scanner.next(dollars) || Character.isDigit(scanner.peek())) {
                return ParsedInline.of(new Text(dollars), inside);
            }
            return ParsedInline.of(
                    new Formula(scanner.getSource(start, scanner.position()).getContent()), scanner.position());
        }
    }
}
