package queens.workbench.explain;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import queens.checker.compare.LineCursor;

/**
 * Finds the lines of an input that one line of the answer belongs to. Only the input's shape is known, so it answers only where
 * that is plain: the input ends in one query, or one case of a few lines, for each line of the answer.
 */
final class QueryLines {
    /** With fewer answers, equal counts are too often chance, and the whole input can be shown anyway. */
    private static final int FEWEST_ANSWERS = 4;

    private static final int LONGEST_CASE = 3;
    /** The first line is read for its counts only if it has at most this many tokens. */
    private static final int MOST_COUNTS = 6;

    private final byte[] input;
    private final int lines;
    private final int answers;

    private QueryLines(byte[] input, int answers) {
        this.input = input;
        this.lines = LineCursor.countNotEmpty(input);
        this.answers = answers;
    }

    /** The number of the input's line where the query or case for this line of the answer starts. */
    static OptionalInt behind(byte[] input, int answers, int line) {
        return answers < FEWEST_ANSWERS ? OptionalInt.empty() : new QueryLines(input, answers).find(line);
    }

    /** Empty lines are not counted until the end. */
    private OptionalInt find(int line) {
        String count = Integer.toString(answers);
        List<String> first = tokensOn(1);
        int before = lines - answers;
        if (first.equals(List.of(count)) && (lines - 1) % answers == 0 && (lines - 1) / answers <= LONGEST_CASE) {
            return caseAt(1, (lines - 1) / answers, line);
        }
        // In "5 5" with five more lines, as for a graph, either count may be the answer's.
        boolean countedFirst = first.size() > 1
                && first.size() <= MOST_COUNTS
                && first.get(first.size() - 1).equals(count)
                && (before > 1 || first.indexOf(count) == first.size() - 1);
        if (before > 0 && (countedFirst || tokensOn(before).equals(List.of(count)))) {
            return caseAt(before, 1, line);
        }
        boolean endsInZeros = before == 1 && tokensOn(lines).stream().allMatch("0"::equals);
        // A first line that counts the others starts a structure, such as a tree, and is no query.
        boolean counts = first.contains(Integer.toString(lines)) || first.contains(Integer.toString(lines - 1));
        return (before == 0 || endsInZeros) && !counts ? caseAt(0, 1, line) : OptionalInt.empty();
    }

    /** Cases must start alike. The rows of a matrix or of a square grid are no cases, though they may be as many as the answer's. */
    private OptionalInt caseAt(int before, int length, int wanted) {
        if (length == 0) {
            return OptionalInt.empty();
        }
        IntSummaryStatistics widths = new IntSummaryStatistics();
        int found = 0;
        boolean square = true;
        LineCursor cursor = new LineCursor(input, true);
        for (int index = -before; index < length * answers && cursor.next(); index++) {
            if (index >= 0 && index % length == 0) {
                widths.accept(cursor.firstTokens(MOST_COUNTS + 1).size());
                square &= cursor.length() == answers;
                found = index / length == wanted - 1 ? cursor.number() : found;
            }
        }

        return found > 0 && widths.getMin() == widths.getMax() && widths.getMax() <= MOST_COUNTS && !square
                ? OptionalInt.of(found)
                : OptionalInt.empty();
    }

    private List<String> tokensOn(int line) {
        LineCursor cursor = new LineCursor(input, true);
        for (int i = 0; i < line; i++) {
            cursor.next();
        }
        return cursor.firstTokens(MOST_COUNTS + 1);
    }
}
