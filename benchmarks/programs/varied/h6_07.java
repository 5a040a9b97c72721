import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int n;
    static int total = 0;
    static int[][] board = new int[10][10];
    static int[] now = new int[10];
    static boolean[] lie = new boolean[10];
    static boolean[] xie1 = new boolean[20];
    static boolean[] xie2 = new boolean[20];
    static ArrayList<int[]> list = new ArrayList<int[]>();

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        n = scan.nextInt();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                board[i][j] = scan.nextInt();
            }
        }
        find(1);
        // try every two answers together
        for (int i = 0; i < list.size(); i++) {
            for (int j = i + 1; j < list.size(); j++) {
                boolean same = false;
                for (int k = 1; k <= n; k++) {
                    if (list.get(i)[k] == list.get(j)[k]) {
                        same = true;
                    }
                }
                if (!same) {
                    total += 2; // colours can swap
                }
            }
        }
        System.out.println(total);
    }

    // normal n queens
    static void find(int x) {
        if (x > n) {
            list.add(now.clone());
            return;
        }
        for (int y = 1; y <= n; y++) {
            if (board[x][y] == 1 && !lie[y] && !xie1[x + y] && !xie2[x - y + n]) {
                now[x] = y;
                lie[y] = true;
                xie1[x + y] = true;
                xie2[x - y + n] = true;
                find(x + 1);
                lie[y] = false;
                xie1[x + y] = false;
                xie2[x - y + n] = false;
            }
        }
    }
}
