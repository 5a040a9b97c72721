import java.util.*;

public class Main {
    static List<int[]> list = new ArrayList<>();

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int[][] arr = new int[n][n];
        for (int i = 0; i < arr.length; i++) {
            for (int j = 0; j < arr[i].length; j++) {
                arr[i][j] = input.nextInt();
            }
        }
        queen(arr, new int[n], 0);
        int result = 0;
        for (int[] black : list) {
            for (int[] white : list) {
                if (!overlap(black, white)) {
                    result++;
                }
            }
        }
        System.out.print(result);
    }

    public static void queen(int[][] arr, int[] path, int index) {
        if (index == arr.length) {
            list.add(path.clone());
            return;
        }
        for (int i = 0; i < arr.length; i++) {
            path[index] = i;
            if (arr[index][i] == 1 && judge(path, index)) {
                queen(arr, path, index + 1);
            }
        }
    }

    public static boolean judge(int[] path, int index) {
        for (int i = 0; i < index; i++) {
            int diff = Math.abs(path[index] - path[i]);
            if (diff == 0 || diff == index - i) {
                return false;
            }
        }
        return true;
    }

    public static boolean overlap(int[] a, int[] b) {
        for (int i = 0; i < a.length; i++) {
            if (a[i] == b[i]) {
                return true;
            }
        }
        return false;
    }
}
