package queens.workbench.export.statement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import queens.problem.Packaging;
import queens.problem.Statement;
import queens.suite.Content;
import queens.support.Message;
import queens.workbench.BuiltIn;

/** The statement of a built-in problem, in Chinese and English. */
public final class BuiltInStatement implements PackageStatement {
    private final Statement english;
    private final Statement chinese;

    public BuiltInStatement(Packaging packaging) {
        english = packaging.english();
        chinese = packaging.chinese();
    }

    @Override
    public String title() {
        return chinese.title() + " / " + english.title();
    }

    @Override
    public String englishTitle() {
        return english.title();
    }

    @Override
    public Map<String, String> markdown(List<Sample> samples, boolean tagged, Consumer<Message> warn) {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("zh", markdownOf(chinese, samples, tagged));
        texts.put("en", markdownOf(english, samples, tagged));
        return texts;
    }

    @Override
    public List<String> htmlFields(Consumer<Message> warn) {
        return IntStream.range(0, 3)
                .mapToObj(section -> new Markdown(body(chinese.sections().get(section)) + "\n\n"
                                + body(english.sections().get(section)))
                        .html()
                        .strip())
                .toList();
    }

    @Override
    public Map<String, Content> page(List<Sample> samples, Consumer<Message> warn) {
        return Map.of(
                "problem.html",
                Content.of("<!DOCTYPE html>\n<meta charset=\"UTF-8\">\n<title>" + title() + "</title>\n"
                        + html(chinese, samples) + "<hr>\n" + html(english, samples)));
    }

    /** One file for both languages: the format has one name, and BAPCtools wants a name for each statement file. */
    @Override
    public Map<String, Content> icpcFiles(Consumer<Message> warn) {
        return Map.of(
                "problem.en.tex",
                Content.of(BuiltIn.text("export/problem.tex")
                        .replace("@title@", english.title())
                        .replace("@english@", latex(english, heading -> "\\section*{" + heading + "}", false))
                        .replace(
                                "@chinese@",
                                latex(chinese, heading -> "\\bigskip\\noindent\\textbf{" + heading + "}", true))));
    }

    private static String body(Statement.Section section) {
        return String.join("\n\n", section.paragraphs());
    }

    private static String markdownOf(Statement statement, List<Sample> samples, boolean tagged) {
        List<String> blocks = new ArrayList<>();
        statement.sections().forEach(section -> blocks.add("## " + section.heading() + "\n\n" + body(section)));
        blocks.addAll(Sample.markdown(samples, statement.sampleHeading(), tagged));
        return String.join("\n\n", blocks) + "\n";
    }

    private static String html(Statement statement, List<Sample> samples) {
        return new Markdown("# " + statement.title() + "\n" + markdownOf(statement, List.of(), false)).html()
                + Sample.html(samples, statement.sampleHeading());
    }

    /** The sections alone; the judge adds the samples. */
    private static String latex(Statement statement, UnaryOperator<String> heading, boolean headFirstSection) {
        List<String> blocks = new ArrayList<>();
        for (Statement.Section section : statement.sections()) {
            if (headFirstSection || !blocks.isEmpty()) {
                blocks.add(heading.apply(section.heading()));
            }
            // TeX breaks lines only at white space, which Chinese does not have.
            blocks.add(body(section)
                    .replaceAll("1 ≤ n ≤ (\\d+)", "\\$1 \\\\le n \\\\le $1\\$")
                    .replace("n × n", "$n \\times n$")
                    .replaceAll("([，。；：])(?=.)", "$1\n"));
        }
        return "\n" + String.join("\n\n", blocks) + "\n";
    }
}
