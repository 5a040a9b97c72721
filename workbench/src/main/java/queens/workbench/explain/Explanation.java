package queens.workbench.explain;

import java.util.List;

/**
 * Why a program fails.
 *
 * @param label a short phrase that is the same for everyone with this fault, to group a class by
 * @param text the whole explanation, on one line
 * @param mistakes the names of the catalogue's mistakes that fit all of its outputs
 */
public record Explanation(String label, String text, List<String> mistakes) {
    static Explanation of(String label, String text) {
        return new Explanation(label, text, List.of());
    }
}
