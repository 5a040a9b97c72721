package queens.workbench.fix;

import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.explain.Finding;
import queens.workbench.source.Edit;

/**
 * An edit that made a program pass everything that it was tried on.
 *
 * @param before the line as it is; empty if the edit adds a line below {@code line}
 * @param after the line with the edit; empty if the edit removes it
 */
public record Fix(String file, int line, String before, String after) {
    private static final int SHOWN = 300;

    static Fix of(String file, String text, Edit edit) {
        int start = text.lastIndexOf('\n', edit.start() - 1) + 1;
        int lineEnd = text.indexOf('\n', edit.end());
        int end = lineEnd < 0 ? text.length() : lineEnd;
        if (edit.replacement().startsWith("\n")) {
            return new Fix(
                    file, edit.line(), "", Excerpt.block(edit.replacement().substring(1), SHOWN));
        }
        String after = text.substring(start, edit.start()) + edit.replacement() + text.substring(edit.end(), end);
        return new Fix(
                file,
                edit.line(),
                Excerpt.block(text.substring(start, end), SHOWN),
                after.isBlank() ? "" : Excerpt.block(after, SHOWN));
    }

    /** With the diff as its code. */
    public Finding asFinding() {
        Message what = before.isEmpty()
                ? Message.of("fix.add", line)
                : after.isEmpty() ? Message.of("fix.remove", line) : Message.of("fix.change", line);
        return new Finding(
                file,
                line,
                ((before.isEmpty() ? "" : "- " + before + "\n") + (after.isEmpty() ? "" : "+ " + after))
                        .stripTrailing(),
                Message.of("fix.kind"),
                what,
                "");
    }
}
