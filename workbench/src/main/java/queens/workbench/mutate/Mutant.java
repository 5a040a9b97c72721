package queens.workbench.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;

import queens.checker.Submission;
import queens.suite.FileTree;
import queens.workbench.source.Edit;

/** A program with one small edit. The edited text is made only when it is asked for. */
public final class Mutant {
    private final Submission original;
    private final String file;
    private final String text;
    private final EditKind kind;
    private final Edit edit;
    private final int number;

    Mutant(Submission original, String file, String text, EditKind kind, Edit edit, int number) {
        this.original = original;
        this.file = file;
        this.text = text;
        this.kind = kind;
        this.edit = edit;
        this.number = number;
    }

    /** Such as {@code sol.cpp:12#37}: the file, the line, and its place among all the program's mutants. */
    public String name() {
        return file + ":" + line() + "#" + number;
    }

    /** The whole program, under {@link #name}. */
    public Submission submission() {
        FileTree.Entry entry = FileTree.Entry.of(file, edit.applyTo(text).getBytes(UTF_8));
        return new Submission(
                name(),
                original.files().stream()
                        .map(each -> each.name().equals(file) ? entry : each)
                        .toList(),
                false);
    }

    public Edit edit() {
        return edit;
    }

    public EditKind kind() {
        return kind;
    }

    public String file() {
        return file;
    }

    /** From 1. */
    public int line() {
        return edit.line();
    }

    /** The whole line as it was, without its line end. */
    public String before() {
        return text.substring(lineStart(), lineEnd());
    }

    /** The whole line with the edit. */
    public String after() {
        return text.substring(lineStart(), edit.start()) + edit.replacement() + text.substring(edit.end(), lineEnd());
    }

    private int lineStart() {
        return text.lastIndexOf('\n', edit.start() - 1) + 1;
    }

    private int lineEnd() {
        int end = text.indexOf('\n', edit.end());
        return end < 0 ? text.length() : end;
    }

    @Override
    public String toString() {
        return name();
    }
}
