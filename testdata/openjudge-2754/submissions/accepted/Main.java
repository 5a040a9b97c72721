// Lists the 92 placements once, in their order.
import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();
    static int n;
    static int[] column = new int[14];
    static List<Integer> all = new ArrayList<>();

    static void place(int row, int down, int right, int left) {
        if (row == n) {
            int digits = 0;
            for (int i = 0; i < n; i++) digits = 10 * digits + column[i];
            all.add(digits);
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
        place(0, 0, 0, 0);
        int queries, rank;
        queries = in.nextInt();
        while (queries-- > 0) {
            rank = in.nextInt();
            out.append(all.get(rank - 1)).append("\n");
        }
        System.out.print(out);
    }
}
