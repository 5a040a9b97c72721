package queens.board;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import queens.board.Line.Token;
import queens.board.Notation.Case;
import queens.support.Message;
import queens.support.text.SavedText;

/** Reads one input in a {@link Notation}. Like {@link BoardParser}, it takes any spacing and encoding, and never guesses. */
final class NotationParser {
    private final Notation notation;
    private final String source;
    private final int maxSize;
    private final Deque<Token> tokens = new ArrayDeque<>();
    private int endLine = 1;

    NotationParser(Notation notation, String source, int maxSize) {
        this.notation = notation;
        this.source = source;
        this.maxSize = maxSize;
    }

    List<Case> cases(byte[] bytes) throws BoardFormatException {
        if (bytes.length > BoardParser.MAX_BYTES) {
            throw new BoardFormatException(
                    source, 1, 1, Message.of("board.small-file"), Message.of("board.larger-file"));
        }
        List<Line> lines =
                Line.split(SavedText.decodeLines(bytes).replace('＊', '*').replace('．', '.'));
        for (Line line : lines.size() > 1 && isTitle(lines.get(0)) ? lines.subList(1, lines.size()) : lines) {
            tokens.addAll(line.tokens());
            endLine = line.number() + 1;
        }
        int stated = notation.cases() == Notation.Cases.COUNTED
                ? number(1, notation.maxCases(), Message.of("board.case-count", notation.maxCases()))
                : 1;
        List<Case> cases = new ArrayList<>();
        while (cases.size() < stated || (notation.cases() == Notation.Cases.UNTIL_ZERO && goesOn())) {
            if (cases.size() == notation.maxCases()) {
                throw error(Message.of("board.closing-zero", cases.size()));
            }
            cases.add(oneCase());
        }
        if (!tokens.isEmpty()) {
            throw error(Message.of("board.end-of-file"));
        }
        return cases;
    }

    /** A row with a slip in it, such as ..x....., is no title. */
    private boolean isTitle(Line line) {
        String text = line.tokens().stream().map(Token::text).collect(Collectors.joining());
        return line.isTitle()
                && 2
                                * text.chars()
                                        .filter(c -> c == notation.free() || c == notation.blocked())
                                        .count()
                        < text.length();
    }

    /** Takes the closing 0 if it is next. A file that just ends is read as if it had one. */
    private boolean goesOn() {
        if (!tokens.isEmpty() && tokens.getFirst().text().equals("0")) {
            tokens.removeFirst();
            return false;
        }
        return !tokens.isEmpty();
    }

    private Case oneCase() throws BoardFormatException {
        int side = Notation.CHESSBOARD;
        return switch (notation.form()) {
            case SIZE -> Case.of(Board.open(size()));
            case SIZE_AND_GRID -> Case.of(grid(size()));
            case GRID -> Case.of(grid(side));
            case CELL ->
                Case.onChessboard(
                        number(1, side, Message.of("board.row-number", side)),
                        number(1, side, Message.of("board.column-number", side)));
            case RANK -> Case.onChessboard(number(1, Notation.RANKS, Message.of("board.rank", Notation.RANKS)));
        };
    }

    private int size() throws BoardFormatException {
        return number(notation.leastSize(), maxSize, Message.of("board.size-between", notation.leastSize(), maxSize));
    }

    private int number(int least, int most, Message expected) throws BoardFormatException {
        Token token = tokens.peekFirst();
        int value =
                token != null && token.isNumber() && token.text().length() < 10 ? Integer.parseInt(token.text()) : -1;
        if (value < least || value > most) {
            throw error(expected);
        }
        tokens.removeFirst();
        return value;
    }

    private Board grid(int size) throws BoardFormatException {
        List<String> rows = new ArrayList<>();
        while (rows.size() < size) {
            if (tokens.isEmpty()) {
                throw error(Message.of("board.row-of", rows.size() + 1, size));
            }
            rows.add(row(size, rows.size() + 1));
        }
        return Board.of(size, (row, column) -> rows.get(row).charAt(column) == notation.free());
    }

    /** Its cells may have separators between them, but must stand on one line. */
    private String row(int size, int number) throws BoardFormatException {
        Token first = tokens.getFirst();
        StringBuilder cells = new StringBuilder();
        while (cells.length() < size && !tokens.isEmpty() && tokens.getFirst().line() == first.line()) {
            String text = tokens.getFirst().text();
            if (text.isEmpty() || text.chars().anyMatch(c -> c != notation.free() && c != notation.blocked())) {
                throw error(Message.of("board.symbols", notation.free(), notation.blocked()));
            }
            cells.append(text);
            tokens.removeFirst();
        }
        if (cells.length() != size) {
            throw new BoardFormatException(
                    source,
                    first.line(),
                    first.column(),
                    Message.of("board.cells-in-row", size, number),
                    Message.of("board.found-cells", cells.length()));
        }
        return cells.toString();
    }

    private BoardFormatException error(Message expected) {
        Token next = tokens.peekFirst();
        return next == null
                ? new BoardFormatException(source, endLine, 1, expected, Message.of("board.end-of-file"))
                : new BoardFormatException(source, next.line(), next.column(), expected, next.quoted());
    }
}
