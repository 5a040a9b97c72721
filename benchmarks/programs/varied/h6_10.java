import java.util.Scanner;

public class Main {
    // 0 blocked, 1 empty, 2 white, 3 black
    static int chess[][];
    static int size;

    static boolean canPut(int x, int y, int who) {
        if (chess[x][y] != 1) return false;
        // up
        for (int i = x - 1; i >= 1; i--) {
            if (chess[i][y] == who) return false;
        }
        // up left
        for (int i = x - 1, j = y - 1; i >= 1 && j >= 1; i--, j--) {
            if (chess[i][j] == who) return false;
        }
        // up right
        for (int i = x - 1, j = y + 1; i >= 1 && j <= size; i--, j++) {
            if (chess[i][j] == who) return false;
        }
        return true;
    }

    static int white(int x) {
        if (x > size) return black(1);
        int num = 0;
        for (int y = 1; y <= size; y++) {
            if (canPut(x, y, 2)) {
                chess[x][y] = 2;
                num += white(x + 1);
                chess[x][y] = 1;
            }
        }
        return num;
    }

    static int black(int x) {
        if (x > size) return 1;
        int num = 0;
        for (int y = 1; y <= size; y++) {
            if (canPut(x, y, 3)) {
                chess[x][y] = 3;
                num += black(x + 1);
                chess[x][y] = 1;
            }
        }
        return num;
    }

    public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        chess = new int[size + 1][size + 1];
        for (int x = 1; x <= size; x++) {
            for (int y = 1; y <= size; y++) {
                chess[x][y] = in.nextInt();
            }
        }
        int result = white(1);
        System.out.println(result);
    }
}
