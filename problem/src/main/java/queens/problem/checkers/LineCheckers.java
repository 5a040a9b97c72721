package queens.problem.checkers;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Difference;
import queens.checker.compare.Drawings;
import queens.checker.compare.LineCursor;
import queens.checker.compare.TokenCursor;
import queens.suite.parts.CheckerSpec;
import queens.support.Message;

/** The judges' default comparisons of lines. They differ only in the white space that they forgive. */
final class LineCheckers {
    private LineCheckers() {}

    static Comparison of(CheckerSpec.Lines.Slack slack) {
        Comparison spacing = switch (slack) {
            case LINE_ENDS -> (input, answer, output) -> Comparison.Outcome.ACCEPTED;
            case HYDRO -> (input, answer, output) -> sameCount(answer, output, LineCheckers::lastNotEmpty);
            case OUTPUT_END -> (input, answer, output) -> sameLines(stripped(answer), stripped(output));
            case NONE -> (input, answer, output) -> sameLines(answer, output);
        };
        return (input, answer, output) -> {
            Comparison.Outcome drawn = Drawings.LINES.compare(input, answer, output);
            return drawn.verdict() == Verdict.AC ? spacing.compare(input, answer, output) : drawn;
        };
    }

    /** Only white space at the ends of lines can differ by now. A line's text is compared with it. */
    private static Comparison.Outcome sameLines(byte[] answer, byte[] output) {
        LineCursor expected = new LineCursor(answer, false);
        LineCursor printed = new LineCursor(output, false);
        while (expected.next() && printed.next()) {
            if (!expected.sameBytes(printed)) {
                return Comparison.Outcome.wrong(Message.of("checkers.space-at-line-end", printed.number()))
                        .at(Difference.inLines(expected, printed));
            }
        }
        return sameCount(answer, output, LineCheckers::count);
    }

    private static Comparison.Outcome sameCount(byte[] answer, byte[] output, ToIntFunction<byte[]> lines) {
        int expected = lines.applyAsInt(answer);
        int printed = lines.applyAsInt(output);
        return expected == printed
                ? Comparison.Outcome.ACCEPTED
                : Comparison.Outcome.wrong(Message.of("checkers.blank-lines-at-end", expected, printed))
                        .at(Difference.atTheEnds(answer, output));
    }

    private static int count(byte[] text) {
        int count = 0;
        for (LineCursor lines = new LineCursor(text, false); lines.next() && !lines.isPastText(); ) {
            count++;
        }
        return count;
    }

    private static int lastNotEmpty(byte[] text) {
        int last = 0;
        for (LineCursor lines = new LineCursor(text, true); lines.next(); ) {
            last = lines.number();
        }
        return last;
    }

    private static byte[] stripped(byte[] text) {
        int end = text.length;
        while (end > 0 && TokenCursor.isSpace(text[end - 1])) {
            end--;
        }
        return Arrays.copyOf(text, end);
    }
}
