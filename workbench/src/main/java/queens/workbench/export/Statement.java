package queens.workbench.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import queens.suite.SuiteInfo;
import queens.workbench.BuiltIn;

/**
 * A problem's statement in one language, from {@code statements/}: a title, then three headed sections of plain
 * paragraphs. That text has no character that HTML, Markdown or LaTeX would need escaped.
 */
record Statement(String title, List<Section> sections, String sampleHeading) {
    private static final String BOARD_ONLY = "[with a board] ";

    record Section(String heading, List<String> paragraphs) {
        String html() {
            return paragraphs.stream()
                    .map(paragraph -> "<p>" + paragraph + "</p>")
                    .collect(Collectors.joining("\n"));
        }
    }

    static Statement of(SuiteInfo info, String language, boolean boardMayFollow) {
        String text = BuiltIn.text("export/statements/" + info.problem() + "." + language + ".txt")
                .replace("{max_n}", "" + info.maxSize());
        List<String> parts = List.of(text.split("\n## ", -1));
        List<Section> sections = new ArrayList<>();
        for (String part : parts.subList(1, parts.size() - 1)) {
            List<String> lines = part.lines()
                    .filter(line -> !line.isBlank() && (boardMayFollow || !line.startsWith(BOARD_ONLY)))
                    .map(line -> line.replace(BOARD_ONLY, ""))
                    .toList();
            sections.add(new Section(lines.get(0), lines.subList(1, lines.size())));
        }
        return new Statement(
                parts.get(0).strip(), sections, parts.get(parts.size() - 1).strip());
    }

    /** Hydro shows code blocks that are tagged input1 and output1 as a sample. */
    String markdown(List<Parcel.Test> samples, boolean tagged) {
        List<String> blocks = new ArrayList<>();
        for (Section section : sections) {
            blocks.add("## " + section.heading());
            blocks.addAll(section.paragraphs());
        }
        for (int i = 1; i <= samples.size(); i++) {
            if (!tagged) {
                blocks.add("## " + sampleHeading + " " + i);
            }
            blocks.add("```" + (tagged ? "input" + i : "") + "\n"
                    + samples.get(i - 1).input() + "```");
            blocks.add("```" + (tagged ? "output" + i : "") + "\n"
                    + samples.get(i - 1).answer() + "```");
        }
        return String.join("\n\n", blocks) + "\n";
    }

    String html(List<Parcel.Test> samples) {
        StringBuilder html = new StringBuilder("<h1>" + title + "</h1>\n");
        sections.forEach(section -> html.append("<h2>")
                .append(section.heading())
                .append("</h2>\n")
                .append(section.html())
                .append('\n'));
        for (int i = 0; i < samples.size(); i++) {
            html.append("<h2>" + sampleHeading + " " + (i + 1) + "</h2>\n<pre>"
                    + samples.get(i).input() + "</pre>\n<pre>" + samples.get(i).answer() + "</pre>\n");
        }
        return html.toString();
    }

    /** The sections alone; the judge adds the samples. */
    String latex(UnaryOperator<String> heading, boolean headFirstSection) {
        List<String> blocks = new ArrayList<>();
        for (Section section : sections) {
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
        return parcel.chinese.sections().get(section).html() + "\n"
                + parcel.english.sections().get(section).html();
    }
}
