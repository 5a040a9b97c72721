package queens.workbench.export.statement;

import java.util.function.Consumer;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import queens.support.Message;

/** Writes the LaTeX of an ICPC statement, which is a body with no preamble. */
final class Latex extends AbstractVisitor {
    /** A judge's class sets up no Chinese font, so this takes TeX Live's where the judge can. */
    private static final String CHINESE_FONT = """
\\ifdefined\\IfFontExistsTF
\\IfFontExistsTF{FandolSong-Regular.otf}{\\fontspec[BoldFont=FandolSong-Bold.otf]{FandolSong-Regular.otf}\\raggedright}{}
\\fi
""";

    private final StringBuilder out = new StringBuilder();

    private Latex() {}

    static String of(Markdown markdown) {
        Latex latex = new Latex();
        markdown.document().accept(latex);
        return latex.out.toString();
    }

    static String statement(String title, String body) {
        String name = escape(title);
        String text = "\\problemname{" + name + "}\n"
                + (name.equals(title) ? "" : "%% plainproblemname: " + title + "\n") + "\n" + body.strip() + "\n";
        return hasChinese(text) ? "\\begingroup\n" + CHINESE_FONT + text + "\\endgroup\n" : text;
    }

    /** A setter's own LaTeX. One that was not written for the ICPC format gets a title, and may need more. */
    static String adopted(String title, String text, Consumer<Message> warn) {
        if (text.contains("\\problemname")) {
            return text;
        }
        if (text.contains("\\begin{problem}") || text.contains("\\documentclass")) {
            warn.accept(Message.of("export.foreign-latex"));
        }
        return statement(title, text);
    }

    static boolean hasChinese(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic);
    }

    @Override
    public void visit(Heading heading) {
        around(heading.getLevel() <= 2 ? "\\section*{" : "\\subsection*{", heading, "}\n\n");
    }

    @Override
    public void visit(Paragraph paragraph) {
        around("", paragraph, "\n\n");
    }

    @Override
    public void visit(BlockQuote quote) {
        environment("quote", quote);
    }

    @Override
    public void visit(BulletList list) {
        environment("itemize", list);
    }

    @Override
    public void visit(OrderedList list) {
        environment("enumerate", list);
    }

    /** The braces keep a bracket at the start of the item from being read as its label. */
    @Override
    public void visit(ListItem item) {
        around("\\item{} ", item, "");
    }

    @Override
    public void visit(FencedCodeBlock code) {
        verbatim(code.getLiteral());
    }

    @Override
    public void visit(IndentedCodeBlock code) {
        verbatim(code.getLiteral());
    }

    @Override
    public void visit(HtmlBlock html) {
        out.append(escape(html.getLiteral())).append("\n\n");
    }

    @Override
    public void visit(ThematicBreak line) {
        out.append("\\bigskip\n\n");
    }

    @Override
    public void visit(Emphasis emphasis) {
        around("\\emph{", emphasis, "}");
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        around("\\textbf{", emphasis, "}");
    }

    @Override
    public void visit(Link link) {
        around("", link, " (\\texttt{" + escape(link.getDestination()) + "})");
    }

    @Override
    public void visit(Code code) {
        out.append("\\texttt{")
                .append(escape(code.getLiteral()).replace("--", "-{}-"))
                .append('}');
    }

    @Override
    public void visit(HtmlInline html) {
        out.append(escape(html.getLiteral()));
    }

    /** TeX breaks lines only at white space, which Chinese does not have. */
    @Override
    public void visit(Text text) {
        out.append(escape(text.getLiteral()).replaceAll("([，。；：])(?=.)", "$1\n"));
    }

    @Override
    public void visit(SoftLineBreak line) {
        out.append('\n');
    }

    @Override
    public void visit(HardLineBreak line) {
        out.append("\\newline\n");
    }

    @Override
    public void visit(CustomNode node) {
        out.append(((Markdown.Formula) node).source);
    }

    private void environment(String name, Node node) {
        around("\\begin{" + name + "}\n", node, "\\end{" + name + "}\n\n");
    }

    private void around(String before, Node node, String after) {
        out.append(before);
        visitChildren(node);
        out.append(after);
    }

    private void verbatim(String code) {
        out.append("\\begin{verbatim}\n")
                .append(code.replace("\\end{verbatim}", "\\end {verbatim}"))
                .append("\\end{verbatim}\n\n");
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            escaped.append(
                    switch (character) {
                        case '#', '$', '%', '&', '_', '{', '}' -> "\\" + character;
                        case '\\' -> "\\textbackslash{}";
                        case '~' -> "\\textasciitilde{}";
                        case '^' -> "\\textasciicircum{}";
                        case '<' -> "\\textless{}";
                        case '>' -> "\\textgreater{}";
                        case '≤' -> "\\ensuremath{\\le}";
                        case '≥' -> "\\ensuremath{\\ge}";
                        case '≠' -> "\\ensuremath{\\ne}";
                        default -> String.valueOf(character);
                    });
        }
        return escaped.toString();
    }
}
