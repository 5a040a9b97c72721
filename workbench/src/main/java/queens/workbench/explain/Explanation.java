package queens.workbench.explain;

import java.util.List;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * Why a program fails.
 *
 * @param kind a short phrase that is the same for everyone with this fault, to group a class by
 * @param full the whole explanation, on one line
 * @param discreet the explanation with nothing of any test in it: no size, answer or output
 * @param mistakes the names of the catalogue's mistakes that fit all of its outputs
 */
public record Explanation(Message kind, Message full, Message discreet, List<String> mistakes) {
    /** The text may tell of a test, so only the label is taken to be discreet. */
    public Explanation(String label, String text, List<String> mistakes) {
        this(Messages.text(label), Messages.text(text), Messages.text(label), mistakes);
    }

    /** {@link #kind} in English. */
    public String label() {
        return kind.toString();
    }

    /** {@link #full} in English. */
    public String text() {
        return full.toString();
    }

    static Explanation of(String label, String text) {
        return of(label, text, text);
    }

    static Explanation of(String label, String text, String discreetText) {
        return new Explanation(Messages.text(label), Messages.text(text), Messages.text(discreetText), List.of());
    }

    Explanation fitting(List<String> names) {
        return new Explanation(kind, full, discreet, names);
    }
}
