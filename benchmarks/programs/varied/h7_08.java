import java.util.Scanner;

public class Main {
    static int count = 0;
    static int n;
    static int[][] arr;
    static int[] black;
    static int[] white;

    public static void put(int x, String color) {
        if (x == n && color.equals("black")) {
            put(0, "white");
        } else if (x == n && color.equals("white")) {
            count += 1;
        } else {
            for (int y = 0; y < n; y++) {
                boolean flag = true;
                if (arr[x][y] == 0) {
                    flag = false;
                }
                if (color.equals("black")) {
                    for (int k = 0; k < x; k++) {
                        if (black[k] == y) {
                            flag = false;
                        }
                        if (Math.abs(x - k) == Math.abs(y - black[k])) {
                            flag = false;
                        }
                    }
                    if (flag == true) {
                        black[x] = y;
                        put(x + 1, "black");
                    }
                }
                if (color.equals("white")) {
                    //cant be on the black one
                    if (black[x] == y) {
                        flag = false;
                    }
                    for (int k = 0; k < x; k++) {
                        if (white[k] == y) {
                            flag = false;
                        }
                        if (Math.abs(x - k) == Math.abs(y - white[k])) {
                            flag = false;
                        }
                    }
                    if (flag == true) {
                        white[x] = y;
                        put(x + 1, "white");
                    }
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        arr = new int[n][n];
        black = new int[n];
        white = new int[n];
        for (int a = 0; a < n; a++) {
            for (int b = 0; b < n; b++) {
                arr[a][b] = scanner.nextInt();
            }
        }
        put(0, "black");
        System.out.println(count);
    }
}
