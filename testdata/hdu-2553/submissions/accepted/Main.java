// Counts once for each n, because the same n is asked many times.
import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();
    static int n;
    static long ways;

    static void place(int row, int down, int right, int left) {
        if (row == n) {
            ways++;
            return;
        }
        for (int rest = ((1 << n) - 1) & ~(down | right | left); rest != 0; rest &= rest - 1) {
            int queen = rest & -rest;
            place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        long[] answers = new long[11];
        for (n = 1; n <= 10; n++) {
            ways = 0;
            place(0, 0, 0, 0);
            answers[n] = ways;
        }
        while ((n = in.nextInt()) != 0) out.append(answers[n]).append("\n");
        System.out.print(out);
    }
}
