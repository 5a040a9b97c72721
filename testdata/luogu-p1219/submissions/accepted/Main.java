// The search meets the placements in their order, so it prints the first three and goes on counting.
import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();
    static int n;
    static int[] column = new int[14];
    static long ways;

    static void place(int row, int down, int right, int left) {
        if (row == n) {
            if (++ways <= 3) for (int i = 0; i < n; i++) out.append(column[i]).append((i + 1 < n ? " " : "\n"));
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
        out.append(ways).append("\n");
        System.out.print(out);
    }
}
