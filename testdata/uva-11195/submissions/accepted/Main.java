// The count and the board start afresh for each case.
import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();
    static int n;
    static int[] allowed = new int[14];
    static long ways;

    static void place(int row, int down, int right, int left) {
        if (row == n) {
            ways++;
            return;
        }
        for (int rest = allowed[row] & ~(down | right | left); rest != 0; rest &= rest - 1) {
            int queen = rest & -rest;
            place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int number = 1; (n = in.nextInt()) != 0; number++) {
            for (int row = 0; row < n; row++) {
                String cells = in.next();
                allowed[row] = 0;
                for (int i = 0; i < n; i++) if (cells.charAt(i) == '.') allowed[row] |= 1 << i;
            }
            ways = 0;
            place(0, 0, 0, 0);
            out.append("Case ").append(number).append(": ").append(ways).append("\n");
        }
        System.out.print(out);
    }
}
