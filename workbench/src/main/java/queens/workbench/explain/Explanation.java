package queens.workbench.explain;

import java.util.List;

/**
 * Why a program fails.
 *
 * @param label a short phrase that is the same for everyone with this fault, to group a class by
 * @param text the whole explanation, on one line
 * @param mistakes the names of the catalogue's mistakes that fit all of its outputs
 * @param discreetText the explanation with nothing of any test in it: no size, answer or output
 */
public record Explanation(String label, String text, List<String> mistakes, String discreetText) {
    /** For a text that may tell of a test, so that only the label is discreet. */
    public Explanation(String label, String text, List<String> mistakes) {
        this(label, text, mistakes, label);
    }

    /** For a text that tells only of the program. */
    static Explanation of(String label, String text) {
        return of(label, text, text);
    }

    static Explanation of(String label, String text, String discreetText) {
        return new Explanation(label, text, List.of(), discreetText);
    }

    Explanation fitting(List<String> names) {
        return new Explanation(label, text, names, discreetText);
    }
}
