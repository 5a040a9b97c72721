package queens.workbench.export.statement;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.spec.Spec;
import queens.spec.notation.SpecText;
import queens.suite.Content;
import queens.suite.parts.StatementFile;
import queens.suite.parts.StatementFile.Format;

/** Gives a statement the Input and the Constraints section that it lacks, from a spec. */
final class SpecSections {
    private static final String INPUT =
            "(?:the )?input(?: (?:format|specification|description|data|and output))?s?|输入(?:输出)?(?:格式|描述|说明|形式|数据)?";
    private static final String OUTPUT =
            "(?:the )?output(?: (?:format|specification|description|data))?s?|输出(?:格式|描述|说明|形式|数据)?";
    private static final String CONSTRAINTS =
            "(?:input |data )?(?:constraints?|limits|ranges?)(?: and \\w++)?|(?:数据(?:范围|规模|约定|限制)|评测用例规模|约束|限制)(?:条件|[与及和]\\p{IsHan}{2})?";
    /** "Note:" and "Example:" also start paragraphs of the story. */
    private static final String NO_TEXT_AFTER = "(?![*_]*+[:：](?:[*_}]|</\\w++>)*+\\h*+\\S)";

    private static final String SAMPLES =
            "(?:(?:samples?|examples?)(?: (?:input|tests?|cases?))?|(?:输入(?:输出)?)?(?:样例|示例)(?:输入)?)(?: ?#?\\d++)?"
                    + NO_TEXT_AFTER;
    private static final String REMARKS = "(?:notes?|hints?|scoring|subtasks|提示|说明(?:/提示)?|子任务)" + NO_TEXT_AFTER;

    private SpecSections() {}

    /** A PDF stays as it is. Each section goes before the first of those that usually follow it. */
    static StatementFile addedTo(StatementFile file, boolean chinese, Spec spec) throws IOException {
        Format format = file.format();
        if (format == Format.PDF) {
            return file;
        }
        String written = file.content().text();
        String text = written;
        // A sample's parts may be called Input and Output too.
        if (headingAt(text, format, INPUT) >= headingAt(text, format, SAMPLES)) {
            text = inserted(
                    text, format, input(spec, chinese), String.join("|", OUTPUT, CONSTRAINTS, SAMPLES, REMARKS));
        }
        if (headingAt(text, format, CONSTRAINTS) == text.length()) {
            text = inserted(text, format, constraints(spec, chinese), SAMPLES + "|" + REMARKS);
        }
        return text.equals(written) ? file : new StatementFile(file.language(), format, Content.of(text));
    }

    private static String input(Spec spec, boolean chinese) {
        return (chinese ? "## 输入格式\n\n" : "## Input\n\n")
                + Sample.fenced("", String.join("\n", spec.text.layoutLines())) + "\n";
    }

    private static String constraints(Spec spec, boolean chinese) {
        StringBuilder section = new StringBuilder(chinese ? "## 数据范围\n\n" : "## Constraints\n\n");
        spec.text.constraintLines().forEach(line -> section.append("- " + code(line) + "\n"));
        int number = 0;
        for (SpecText.Subtask subtask : spec.text.subtasks()) {
            String label = chinese
                    ? "- 子任务 %s（%s 分）："
                    : subtask.points() == 1 ? "- Subtask %s (%s point): " : "- Subtask %s (%s points): ";
            String none = chinese ? "无额外限制" : "no further constraints";
            section.append(label.formatted(++number, subtask.points()))
                    .append(
                            subtask.constraintLines().isEmpty()
                                    ? none
                                    : subtask.constraintLines().stream()
                                            .map(SpecSections::code)
                                            .collect(Collectors.joining(chinese ? "；" : "; ")))
                    .append('\n');
        }
        return section.toString();
    }

    private static String code(String text) {
        String ticks = "`";
        while (text.contains(ticks)) {
            ticks += "`";
        }
        return ticks.length() == 1 ? ticks + text + ticks : ticks + " " + text + " " + ticks;
    }

    private static String inserted(String text, Format format, String markdown, String followers) {
        String section = switch (format) {
            case HTML -> new Markdown(markdown).html();
            case LATEX -> Latex.of(new Markdown(markdown));
            default -> markdown;
        };
        String end = switch (format) {
            case HTML -> "(?i)</body>|</html>";
            case LATEX -> "\\\\end\\{(?:problem|document)}|\\\\endgroup\\s*+\\z";
            default -> "(?m)^```input1";
        };
        int at = Math.min(headingAt(text, format, followers), first(end, text));
        return text.substring(0, at).stripTrailing() + "\n\n" + section.strip() + "\n\n" + text.substring(at);
    }

    /** Where the first heading with one of these names starts; else the text's length. */
    private static int headingAt(String text, Format format, String names) {
        String heading = switch (format) {
            case HTML -> "(?:<(?:h[1-6]|div|p|b|strong|span)\\b[^<>]{0,200}+>\\s{0,99}+){1,4}+【?(?:%1$s)】?[:：]?\\s*+</";
            // Polygon's statements have commands such as \InputFile.
            case LATEX ->
                "\\\\(?:(?:sub){0,2}section|paragraph|textbf|begin)\\*?\\h?\\{【?(?:%1$s)】?[:：]?}|\\\\(?=(?-i:[A-Z]))(?:%1$s)(?:File)?(?![a-z])";
            default -> "^[\\h#*_【]*+(?:%1$s)[\\h#*_】]*+(?:$|[:：])";
        };
        return first("(?im)" + heading.formatted(names), text);
    }

    private static int first(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        return matcher.find() ? matcher.start() : text.length();
    }
}
