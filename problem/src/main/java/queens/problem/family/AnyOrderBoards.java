package queens.problem.family;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import queens.board.Cell;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Compares drawn boards in any order, and says which one is illegal, repeated or missing. */
final class AnyOrderBoards implements Comparison {
    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) {
        int size = Integer.parseInt(new String(input, US_ASCII).strip());
        Set<List<String>> right = new LinkedHashSet<>();
        for (Iterator<String> rows = tokens(answer); rows.hasNext(); ) {
            right.add(nextBoard(rows, size));
        }
        Map<List<String>, Integer> printed = new HashMap<>();
        for (Iterator<String> rows = tokens(output); rows.hasNext(); ) {
            List<String> board = nextBoard(rows, size);
            int number = printed.size() + 1;
            if (!right.contains(board)) {
                return wrong(Message.of("problem.board-illegal", number, shown(board), fault(board, size)));
            }
            Integer earlier = printed.put(board, number);
            if (earlier != null) {
                return wrong(Message.of("problem.board-repeated", number, shown(board), earlier));
            }
        }
        return right.stream()
                .filter(board -> !printed.containsKey(board))
                .findFirst()
                .map(board -> wrong(Message.of("problem.board-missing", shown(board), printed.size(), right.size())))
                .orElse(Outcome.ACCEPTED);
    }

    private static Message fault(List<String> rows, int size) {
        if (rows.size() < size || rows.stream().anyMatch(row -> row.length() != size || !row.matches("[.Q]*"))) {
            return Message.of("problem.board-form", size);
        }
        for (int row = 0; row < size; row++) {
            Cell queen = new Cell(row, rows.get(row).indexOf('Q'));
            if (queen.column() < 0 || queen.column() != rows.get(row).lastIndexOf('Q')) {
                return Message.of("problem.board-row", row + 1);
            }
            for (int above = 0; above < row; above++) {
                if (queen.attacks(new Cell(above, rows.get(above).indexOf('Q')))) {
                    return Message.of("problem.board-attack", above + 1, row + 1);
                }
            }
        }
        return Message.of("problem.board-unlisted");
    }

    private static Iterator<String> tokens(byte[] text) {
        return Pattern.compile("\\S++")
                .matcher(new String(text, UTF_8))
                .results()
                .map(MatchResult::group)
                .iterator();
    }

    private static List<String> nextBoard(Iterator<String> rows, int size) {
        List<String> board = new ArrayList<>();
        while (board.size() < size && rows.hasNext()) {
            board.add(rows.next());
        }
        return board;
    }

    private static String shown(List<String> board) {
        return Excerpt.line(String.join("/", board), 100);
    }

    private static Outcome wrong(Message why) {
        return new Outcome(Verdict.WA, why);
    }
}
