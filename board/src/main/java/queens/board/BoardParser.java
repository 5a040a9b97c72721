package queens.board;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import queens.board.Line.Token;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.text.SavedText;

/**
 * Reads an input however it was typed, pasted or saved, but never guesses: what could be two different boards, or
 * none, is a {@link BoardFormatException}. {@link Validation} is the strict mode.
 */
public final class BoardParser {
    /** The largest input, in bytes. */
    public static final int MAX_BYTES = 1 << 20;

    private final String source;
    private final Problem problem;
    private final int maxSize;

    BoardParser(String source, Problem problem, int maxSize) {
        this.source = source;
        this.problem = problem;
        this.maxSize = Math.min(maxSize, problem.sizeLimit());
    }

    public static Input read(Path file, Problem problem) throws IOException {
        if (Files.isDirectory(file)) {
            throw new MessageException(Message.of("board.is-folder", file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), problem);
        }
    }

    /** Reads at most one byte more than {@link #MAX_BYTES}; {@code source} names the stream in errors. */
    public static Input read(InputStream in, String source, Problem problem) throws IOException {
        return parse(in.readNBytes(MAX_BYTES + 1), source, problem);
    }

    public static Input parse(byte[] bytes, String source, Problem problem) throws BoardFormatException {
        return new BoardParser(source, problem, problem.sizeLimit()).input(bytes);
    }

    Input input(byte[] bytes) throws BoardFormatException {
        if (bytes.length > MAX_BYTES) {
            throw new BoardFormatException(
                    source, 1, 1, Message.of("board.small-file"), Message.of("board.larger-file"));
        }
        List<Line> all = Line.split(SavedText.decodeLines(bytes));
        List<Line> lines = withoutTitle(all);
        if (lines.isEmpty()) {
            throw new BoardFormatException(source, 1, 1, Message.of("board.size"), Message.of("board.empty-file"));
        }
        Line first = lines.get(0);
        List<Token> tokens = first.tokens();
        if (tokens.size() > 1 && lines.size() > 1) {
            Board board = gridWithoutSize(lines);
            int stated = all.get(0).statedSize().orElse(board.size());
            if (stated != board.size()) {
                throw error(tokens.get(0), Message.of("board.cells-as-titled", stated), found(board.size()));
            }
            return new Input(board, false);
        }
        int size = size(tokens.get(0));
        if (tokens.size() > 1) {
            return new Input(
                    oneLine(size, new Line(first.number(), tokens.subList(1, tokens.size()), first.end())), false);
        }
        List<Line> rows = lines.subList(1, lines.size());
        if (rows.isEmpty() && Rules.of(problem).sizeAlone()) {
            return new Input(Board.open(size), true);
        }
        if (rows.isEmpty()) {
            throw new BoardFormatException(
                    source, first.number() + 1, 1, Message.of("board.rows", size), Message.of("board.size-alone"));
        }
        boolean allRowsOnOneLine = rows.size() == 1 && characters(rows.get(0)) > size;
        return new Input(allRowsOnOneLine ? oneLine(size, rows.get(0)) : grid(size, rows), false);
    }

    /** The last line is never a title, so that a typo in a one-line input is reported where it is. */
    private static List<Line> withoutTitle(List<Line> lines) {
        return lines.size() > 1 && lines.get(0).isTitle() ? lines.subList(1, lines.size()) : lines;
    }

    private int size(Token token) throws BoardFormatException {
        int size = token.isNumber() && token.text().length() < 10 ? Integer.parseInt(token.text()) : 0;
        if (size < 1 || size > maxSize) {
            boolean looksLikeRow = token.text().matches("[01]{3,}");
            throw error(
                    token,
                    Message.of("board.size-range", maxSize, problem),
                    looksLikeRow ? Message.of("board.packed-row", token.quoted()) : token.quoted());
        }
        return size;
    }

    private Board gridWithoutSize(List<Line> lines) throws BoardFormatException {
        List<Token> first = lines.get(0).tokens();
        if (first.size() > maxSize) {
            throw error(first.get(maxSize), Message.of("board.at-most-cells", maxSize, problem), found(first.size()));
        }
        return grid(first.size(), lines);
    }

    private Board grid(int size, List<Line> rows) throws BoardFormatException {
        List<Token> cells = new ArrayList<>();
        for (int row = 0; row < Math.min(size, rows.size()); row++) {
            Line line = rows.get(row);
            List<Token> inRow = line.tokens().size() == 1 ? unpack(line.tokens()) : line.tokens();
            requireCells(inRow, size, line, Message.of("board.cells-in-row", size, row + 1));
            cells.addAll(inRow);
        }
        if (rows.size() > size) {
            throw error(
                    rows.get(size).tokens().get(0),
                    Message.of("board.end-after-rows", size),
                    Message.of("board.surplus-row"));
        }
        if (rows.size() < size) {
            throw new BoardFormatException(
                    source,
                    rows.get(rows.size() - 1).number() + 1,
                    1,
                    Message.of("board.row-of", rows.size() + 1, size),
                    Message.of("board.end-of-file"));
        }
        return board(size, cells);
    }

    private Board oneLine(int size, Line line) throws BoardFormatException {
        List<Token> tokens = line.tokens();
        boolean packed = tokens.size() == 1
                || tokens.stream().allMatch(token -> token.text().length() == size);
        List<Token> cells = packed ? unpack(tokens) : tokens;
        requireCells(cells, size * size, line, Message.of("board.cells-for-size", size * size, size));
        return board(size, cells);
    }

    private void requireCells(List<Token> cells, int count, Line line, Message expected) throws BoardFormatException {
        for (Token cell : cells) {
            if (!cell.isCell()) {
                throw error(cell, Message.of("board.cell"), cell.quoted());
            }
        }
        if (cells.size() != count) {
            int column = cells.size() > count ? cells.get(count).column() : line.end();
            throw new BoardFormatException(source, line.number(), column, expected, found(cells.size()));
        }
    }

    private static int characters(Line line) {
        return line.tokens().stream().mapToInt(token -> token.text().length()).sum();
    }

    /** Splits runs of digits such as 1011 into cells. */
    private static List<Token> unpack(List<Token> runs) {
        List<Token> cells = new ArrayList<>();
        for (Token run : runs) {
            int column = run.column();
            for (int character : run.text().codePoints().toArray()) {
                cells.add(new Token(Character.toString(character), run.line(), column++));
            }
        }
        return cells;
    }

    private static Board board(int size, List<Token> cells) {
        return Board.of(
                size, (row, column) -> cells.get(row * size + column).text().equals("1"));
    }

    private static Message found(int cells) {
        return Message.of("board.found-cells", cells);
    }

    private BoardFormatException error(Token token, Message expected, Message found) {
        return new BoardFormatException(source, token.line(), token.column(), expected, found);
    }
}
