package queens.workbench.explain;

import java.util.List;
import java.util.Optional;
import queens.support.Message;

/**
 * Why a program fails.
 *
 * @param kind a short phrase that is the same for everyone with this fault, to group a class by
 * @param full the whole explanation, on one line
 * @param discreet the explanation with nothing of any test in it: no size, answer or output
 * @param mistakes the names of the catalogue's mistakes that fit all of its outputs
 */
public record Explanation(Message kind, Message full, Message discreet, List<String> mistakes) {

    /** For a text that tells only of the program. */
    static Optional<Explanation> of(Message kind, Message text) {
        return of(kind, text, text);
    }

    static Optional<Explanation> of(Message kind, Message text, Message discreet) {
        return Optional.of(new Explanation(kind, text, discreet, List.of()));
    }

    Explanation fitting(List<String> names) {
        return new Explanation(kind, full, discreet, names);
    }
}
