import java.util.*;

public class Main {
    static int[] light;
    static int[] dark;
    static int[][] field;
    static int total, side;

    // last stage of the search
    public static void placeLight(int line) {
        if (line == side) {
            ++total;
        }
        else {
            for (int c = 0; c < side; ++c) {
                light[line] = c;
                if (field[line][c] == 1 && dark[line] != c && isValid(light, line)) {
                    placeLight(line + 1);
                }
            }
        }
    }

    // first stage of the search
    public static void placeDark(int line) {
        if (line == side) {
            placeLight(0);
        }
        else {
            for (int c = 0; c < side; ++c) {
                dark[line] = c;
                if (field[line][c] == 1 && isValid(dark, line)) {
                    placeDark(line + 1);
                }
            }
        }
    }

    public static boolean isValid(int[] arr, int line) {
        int t = 0;
        while (t < line) {
            if (arr[t] == arr[line]
                    || Math.abs(arr[t] - arr[line]) == Math.abs(t - line))
                return false;
            t++;
        }
        return true;
    }

    public static void main(String[] params) {
        Scanner kb = new Scanner(System.in);
        side = kb.nextInt();
        field = new int[side][side];
        dark = new int[side];
        light = new int[side];

        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) field[r][c] = kb.nextInt();
        kb.close();

        placeDark(0);
        System.out.println(total);
    }
}
