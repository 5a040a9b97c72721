package queens.problem.family;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.board.Board;
import queens.board.Notation;
import queens.board.Notation.Case;
import queens.board.Placement;

/** What a problem prints. */
enum AnswerForm {
    COUNT(0),
    /** {@code Case 1: 92} */
    LABELLED_COUNT(0),
    FIRST_THREE_AND_COUNT(3),
    /** Each placement as rows of dots and Qs, in any order. */
    BOARDS(Integer.MAX_VALUE),
    /** The placements through one square, numbered, under a heading. */
    TABLE(Integer.MAX_VALUE),
    /** The placement with the rank that was asked for, as eight digits. */
    RANKED(Integer.MAX_VALUE);

    private static final String TABLE_HEADING = "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n";

    /** How many placements it needs. */
    final int listed;

    AnswerForm(int listed) {
        this.listed = listed;
    }

    /** The board whose placements answer a case. A table gives each column's row, so its board is searched turned over. */
    Board searched(Case one) {
        return this == TABLE
                ? Board.of(
                        one.board().size(),
                        (column, row) -> column + 1 != one.numbers().get(1)
                                || row + 1 == one.numbers().get(0))
                : one.board();
    }

    /** Searches each different board once. */
    List<FoundPlacements> search(List<Case> cases, Function<Board, FoundPlacements> search) {
        Map<Board, FoundPlacements> known = new HashMap<>();
        return cases.stream()
                .map(one -> known.computeIfAbsent(searched(one), search))
                .toList();
    }

    List<FoundPlacements> search(List<Case> cases) {
        return search(cases, board -> FoundPlacements.on(board, listed));
    }

    String print(List<Case> cases) {
        return print(cases, search(cases));
    }

    String print(List<Case> cases, List<FoundPlacements> found) {
        return IntStream.range(0, cases.size())
                .mapToObj(i -> print(i + 1, cases.get(i), found.get(i)))
                .collect(Collectors.joining(this == TABLE ? "\n" : ""));
    }

    private String print(int number, Case one, FoundPlacements found) {
        List<Placement> all = found.placements();
        return switch (this) {
            case COUNT -> found.count() + "\n";
            case LABELLED_COUNT -> "Case " + number + ": " + found.count() + "\n";
            case FIRST_THREE_AND_COUNT -> lines(all.size(), i -> all.get(i).toString()) + found.count() + "\n";
            case BOARDS -> lines(all.size(), i -> Notation.grid(one.board().size(), all.get(i)::has, 'Q', '.'));
            // The last serial number is the count, so a count that was not reset shows in them.
            case TABLE ->
                TABLE_HEADING
                        + lines(
                                all.size(),
                                i -> String.format(
                                        Locale.ROOT, "%2d      %s", found.count() - all.size() + i + 1, all.get(i)));
            case RANKED ->
                (one.numbers().get(0) > all.size()
                                ? "00000000"
                                : all.get(one.numbers().get(0) - 1).toString().replace(" ", ""))
                        + "\n";
        };
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(Collectors.joining());
    }
}
