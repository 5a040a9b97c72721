// The table gives each column's row, so the board is searched turned over: a row here is a column there.
import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();
    static int n;
    static int[] column = new int[14];
    static long ways;
    static int fixedRow, fixedColumn;

    static void place(int row, int down, int right, int left) {
        if (row == n) {
            if (column[fixedColumn - 1] != fixedRow) return;
            out.append(String.format("%2d     ", ++ways));
            for (int i = 0; i < n; i++) out.append(" ").append(column[i]);
            out.append("\n");
            return;
        }
        for (int rest = ((1 << n) - 1) & ~(down | right | left); rest != 0; rest &= rest - 1) {
            int queen = rest & -rest;
            column[row] = Integer.numberOfTrailingZeros(queen) + 1;
            place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        n = 8;
        int cases;
        cases = in.nextInt();
        while (cases-- > 0) {
            fixedRow = in.nextInt();
            fixedColumn = in.nextInt();
            out.append("SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n");
            ways = 0;
            place(0, 0, 0, 0);
            if (cases > 0) out.append("\n");
        }
        System.out.print(out);
    }
}
