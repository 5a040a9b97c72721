// Draws each placement as the search finds it.
import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();
    static int n;
    static int[] column = new int[14];

    static void place(int row, int down, int right, int left) {
        if (row == n) {
            for (int i = 0; i < n; i++) {
                for (int j = 1; j <= n; j++) out.append((column[i] == j ? 'Q' : '.'));
                out.append("\n");
            }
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
        n = in.nextInt();
        place(0, 0, 0, 0);
        System.out.print(out);
    }
}
