package queens.workbench.export.statement;

import java.util.ArrayList;
import java.util.List;

/** A sample as a statement shows it. */
public record Sample(String input, String answer) {
    /** Hydro shows code blocks that are tagged input1 and output1 as a sample. */
    static List<String> markdown(List<Sample> samples, String heading, boolean tagged) {
        List<String> blocks = new ArrayList<>();
        for (int i = 1; i <= samples.size(); i++) {
            if (!tagged) {
                blocks.add("## " + heading + " " + i);
            }
            blocks.add(fenced(tagged ? "input" + i : "", samples.get(i - 1).input()));
            blocks.add(fenced(tagged ? "output" + i : "", samples.get(i - 1).answer()));
        }
        return blocks;
    }

    static String html(List<Sample> samples, String heading) {
        StringBuilder html = new StringBuilder();
        for (int i = 0; i < samples.size(); i++) {
            html.append("<h2>" + heading + " " + (i + 1) + "</h2>\n<pre>"
                    + Markdown.escapeHtml(samples.get(i).input()) + "</pre>\n<pre>"
                    + Markdown.escapeHtml(samples.get(i).answer()) + "</pre>\n");
        }
        return html.toString();
    }

    static String fenced(String tag, String text) {
        String fence = "```";
        while (text.contains(fence)) {
            fence += fence;
        }
        return fence + tag + "\n" + text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + fence;
    }
}
