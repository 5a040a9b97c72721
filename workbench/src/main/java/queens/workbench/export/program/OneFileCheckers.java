package queens.workbench.export.program;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.CheckerSpec.Convention;
import queens.support.Message;

/** The checker for the judges that store one text in C or C++. Each method gives nothing if their usual comparison will do. */
public final class OneFileCheckers {
    /** The GNU C library hands a constructor the same array that main gets. */
    private static final String SWAP_IN_C = """
/* Added by queens: this judge passes the answer before the output, and the checker below wants them the other way. */
__attribute__((constructor)) static void queens_swap_files(int argc, char **argv) {
    if (argc > 3) {
        char *answer = argv[2];
        argv[2] = argv[3];
        argv[3] = answer;
    }
}
""";

    private static final String SWAP_IN_PYTHON = """
# Added by queens: this judge passes the answer before the output, and the checker below wants them the other way.
import sys; sys.argv[2:4] = sys.argv[3], sys.argv[2]
""";

    private OneFileCheckers() {}

    /** A checker's text, and its language as these judges name it. */
    public record Source(String language, String code) {}

    /** HUSTOJ's {@code spj}. Its {@code tpj} is meant for testlib, but the order of its files differs between versions. */
    public static Optional<Source> fps(PortableChecker checker, Consumer<Message> warn) throws IOException {
        if (needsNone(checker)) {
            return Optional.empty();
        }
        PortableChecker.Program program = checker.program();
        checker.requireConvention(program, Convention.TESTLIB, Convention.HUSTOJ);
        checker.require(!program.givesPartialScores(), Message.of("export.why-partial"));
        String text = checker.oneFile(program, true, "c", "cpp");
        warn.accept(Message.of("export.fps-checker"));
        return source(
                program, program.convention() == Convention.TESTLIB ? withFilesSwapped(text, program.source()) : text);
    }

    public static Optional<Source> qduoj(PortableChecker checker, Consumer<Message> warn) throws IOException {
        if (checker.spec.equals(new CheckerSpec.Lines(CheckerSpec.Lines.Slack.OUTPUT_END))) {
            return Optional.empty();
        }
        if (needsNone(checker)) {
            if (checker.answers.severalLines()) {
                warn.accept(Message.of("export.qduoj-line-ends"));
            }
            return Optional.empty();
        }
        checker.require(
                !checker.isTokens() && Comparisons.layoutProgram(checker.spec).isEmpty(),
                Message.of("export.why-lines-only"));
        PortableChecker.Program program = checker.program();
        checker.require(program.convention() == Convention.QDUOJ, Message.of("export.why-no-answer"));
        return source(program, checker.oneFile(program, true, "c", "cpp"));
    }

    public static Optional<Source> luogu(PortableChecker checker, Consumer<Message> warn) throws IOException {
        if (needsNone(checker)) {
            return Optional.empty();
        }
        PortableChecker.Program program = checker.program();
        checker.requireConvention(program, Convention.TESTLIB);
        checker.requireShares(program);
        String text = checker.oneFile(program, true, "c", "cpp");
        if (program.source().language().equals("c")) {
            warn.accept(Message.of("export.luogu-c"));
        }
        warn.accept(Message.of("export.luogu-tag"));
        if (!program.source().usesTestlib()) {
            warn.accept(Message.of("export.luogu-testlib"));
        }
        return source(program, text);
    }

    /** Makes a checker that follows testlib's convention take its files in HUSTOJ's order. */
    static String withFilesSwapped(String text, ProgramSource source) {
        if (source.isCOrCpp()) {
            return SWAP_IN_C + text;
        }
        // Python allows no statement before these imports.
        int future = text.lastIndexOf("from __future__ import");
        int at = future < 0 ? 0 : text.indexOf('\n', future) + 1;
        return text.substring(0, at) + SWAP_IN_PYTHON + text.substring(at);
    }

    private static Optional<Source> source(PortableChecker.Program program, String text) {
        return Optional.of(
                new Source(PortableChecker.languageName(program.source().language()), text));
    }

    /** A checker is work by hand on these judges, so none is sent just to forgive white space before one word. */
    private static boolean needsNone(PortableChecker checker) {
        return checker.fitsLines() || checker.isOneWord();
    }
}
