// Keeps the attacked columns of the current row in three masks.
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
        n = in.nextInt();
        place(0, 0, 0, 0);
        out.append(ways).append("\n");
        System.out.print(out);
    }
}
