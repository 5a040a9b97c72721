package queens.board;

import java.util.List;
import java.util.Locale;
import queens.support.Message;

/** Draws pictures as SVG. It writes only numbers and its own words, and uses no ids, so many can share a page. */
final class SvgSheet {
    private static final int CELL = 40;
    private static final int MARGIN = 22;
    private static final int LEGEND = 22;
    private static final int PER_ROW = 4;
    private static final String INK = "#1f2430";
    private static final String FALLING = "#1456b8";
    private static final String RISING = "#a3341a";
    private static final String CROWN = "M9 28 6 13l8 7 6-12 6 12 8-7-3 15zm0 2h22v3H9z";

    private final List<Picture> pictures;
    private final StringBuilder svg = new StringBuilder();
    private final int size;
    private final int side;

    SvgSheet(List<Picture> pictures) {
        this.pictures = pictures;
        this.size = pictures.get(0).board().size();
        this.side = size * CELL;
    }

    String draw(Locale locale) {
        boolean numbered = pictures.get(0).diagonalNumbers();
        boolean labelled = numbered
                || pictures.get(0).solution().isPresent()
                || pictures.get(0).attacker().isPresent();
        int margin = labelled ? MARGIN : 1;
        int step = side + 2 * margin;
        int width = Math.max(Math.min(pictures.size(), PER_ROW) * step, numbered ? 200 : 0);
        int height = (pictures.size() + PER_ROW - 1) / PER_ROW * step + (numbered ? LEGEND : 0);
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%1$d\" height=\"%2$d\" font-family=\"sans-serif\" role=\"img\"",
                width, height);
        add(
                " aria-label=\"%s\">",
                Message.of("board.picture", size, pictures.get(0).board().blockedCount())
                        .in(locale));
        add("<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", width, height);
        for (int i = 0; i < pictures.size(); i++) {
            Picture picture = pictures.get(i);
            add("<g transform=\"translate(%d %d)\">", i % PER_ROW * step + margin, i / PER_ROW * step + margin);
            squares(picture.board());
            picture.attacker().ifPresent(this::attacks);
            queens(picture);
            if (labelled) {
                axes();
            }
            if (numbered) {
                diagonalNumbers(picture.board());
            }
            add("</g>\n");
        }
        if (numbered) {
            String row = Message.of("board.row").in(locale);
            String column = Message.of("board.column").in(locale);
            add(
                    "<text x=\"%d\" y=\"%d\" font-size=\"11\"><tspan fill=\"%s\">&#8598; %s &#8722; %s</tspan>",
                    margin, height - 14, FALLING, row, column);
            add("<tspan dx=\"10\" fill=\"%s\">%s + %s &#8600;</tspan></text>", RISING, row, column);
        }
        return svg + "</svg>\n";
    }

    private void squares(Board board) {
        add("<rect width=\"%d\" height=\"%1$d\" fill=\"#f6efe0\"/><path fill=\"#dccaa6\" d=\"", side);
        for (int row = 0; row < size; row++) {
            for (int column = 1 - row % 2; column < size; column += 2) {
                square(new Cell(row, column));
            }
        }
        add("\"/><path class=\"blocked\" fill=\"#555c6b\" d=\"");
        board.blockedCells().forEach(this::square);
        add("\"/><path stroke=\"#c3c8d2\" stroke-width=\"2\" d=\"");
        board.blockedCells()
                .forEach(cell -> add("M%d %dl12 12m0-12-12 12", cell.column() * CELL + 14, cell.row() * CELL + 14));
        add("\"/><rect width=\"%d\" height=\"%1$d\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.5\"/>", side, INK);
    }

    private void square(Cell cell) {
        add("M%d %dh%3$dv%3$dh-%3$dz", cell.column() * CELL, cell.row() * CELL, CELL);
    }

    private void attacks(Cell queen) {
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int steps = Math.min(room(queen.row(), down), room(queen.column(), across));
                if (steps > 0 && (down != 0 || across != 0)) {
                    add(
                            "<path class=\"attack\" stroke=\"#d6332a\" stroke-opacity=\".6\" stroke-width=\"5\" stroke-linecap=\"round\" d=\"M%d %dl%d %d\"/>",
                            queen.column() * CELL + CELL / 2,
                            queen.row() * CELL + CELL / 2,
                            across * steps * CELL,
                            down * steps * CELL);
                }
            }
        }
    }

    private int room(int position, int direction) {
        return direction < 0 ? position : direction > 0 ? size - 1 - position : size;
    }

    /** Beside the diagonals' numbers, a queen is drawn smaller. */
    private void queens(Picture picture) {
        String fit = picture.diagonalNumbers() ? " translate(8 8) scale(.6)" : "";
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                boolean white = picture.isWhite(row, column);
                if (white || picture.isBlack(row, column)) {
                    add(
                            "<path class=\"%s\" transform=\"translate(%d %d)%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"1.5\" stroke-linejoin=\"round\" d=\"%s\"/>",
                            white ? "white" : "black",
                            column * CELL,
                            row * CELL,
                            fit,
                            white ? "#fff" : INK,
                            INK,
                            CROWN);
                }
            }
        }
    }

    private void axes() {
        add("<g font-size=\"11\" fill=\"#555c6b\" text-anchor=\"middle\">");
        for (int i = 0; i < size; i++) {
            int middle = i * CELL + CELL / 2;
            add("<text x=\"%d\" y=\"-6\">%d</text><text x=\"-11\" y=\"%d\">%2$d</text>", middle, i + 1, middle + 4);
        }
        add("</g>");
    }

    private void diagonalNumbers(Board board) {
        add("<g font-size=\"10\">");
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                boolean light = board.isAllowed(row, column);
                add(
                        "<text x=\"%d\" y=\"%d\" fill=\"%s\">%d</text>",
                        column * CELL + 2, row * CELL + 11, light ? FALLING : "#fff", row - column);
                add(
                        "<text x=\"%d\" y=\"%d\" fill=\"%s\" text-anchor=\"end\">%d</text>",
                        (column + 1) * CELL - 2, (row + 1) * CELL - 3, light ? RISING : "#fff", row + column + 2);
            }
        }
        add("</g>");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }
}
