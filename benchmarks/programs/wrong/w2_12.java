import java.util.Scanner;

public class Main {
    static int n;
    static int methods;
    static int[][] square;
    static int[][] location;

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        n = reader.nextInt();
        square = new int[n + 1][n + 1];
        location = new int[2][n + 1];
        for (int x = 1; x <= n; x++) {
            for (int y = 1; y <= n; y++) {
                square[x][y] = reader.nextInt();
            }
        }
        backtrack(1, 0);
        System.out.println(methods);
    }

    private static void backtrack(int x, int side) {
        if (x == n + 1) {
            if (side == 0)
                backtrack(1, 1);
            else
                methods++;
            return;
        }
        for (int y = 1; y <= n; y++) {
            if (allowed(x, y, side)) {
                location[side][x] = y;
                backtrack(x + 1, side);
            }
        }
    }

    private static boolean allowed(int x, int y, int side) {
        if (square[x][y] == 0)
            return false;
        if (side == 1 && location[0][x] == y)
            return false;
        for (int line = 1; line < x; line++) {
            int other = location[side][line];
            if (other == y)
                return false;
            if (Math.abs(x - line) == y - other)
                return false;
        }
        return true;
    }
}
