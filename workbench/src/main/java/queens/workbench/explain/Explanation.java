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
public record Explanation(Cause cause, Message kind, Message full, Message discreet, List<String> mistakes) {
    /** Where the fault lies, as far as that decides what else is worth trying. */
    public enum Cause {
        /** The program does what it means to do, but that is not what the tests ask. No line of it is wrong. */
        INTENT,
        /** One of the catalogue's mistakes gives all of its outputs. */
        KNOWN_MISTAKE,
        /** Anything that leaves room for a better explanation. */
        OPEN
    }

    /** The same with nothing of any test in it. */
    public Explanation withoutTests() {
        return new Explanation(cause, kind, discreet, discreet, mistakes);
    }

    static Optional<Explanation> of(Cause cause, Message kind, Message text) {
        return of(cause, kind, text, text);
    }

    static Optional<Explanation> of(Cause cause, Message kind, Message text, Message discreet) {
        return Optional.of(new Explanation(cause, kind, text, discreet, List.of()));
    }

    /** For a text that tells only of the program. */
    static Optional<Explanation> of(Message kind, Message text) {
        return of(kind, text, text);
    }

    static Optional<Explanation> of(Message kind, Message text, Message discreet) {
        return of(Cause.OPEN, kind, text, discreet);
    }

    Explanation fitting(List<String> names) {
        return new Explanation(cause, kind, full, discreet, names);
    }
}
