package queens.workbench.explain;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.checker.Build;
import queens.checker.TestResult;
import queens.checker.Verdict;

/** Recognises what does no harm on a student's own machine, but fails on a judge. */
final class Habits {
    private static final Pattern VOID_MAIN = Pattern.compile("^\\s*void\\s+main\\s*\\(");
    private static final Pattern OPENS_FILE = Pattern.compile(
            "(\\b(freopen|fopen|open|File|FileReader|FileInputStream)|fstream\\s+\\w+)\\s*\\(\\s*[\"'](?!/dev/)");
    private static final Pattern COMMENT = Pattern.compile("\\s*(//|#|/?\\*).*");

    private Habits() {}

    /** If every failure is a crash that came after the right output. */
    static Optional<Explanation> badEnding(Build build, List<TestResult> failed) {
        if (!failed.stream()
                .allMatch(result ->
                        result.verdict() == Verdict.RE && result.actual().equals(result.expected()))) {
            return Optional.empty();
        }
        String advice = build.languageId().equals("c") && has(source(build), VOID_MAIN)
                ? "void main leaves its exit status to chance, so write int main and return 0"
                : "it must end with status 0, and not wait for a key or for more input";
        return Optional.of(
                Explanation.of("fails after the right output", "it prints the right output and then fails: " + advice));
    }

    /** If the program names a file, and what it prints does not depend on the test. */
    static Optional<Explanation> usesFile(Build build, List<TestResult> results) {
        boolean ignoresInput =
                results.stream().map(TestResult::actual).distinct().count() == 1
                        && results.stream().map(TestResult::expected).distinct().count() > 1;
        String source = ignoresInput ? source(build) : "";
        return has(source, OPENS_FILE) && !source.contains("ONLINE_JUDGE")
                ? Optional.of(Explanation.of(
                        "opens a file",
                        "likely cause: it opens a file, but must read standard input and print to standard output"))
                : Optional.empty();
    }

    private static boolean has(String source, Pattern code) {
        return source.lines()
                .anyMatch(line -> line.length() < 1000
                        && !COMMENT.matcher(line).matches()
                        && code.matcher(line).find());
    }

    private static String source(Build build) {
        try {
            return build.sources().isEmpty()
                    ? ""
                    : build.sources().get(0).content().text();
        } catch (IOException goneSinceItWasBuilt) {
            return "";
        }
    }
}
