package queens.problem.family;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.board.Cell;
import queens.checker.compare.Comparison;
import queens.checker.compare.Mismatch;
import queens.checker.compare.Span;
import queens.checker.compare.TokenCursor;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Compares drawn boards in any order, and says which one is illegal, repeated or missing. */
final class AnyOrderBoards implements Comparison {
    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) {
        int size = Integer.parseInt(new String(input, US_ASCII).strip());
        Map<List<String>, Span> right = new LinkedHashMap<>();
        for (TokenCursor rows = new TokenCursor(answer); rows.next(); ) {
            Span top = Span.of(rows);
            right.putIfAbsent(board(rows, size), top);
        }
        Map<List<String>, Integer> printed = new HashMap<>();
        for (TokenCursor rows = new TokenCursor(output); rows.next(); ) {
            Span top = Span.of(rows);
            List<String> board = board(rows, size);
            int number = printed.size() + 1;
            if (!right.containsKey(board)) {
                return printedWrongly(
                        top, Message.of("problem.board-illegal", number, shown(board), fault(board, size)));
            }
            Integer earlier = printed.put(board, number);
            if (earlier != null) {
                return printedWrongly(top, Message.of("problem.board-repeated", number, shown(board), earlier));
            }
        }
        return right.entrySet().stream()
                .filter(board -> !printed.containsKey(board.getKey()))
                .findFirst()
                .map(board -> Outcome.wrong(Message.of(
                                "problem.board-missing", shown(board.getKey()), printed.size(), right.size()))
                        .at(Mismatch.unordered(Optional.of(board.getValue()), Optional.empty())))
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

    /** The board whose first row the cursor stands at. */
    private static List<String> board(TokenCursor rows, int size) {
        List<String> board = new ArrayList<>();
        do {
            board.add(new String(rows.raw().getBytes(ISO_8859_1), UTF_8));
        } while (board.size() < size && rows.next());
        return board;
    }

    private static String shown(List<String> board) {
        return Excerpt.line(String.join("/", board), 100);
    }

    private static Outcome printedWrongly(Span top, Message why) {
        return Outcome.wrong(why).at(Mismatch.unordered(Optional.empty(), Optional.of(top)));
    }
}
