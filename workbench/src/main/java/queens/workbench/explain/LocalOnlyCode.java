package queens.workbench.explain;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.Build;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.FileTree;
import queens.support.Message;

/** Recognises what does no harm on a student's own machine, but fails on a judge. */
final class LocalOnlyCode {
    private static final Pattern VOID_MAIN = Pattern.compile("^\\s*void\\s+main\\s*\\(");
    private static final Pattern OPENS_FILE = Pattern.compile(
            "((?<!\\w)(freopen|fopen|open|File|FileReader|FileInputStream)|fstream\\s+\\w+)\\s*\\(\\s*[\"'](?!/dev/)");
    private static final Pattern LEETCODE_CLASS = Pattern.compile("^\\s*+class\\s++Solution(?!\\w)");
    private static final Pattern COMMENT = Pattern.compile("^\\s*(//|#|/?\\*).*");

    private static final Pattern CONDITION = Pattern.compile("^\\s*#\\s*(if|endif)");

    private LocalOnlyCode() {}

    /** In a compiled language such a class does not build, and the compiler's hint says this. */
    static Optional<Explanation> leetCodeClass(Evidence evidence) {
        boolean silent =
                evidence.results().stream().allMatch(result -> result.actual().tokens() == 0);
        String source = silent ? source(evidence.build()) : "";
        return has(source, LEETCODE_CLASS) && !source.contains("print") && !source.contains("write")
                ? Explanation.of(
                        Explanation.Cause.INTENT, Message.of("explain.leetcode.kind"), Message.of("explain.leetcode"))
                : Optional.empty();
    }

    /** If every failure is a crash that came after the right output. */
    static Optional<Explanation> badEnding(Evidence evidence) {
        Build build = evidence.build();
        if (!evidence.failed().stream().allMatch(result -> result.verdict() == Verdict.RE && startsRight(result))) {
            return Optional.empty();
        }
        boolean voidMain = build.languageId().equals("c") && has(source(build), VOID_MAIN);
        return Explanation.of(
                Message.of("explain.ending.kind"),
                voidMain ? Message.of("explain.ending-void-main") : Message.of("explain.ending"));
    }

    /** If the program names a file, and what it prints does not depend on the test. */
    static Optional<Explanation> usesFile(Evidence evidence) {
        boolean ignoresInput = Evidence.distinct(evidence.results(), TestResult::actual) == 1
                && Evidence.distinct(evidence.results(), TestResult::expected) > 1;
        String source = ignoresInput ? source(evidence.build()) : "";
        return has(source, OPENS_FILE) && !source.contains("ONLINE_JUDGE")
                ? Explanation.of(Message.of("explain.file.kind"), Message.of("explain.file"))
                : Optional.empty();
    }

    /** A prompt such as "press any key" may follow the right output. */
    private static boolean startsRight(TestResult result) {
        return result.actual().equals(result.expected())
                || result.actual().start().startsWith(result.expected().start() + " ");
    }

    /** Code under {@code #if} does not count, for it is usually meant for the student's machine alone. */
    private static boolean has(String source, Pattern code) {
        int conditions = 0;
        for (String line : source.lines().filter(text -> text.length() < 1000).toList()) {
            Matcher directive = CONDITION.matcher(line);
            if (directive.lookingAt()) {
                conditions += directive.group(1).equals("if") ? 1 : -1;
            } else if (conditions <= 0
                    && !COMMENT.matcher(line).matches()
                    && code.matcher(line).find()) {
                return true;
            }
        }
        return false;
    }

    private static String source(Build build) {
        return build.sources().isEmpty() ? "" : text(build.sources().get(0));
    }

    static String text(FileTree.Entry source) {
        try {
            return source.content().text();
        } catch (IOException goneSinceItWasBuilt) {
            return "";
        }
    }
}
