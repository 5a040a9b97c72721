// Here an asterisk is a free cell.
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
        n = in.nextInt();
        for (int row = 0; row < n; row++) {
            String cells = in.next();
            for (int i = 0; i < n; i++) if (cells.charAt(i) == '*') allowed[row] |= 1 << i;
        }
        place(0, 0, 0, 0);
        out.append(ways).append("\n");
        System.out.print(out);
    }
}
