package queens.suite.parts;

import java.util.Map;

/**
 * The setter's program that a submission talks with.
 *
 * @param options what else the package says of it, as for a {@linkplain CheckerSpec.Custom checker}
 */
public record Interaction(Style style, SetterProgram program, Map<String, String> options) {
    /** How it is run, how its verdict is read, and whose failure counts when both sides fail. */
    public enum Style {
        /** {@code interactor INPUT TOUT ANSWER}. If it accepts, the problem's checker reads TOUT. */
        TESTLIB,
        /** The same with no checker, and the submission's failure always comes first. */
        HYDRO,
        /** It is the output validator. A test whose checker is an ICPC program has that one's arguments and points. */
        ICPC,
        /** The option {@code type} says which kind, as for a bridged checker. It is each test's checker too, with that test's points. */
        DMOJ
    }
}
