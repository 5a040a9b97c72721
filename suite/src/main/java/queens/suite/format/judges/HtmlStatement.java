package queens.suite.format.judges;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.format.Layout;
import queens.suite.parts.Part;
import queens.suite.parts.StatementFile;

/** Joins the fields in which FPS and QDUOJ keep a statement. */
final class HtmlStatement {
    private static final List<String> ENGLISH = List.of("", "Input", "Output", "Notes");
    private static final List<String> CHINESE = List.of("", "输入格式", "输出格式", "提示");

    private HtmlStatement() {}

    /** {@code keys} name the description, the input, the output and the hint. The headings are in the text's own language. */
    static void add(Layout layout, UnaryOperator<String> field, String... keys) {
        List<String> texts = Stream.of(keys).map(field).map(String::strip).toList();
        if (texts.stream().allMatch(String::isEmpty)) {
            return;
        }
        boolean chinese = String.join("", texts).codePoints().anyMatch(Character::isIdeographic);
        boolean markdown = texts.stream().anyMatch(text -> text.contains("[md]"));
        StringBuilder statement = new StringBuilder();
        for (int i = 0; i < texts.size(); i++) {
            String heading = (chinese ? CHINESE : ENGLISH).get(i);
            if (!texts.get(i).isEmpty()) {
                statement
                        .append(
                                heading.isEmpty()
                                        ? ""
                                        : markdown ? "## " + heading + "\n\n" : "<h2>" + heading + "</h2>\n")
                        .append(texts.get(i).replace("[md]", "").replace("[/md]", ""))
                        .append("\n\n");
            }
        }
        layout.parts()
                .statements
                .add(new StatementFile(
                        "",
                        markdown ? StatementFile.Format.MARKDOWN : StatementFile.Format.HTML,
                        Content.of(statement.toString())));
        layout.origins().addKeys(Part.STATEMENT, keys);
    }
}
