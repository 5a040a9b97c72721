package queens.suite.format.judges;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.parts.Part;
import queens.suite.parts.StatementFile;

/** The statements of a Polygon package. */
final class PolygonStatements {
    private static final List<String> SECTIONS = List.of("legend", "input", "output", "scoring", "notes");
    private static final List<String> ENGLISH = List.of("", "Input", "Output", "Scoring", "Notes");
    private static final List<String> CHINESE = List.of("", "输入格式", "输出格式", "评分方式", "提示");

    private PolygonStatements() {}

    /** The whole LaTeX file needs Polygon's own style, so the sections are joined instead where the package has them. */
    static void read(Layout layout, Element problem) throws IOException {
        for (Element statement : problem.select("> statements > statement")) {
            Optional<FileTree.Entry> file = layout.file(statement.attr("path"));
            if (file.isEmpty()) {
                continue;
            }
            String language = statement.attr("language");
            StatementFile.Format format = switch (statement.attr("type")) {
                case "application/pdf" -> StatementFile.Format.PDF;
                case "text/html" -> StatementFile.Format.HTML;
                default -> StatementFile.Format.LATEX;
            };
            String joined = format == StatementFile.Format.LATEX ? joined(layout, language) : "";
            Content content = file.get().content();
            layout.parts()
                    .statements
                    .add(new StatementFile(
                            code(language),
                            format,
                            joined.isEmpty() ? content : layout.origins().edited(content, Content.of(joined))));
        }
    }

    private static String joined(Layout layout, String language) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < SECTIONS.size(); i++) {
            Optional<FileTree.Entry> section =
                    layout.file("statement-sections/" + language + "/" + SECTIONS.get(i) + ".tex");
            if (section.isPresent()) {
                String heading = (language.equals("chinese") ? CHINESE : ENGLISH).get(i);
                text.append(heading.isEmpty() ? "" : "\\section*{" + heading + "}\n")
                        .append(section.get().content().text().strip())
                        .append("\n\n");
                layout.origins().addFile(Part.STATEMENT, section.get().content());
            }
        }
        return text.toString();
    }

    /** Polygon names a language by its English word. */
    private static String code(String language) {
        return Stream.of(Locale.getISOLanguages())
                .filter(code -> Locale.forLanguageTag(code)
                        .getDisplayLanguage(Locale.ENGLISH)
                        .equalsIgnoreCase(language))
                .findFirst()
                .orElse("");
    }
}
