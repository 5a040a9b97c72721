package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Difference;
import queens.checker.compare.Mismatch;
import queens.checker.compare.Span;
import queens.workbench.lenient.AnswerItems.Item;

/** A lenient comparison sees only the answer that was picked out of an output. This points its finding at the output as printed. */
final class AsPrinted {
    private AsPrinted() {}

    /** For an outcome on what the placing extracted. */
    static Outcome extracted(Outcome outcome, PrintedOutput printed, Placing placing, byte[] meant) {
        if (outcome.mismatch().isEmpty()) {
            return outcome;
        }
        AnswerItems answer = printed.answer();
        byte[] expected = answer.text().getBytes(UTF_8);
        int from = new String(expected, 0, outcome.mismatch().get().answerAt(), UTF_8).length();
        IntFunction<Item> given = part -> printed.output().items().get(placing.index(part, printed));
        // A token such as "Bob," has several items. If none differs, the difference lies in the space before it.
        int[] parts = IntStream.range(0, answer.count())
                .filter(part -> answer.items().get(part).end() > from)
                .toArray();
        int[] inToken = IntStream.of(parts)
                .takeWhile(part -> part == parts[0] || answer.gapBefore(part).isEmpty())
                .toArray();
        if (inToken.length == 0) {
            return tail(outcome, printed, meant);
        }
        int part = IntStream.of(inToken)
                .filter(one ->
                        !answer.items().get(one).text().equals(given.apply(one).text()))
                .findFirst()
                .orElse(inToken[0]);
        return at(
                outcome,
                printed,
                meant,
                span(answer.text(), answer.items().get(part)),
                span(printed.output().text(), given.apply(part)));
    }

    /** For an outcome on the output from some item to its end. */
    static Outcome tail(Outcome outcome, PrintedOutput printed, byte[] meant) {
        if (outcome.mismatch().isEmpty()) {
            return outcome;
        }
        Mismatch found = outcome.mismatch().get();
        byte[] output = printed.output().text().getBytes(UTF_8);
        return at(
                outcome,
                printed,
                meant,
                Span.tokenAt(printed.answer().text().getBytes(UTF_8), found.answerAt()),
                Span.tokenAt(output, Math.max(0, output.length - meant.length + found.outputAt())));
    }

    private static Outcome at(Outcome outcome, PrintedOutput printed, byte[] meant, Span expected, Span got) {
        Mismatch found = outcome.mismatch().orElseThrow();
        // A reason for more than one token names a line, which must be the one that is shown.
        boolean moved = printed.answer().text().strip().chars().anyMatch(Character::isWhitespace)
                && got.lineNumber() != Span.tokenAt(meant, found.outputAt()).lineNumber()
                && !expected.sameBytes(got);
        return new Outcome(
                outcome.verdict(),
                moved ? Difference.onLine(expected, got) : outcome.why(),
                outcome.credit(),
                outcome.nearMiss(),
                Optional.of(Mismatch.at(expected, got)
                        .with(found.slip())
                        .given(printed.input().getBytes(UTF_8), expected.text())));
    }

    private static Span span(String text, Item item) {
        int from = text.substring(0, item.start()).getBytes(UTF_8).length;
        return new Span(text.getBytes(UTF_8), from, from + item.text().getBytes(UTF_8).length);
    }
}
