package queens.suite.parts;

import java.util.List;
import java.util.Map;

/** How a problem's outputs are compared. */
public sealed interface CheckerSpec {
    /** The same tokens, byte for byte. */
    CheckerSpec TOKENS = new Tokens();

    /** The same lines, but for spaces at their ends and empty lines at the end. */
    CheckerSpec LINES = new Lines(Lines.Slack.LINE_ENDS);

    /** The same as a user asks for it, where no judge's rule binds: padding may follow the encoding of its words. */
    CheckerSpec OWN_LINES = new Lines(Lines.Slack.LINE_ENDS, true);

    /** DMOJ's default: the same tokens on the same lines, but for empty ones. */
    CheckerSpec DMOJ_STANDARD = new Dmoj("standard", Map.of());

    /** An option: a partial score is rounded down to whole points, of which the test has this many. */
    String WHOLE_POINTS = "whole_points";

    /** An option: a testlib program accepts only by starting its standard error with {@code ok}, as Hydro wants. */
    String NEEDS_OK = "needs_ok";

    /** An option: a rejected output earns nothing, since DMOJ then skips the rest of the test's batch. */
    String ENDS_BATCH = "ends_batch";

    /** Whether it is some judge's default, which wants the same tokens and minds how they are laid out. */
    static boolean comparesLines(CheckerSpec spec) {
        return spec instanceof Lines || spec.equals(DMOJ_STANDARD);
    }

    record Tokens() implements CheckerSpec {}

    record Lines(Slack slack, boolean paddedInEitherEncoding) implements CheckerSpec {
        public Lines(Slack slack) {
            this(slack, false);
        }
        /** What may differ, besides the kind of line end and whether the last line has one. */
        public enum Slack {
            LINE_ENDS,
            /** The same, but a line of spaces at the end is not an empty one. */
            HYDRO,
            /** Only white space at the end of the whole output. */
            OUTPUT_END,
            NONE
        }
    }

    /** The ICPC's default validator with flags such as {@code float_tolerance 1e-6}. Without {@code case_sensitive}, case is ignored. */
    record IcpcDefault(List<String> flags) implements CheckerSpec {
        /** Numbers may have this absolute or relative error, and other tokens must be the same. */
        public static IcpcDefault withTolerance(String error) {
            return new IcpcDefault(List.of("case_sensitive", "float_tolerance", error));
        }
    }

    /** One of DMOJ's built-in checkers, such as {@code floats} or {@code sorted}, with its {@code args}. */
    record Dmoj(String name, Map<String, String> options) implements CheckerSpec {}

    /** One of testlib's stock checkers, which a package names without its source: {@code ncmp}, {@code rcmp6} and so on. */
    record Stock(String name) implements CheckerSpec {}

    /** A program of the setter's. {@code options} has what else the package says of it, such as DMOJ's {@code args}. */
    record Custom(Convention convention, SetterProgram program, Map<String, String> options) implements CheckerSpec {}

    /** How a checker gets its files, and gives its verdict. */
    enum Convention {
        TESTLIB,
        ICPC,
        HUSTOJ,
        QDUOJ,
        LEMON,
        SYZOJ,
        /** Hydro's variant of the ICPC's, in which a rejected output may earn points. */
        HYDRO_KATTIS,
        /** A program behind DMOJ's {@code bridged}; the option {@code type} says which kind. */
        DMOJ_BRIDGED,
        /** A Python module with a function {@code check}. */
        DMOJ_PYTHON
    }
}
