package queens.problem.checkers;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Decimals;
import queens.checker.compare.Difference;
import queens.checker.compare.LineCursor;
import queens.checker.compare.TokenComparison;
import queens.checker.compare.TokenComparison.Spacing;
import queens.checker.compare.TokenCursor;
import queens.checker.compare.TokenRule;
import queens.checker.compare.UnorderedComparison;
import queens.suite.parts.CheckerSpec;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** The checkers that are built into DMOJ. */
final class DmojCheckers {
    private static final Comparison STANDARD = new TokenComparison(TokenRule.EXACT, Spacing.LINES);

    private DmojCheckers() {}

    static Comparison of(CheckerSpec.Dmoj spec) throws MessageException {
        CheckerOptions options = new CheckerOptions(spec.name(), spec.options());
        return switch (spec.name()) {
            case "standard" -> STANDARD;
            case "floats" -> floats(options, options.text("error_mode", "default"));
            case "floatsabs" -> floats(options, "absolute");
            case "floatsrel" -> floats(options, "relative");
            case "sorted" ->
                switch (options.text("split_on", "lines")) {
                    case "lines" -> UnorderedComparison.BY_LINE;
                    case "whitespace" -> UnorderedComparison.BY_TOKEN;
                    default -> throw options.refused("split_on");
                };
            case "unordered" -> UnorderedComparison.BY_TOKEN;
            case "identical" -> withFinalLineEnds(new TokenComparison(TokenRule.EXACT, Spacing.EXACT), options);
            case "rstripped" -> withFinalLineEnds(rstripped(options.flag("filter_new_line", false)), options);
            case "easy" -> DmojCheckers::sameCharacters;
            case "linecount" -> PartialScores.asTheJudgeCounts(DmojCheckers::lineCount, options);
            case "linematches" -> PartialScores.asTheJudgeCounts(lineMatches(options), options);
            default -> throw new RequestException(Message.of("checkers.unknown-dmoj", Excerpt.name(spec.name())));
        };
    }

    /** DMOJ ends a test's files with a line end, unless the problem has binary data. */
    static Comparison withFinalLineEnds(Comparison comparison, CheckerOptions options) throws MessageException {
        return options.flag("binary_data", false)
                ? comparison
                : (input, answer, output) -> comparison.compare(ended(input), ended(answer), output);
    }

    private static byte[] ended(byte[] text) {
        if (text.length == 0 || text[text.length - 1] == '\n') {
            return text;
        }
        byte[] longer = Arrays.copyOf(text, text.length + 1);
        longer[text.length] = '\n';
        return longer;
    }

    private static Comparison floats(CheckerOptions options, String mode) throws MessageException {
        double error = Math.pow(10, -(int) options.number("precision").orElse(6));
        TokenRule.Closeness absolute = (expected, printed) -> Math.abs(printed - expected) <= error;
        TokenRule.Closeness closeness = switch (mode) {
            case "absolute" -> absolute;
            case "relative" ->
                (expected, printed) -> Math.min(expected * (1 - error), expected * (1 + error)) <= printed
                        && printed <= Math.max(expected * (1 - error), expected * (1 + error));
            case "default" ->
                (expected, printed) -> absolute.holds(expected, printed) || Math.abs(1 - printed / expected) <= error;
            default -> throw options.refused("error_mode");
        };
        Comparison tokens = new TokenComparison(TokenRule.EXACT.withNumbers(closeness), Spacing.LINES);
        return (input, answer, output) -> {
            Outcome outcome = tokens.compare(input, answer, output);
            // To DMOJ, a line of spaces is not an empty one.
            return outcome.verdict() == Verdict.AC ? sameLineCount(answer, output) : outcome;
        };
    }

    private static Outcome sameLineCount(byte[] answer, byte[] output) {
        int expected = LineCursor.countNotEmpty(answer);
        int printed = LineCursor.countNotEmpty(output);
        return expected == printed
                ? Outcome.ACCEPTED
                : Outcome.wrong(Message.of("checkers.line-count", expected, printed));
    }

    private static Comparison rstripped(boolean skipsEmpty) {
        return (input, answer, output) -> {
            LineCursor expected = new LineCursor(answer, skipsEmpty);
            LineCursor printed = new LineCursor(output, skipsEmpty);
            boolean more;
            do {
                more = expected.next();
                if (printed.next() != more || !expected.trimEnd().sameBytes(printed.trimEnd())) {
                    return Difference.ofLines(expected, printed);
                }
            } while (more);
            return Outcome.ACCEPTED;
        };
    }

    private static Outcome sameCharacters(byte[] input, byte[] answer, byte[] output) {
        int[] expected = characterCounts(answer);
        int[] printed = characterCounts(output);
        int code = Arrays.mismatch(expected, printed);
        if (code < 0) {
            return Outcome.ACCEPTED;
        }
        String character = code > ' ' && code <= '~' ? Character.toString(code) : "\\x%02X".formatted(code);
        return Outcome.wrong(Message.of("checkers.character-count", character, expected[code], printed[code]));
    }

    private static int[] characterCounts(byte[] text) {
        int[] counts = new int[256];
        for (byte character : text) {
            counts[TokenCursor.lowerCase(character) & 0xFF] += TokenCursor.isSpace(character) ? 0 : 1;
        }
        return counts;
    }

    private static Outcome lineCount(byte[] input, byte[] answer, byte[] output) {
        return LineCursor.countNotEmpty(output) > LineCursor.countNotEmpty(answer)
                ? sameLineCount(answer, output)
                : byLine(answer, output, line -> 1, true);
    }

    private static Comparison lineMatches(CheckerOptions options) throws MessageException {
        double[] weights = options.words("point_distribution", "1").stream()
                .mapToDouble(Decimals::parse)
                .toArray();
        if (!Arrays.stream(weights).allMatch(weight -> weight >= 0)
                || Arrays.stream(weights).sum() == 0) {
            throw options.refused("point_distribution");
        }
        boolean needsEveryLine = options.flag("filler_lines_required", true);
        return (input, answer, output) -> {
            int lines = LineCursor.countNotEmpty(answer);
            if (lines != weights.length) {
                return new Outcome(
                        Verdict.JE,
                        Message.of(
                                "checkers.failed",
                                options.checker(),
                                Message.of("checkers.weights-do-not-fit", weights.length, lines)));
            }
            return needsEveryLine && LineCursor.countNotEmpty(output) != lines
                    ? sameLineCount(answer, output)
                    : byLine(answer, output, line -> weights[line], false);
        };
    }

    /** Each line of the answer that is matched earns its weight. */
    private static Outcome byLine(byte[] answer, byte[] output, IntToDoubleFunction weights, boolean trims) {
        LineCursor expected = new LineCursor(answer, true);
        LineCursor printed = new LineCursor(output, true);
        Optional<Outcome> first = Optional.empty();
        double all = 0;
        double earned = 0;
        for (int line = 0; expected.next(); line++) {
            boolean present = printed.next();
            if (trims) {
                expected.trimStart().trimEnd();
                printed.trimStart().trimEnd();
            }
            double weight = weights.applyAsDouble(line);
            all += weight;
            if (present && expected.sameBytes(printed)) {
                earned += weight;
            } else if (weight > 0 && first.isEmpty()) {
                first = Optional.of(Difference.ofLines(expected, printed));
            }
        }
        return first.isEmpty()
                ? Outcome.ACCEPTED
                : CheckerRun.partly(earned / all, first.get().why())
                        .at(first.get().mismatch().orElseThrow());
    }
}
