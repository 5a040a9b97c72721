import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {

    /** Tracks the lines attacked by the queens of one colour. */
    private static final class AttackTable {
        private final boolean[] columns;
        private final boolean[] diagonals;
        private final boolean[] antiDiagonals;
        private final int offset;

        AttackTable(int size) {
            this.columns = new boolean[size];
            this.diagonals = new boolean[2 * size - 1];
            this.antiDiagonals = new boolean[2 * size - 1];
            this.offset = size - 1;
        }

        boolean isAttacked(int row, int column) {
            return columns[column] || diagonals[row - column + offset] || antiDiagonals[row + column];
        }

        void update(int row, int column, boolean occupied) {
            columns[column] = occupied;
            diagonals[row - column + offset] = occupied;
            antiDiagonals[row + column] = occupied;
        }
    }

    private final boolean[][] usable;
    private final AttackTable blackTable;
    private final AttackTable whiteTable;

    private Main(boolean[][] usable) {
        this.usable = usable;
        this.blackTable = new AttackTable(usable.length);
        this.whiteTable = new AttackTable(usable.length);
    }

    private boolean accepts(AttackTable table, int row, int column) {
        return usable[row][column] && !table.isAttacked(row, column);
    }

    /** Counts the ways to fill all rows starting from the given one. */
    private long countFrom(int row) {
        if (row == usable.length) {
            return 1L;
        }
        long total = 0L;
        for (int black = 0; black < usable.length; black++) {
            if (!accepts(blackTable, row, black)) {
                continue;
            }
            blackTable.update(row, black, true);
            for (int white = 0; white < usable.length; white++) {
                if (white == black || !accepts(whiteTable, row, white)) {
                    continue;
                }
                whiteTable.update(row, white, true);
                total += countFrom(row + 1);
                whiteTable.update(row, white, false);
            }
            blackTable.update(row, black, false);
        }
        return total;
    }

    private static int readInt(StreamTokenizer tokenizer) throws IOException {
        tokenizer.nextToken();
        return (int) tokenizer.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer tokenizer = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        final int size = readInt(tokenizer);
        boolean[][] usable = new boolean[size][size];
        for (boolean[] line : usable) {
            for (int column = 0; column < size; column++) {
                line[column] = readInt(tokenizer) == 1;
            }
        }
        System.out.println(new Main(usable).countFrom(0));
    }
}
