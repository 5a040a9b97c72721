import java.util.Scanner;

/** Marks the columns and both kinds of diagonal. */
public class Main {
    static int n;
    static boolean[] column = new boolean[20], falling = new boolean[40], rising = new boolean[40];

    static long place(int row) {
        if (row == n) return 1;
        long ways = 0;
        for (int c = 0; c < n; c++) {
            if (column[c] || falling[row - c + n] || rising[row + c]) continue;
            column[c] = falling[row - c + n] = rising[row + c] = true;
            ways += place(row + 1);
            column[c] = falling[row - c + n] = rising[row + c] = false;
        }
        return ways;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        System.out.println(place(0));
    }
}
