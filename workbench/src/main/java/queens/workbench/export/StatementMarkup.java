package queens.workbench.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import queens.problem.Statement;

/** A statement in the markup that each judge wants. */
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
    String markdown(List<Parcel.Test> samples, boolean tagged) {
        List<String> blocks = new ArrayList<>();
        for (Statement.Section section : statement.sections()) {
            blocks.add("## " + section.heading());
            blocks.addAll(section.paragraphs());
        }
        for (int i = 1; i <= samples.size(); i++) {
            if (!tagged) {
                blocks.add("## " + statement.sampleHeading() + " " + i);
            }
            blocks.add("```" + (tagged ? "input" + i : "") + "\n"
                    + samples.get(i - 1).input() + "```");
            blocks.add("```" + (tagged ? "output" + i : "") + "\n"
                    + samples.get(i - 1).answer() + "```");
        }
        return String.join("\n\n", blocks) + "\n";
    }

    String html(List<Parcel.Test> samples) {
        StringBuilder html = new StringBuilder("<h1>" + title() + "</h1>\n");
        statement
                .sections()
                .forEach(section -> html.append("<h2>")
                        .append(section.heading())
                        .append("</h2>\n")
                        .append(html(section))
                        .append('\n'));
        for (int i = 0; i < samples.size(); i++) {
            html.append("<h2>" + statement.sampleHeading() + " " + (i + 1) + "</h2>\n<pre>"
                    + samples.get(i).input() + "</pre>\n<pre>" + samples.get(i).answer() + "</pre>\n");
        }
        return html.toString();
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

    /** One section in both languages, for a judge that has a field for each section and none for the language. */
    static String bilingualHtml(Parcel parcel, int section) {
        return html(parcel.chinese.statement.sections().get(section)) + "\n"
                + html(parcel.english.statement.sections().get(section));
    }
}
