package queens.checker.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells an answer whose spacing is part of it, such as a pyramid or a table, from one that is only a list of tokens. */
public final class Drawings {
    /** The same lines, but for spaces at their ends and empty lines at the end. */
    public static final Comparison LINES = new TokenComparison(TokenRule.EXACT, TokenComparison.Spacing.AS_DRAWN);

    /** The same, where padding may also differ by as many bytes as its Chinese words do between UTF-8 and GBK. */
    public static final Comparison LINES_IN_EITHER_ENCODING = (input, answer, output) ->
            LINES.compare(input, answer, Arrays.equals(answer, output) ? output : Padding.asInAnswer(answer, output));

    /** By lines where the answer draws something, and else by tokens. */
    public static final Comparison AS_THE_ANSWER_NEEDS = (input, answer, output) ->
            (draws(answer) ? LINES_IN_EITHER_ENCODING : Comparison.TOKENS).compare(input, answer, output);

    private static final int BYTES_LOOKED_AT = 16 << 10;
    private static final Pattern TOKEN = Pattern.compile("\\S++");

    private Drawings() {}

    /** It has several lines, which are indented differently or padded into columns. */
    public static boolean draws(byte[] answer) {
        String start = new String(answer, 0, Math.min(answer.length, BYTES_LOOKED_AT), ISO_8859_1);
        if (!start.startsWith(" ") && !start.contains("\n ") && !start.contains("  ")) {
            return false;
        }
        List<String> lines = start.lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
        return lines.stream()
                                .map(line -> line.length() - line.stripLeading().length())
                                .distinct()
                                .count()
                        > 1
                || IntStream.range(1, lines.size())
                        .anyMatch(i ->
                                (lines.get(i - 1).contains("  ") || lines.get(i).contains("  "))
                                        && areAligned(lines.get(i - 1), lines.get(i)));
    }

    /** Two lines share at least two columns, and the shorter one's tokens all start, or all end, where some of the longer one's do. */
    private static boolean areAligned(String one, String other) {
        List<MatchResult> shorter = TOKEN.matcher(one.length() <= other.length() ? one : other)
                .results()
                .toList();
        List<MatchResult> longer = TOKEN.matcher(one.length() <= other.length() ? other : one)
                .results()
                .toList();
        Set<Integer> starts = longer.stream().map(MatchResult::start).collect(Collectors.toSet());
        Set<Integer> ends = longer.stream().map(MatchResult::end).collect(Collectors.toSet());
        return shorter.size() > 1
                && (shorter.stream().map(MatchResult::start).allMatch(starts::contains)
                        || shorter.stream().map(MatchResult::end).allMatch(ends::contains));
    }
}
