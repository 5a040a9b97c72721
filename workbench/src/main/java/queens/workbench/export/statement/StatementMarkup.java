package queens.workbench.export.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import queens.problem.Statement;

/** A built-in statement in one language. */
record StatementMarkup(Statement statement) {
    String title() {
        return statement.title();
    }

    private static String html(Statement.Section section) {
        return section.paragraphs().stream()
                .map(paragraph -> "<p>" + paragraph + "</p>")
                .collect(Collectors.joining("\n"));
    }

    /** Hydro shows code blocks that are tagged input1 and output1 as a sample. */
    String markdown(List<Sample> samples, boolean tagged) {
        List<String> blocks = new ArrayList<>();
        for (Statement.Section section : statement.sections()) {
            blocks.add("## " + section.heading());
            blocks.addAll(section.paragraphs());
        }
        blocks.addAll(Sample.markdown(samples, statement.sampleHeading(), tagged));
        return String.join("\n\n", blocks) + "\n";
    }

    String html(List<Sample> samples) {
        StringBuilder html = new StringBuilder("<h1>" + title() + "</h1>\n");
        statement
                .sections()
                .forEach(section -> html.append("<h2>")
                        .append(section.heading())
                        .append("</h2>\n")
                        .append(html(section))
                        .append('\n'));
        return html + Sample.html(samples, statement.sampleHeading());
    }

    /** The sections alone; the judge adds the samples. */
    String latex(UnaryOperator<String> heading, boolean headFirstSection) {
        List<String> blocks = new ArrayList<>();
        for (Statement.Section section : statement.sections()) {
            if (headFirstSection || !blocks.isEmpty()) {
                blocks.add(heading.apply(section.heading()));
            }
            for (String paragraph : section.paragraphs()) {
                // TeX breaks lines only at white space, which Chinese does not have.
                blocks.add(paragraph
                        .replaceAll("1 ≤ n ≤ (\\d+)", "\\$1 \\\\le n \\\\le $1\\$")
                        .replace("n × n", "$n \\times n$")
                        .replaceAll("([，。；：])(?=.)", "$1\n"));
            }
        }
        return "\n" + String.join("\n\n", blocks) + "\n";
    }

    String sectionHtml(int section) {
        return html(statement.sections().get(section));
    }
}
