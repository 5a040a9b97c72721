package queens.workbench.explain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.compare.Mismatch;
import queens.checker.compare.Window;
import queens.problem.ProblemInput;
import queens.support.Message;

/**
 * What is shown of one failed test, on a terminal or a page.
 *
 * @param input the input's lines around the first wrong answer, if it is plain which they are
 */
public record FailureTexts(TestResult result, Optional<Window> input) {
    /** An input of at most this many lines is better shown whole. */
    private static final int SHORT_INPUT = 12;

    public static FailureTexts of(TestResult result, ProblemInput input) {
        return new FailureTexts(result, result.mismatch().flatMap(mismatch -> around(mismatch, input)));
    }

    /** For an input that is itself the finding, and may be copied: a part stands for it only if it is too long to show. */
    public static FailureTexts ofCounterexample(TestResult result, ProblemInput input) {
        FailureTexts texts = of(result, input);
        return new FailureTexts(
                result,
                texts.input.filter(
                        part -> part.totalLines() > input.text().lines().count()
                                || input.text().endsWith("...\n")));
    }

    private static Optional<Window> around(Mismatch mismatch, ProblemInput input) {
        OptionalInt wrong =
                mismatch.inStep() ? mismatch.expected().orElseThrow().markedLine() : OptionalInt.empty();
        if (wrong.isEmpty()) {
            return Optional.empty();
        }
        try {
            byte[] bytes = input.content().withoutEditorMarks();
            return QueryLines.behind(bytes, mismatch.expected().orElseThrow().totalLines(), wrong.getAsInt()).stream()
                    .mapToObj(line -> Window.aroundLine(bytes, line))
                    .filter(window -> window.totalLines() > SHORT_INPUT)
                    .findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Present if the answer and the output are shown by lines. If not, {@link #expected} and {@link #printed} have them. */
    public Optional<Mismatch> windows() {
        return result.mismatch().filter(mismatch -> !mismatch.isShort());
    }

    /** On one line, and empty for nothing. */
    public String expected() {
        return oneLine(Mismatch::expected, result.expected());
    }

    public String printed() {
        return oneLine(Mismatch::printed, result.actual());
    }

    /** Whether {@link #printed} is only the output's start. */
    public boolean isCut() {
        return result.mismatch().isEmpty() && result.actual().start().endsWith("...");
    }

    private String oneLine(Function<Mismatch, Optional<Window>> side, Output summary) {
        return result.mismatch()
                .filter(Mismatch::isShort)
                .flatMap(side)
                .map(window -> window.text().strip())
                .orElse(summary.start());
    }

    /** A sentence each. With {@code options}, one may name the option that would accept the output. */
    public List<Message> remarks(boolean options) {
        return result.mismatch().map(mismatch -> mismatch.remarks(options)).orElse(List.of());
    }
}
