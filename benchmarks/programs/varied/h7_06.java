import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static boolean attacked(char[][] grid, int row, int col) {
        // look up-left, up and up-right
        for (int d = -1; d <= 1; d++) {
            int r = row - 1, c = col + d;
            while (r >= 0 && c >= 0 && c < grid.length) {
                if (grid[r][c] == 'Q') return true;
                r--;
                c += d;
            }
        }
        return false;
    }

    // every placement is stored as a set of 64 cells
    static List<Long> placements(char[][] grid, int row, long cells) {
        List<Long> found = new ArrayList<>();
        if (row == grid.length) {
            found.add(cells);
            return found;
        }
        for (int col = 0; col < grid.length; col++) {
            if (grid[row][col] == '0' || attacked(grid, row, col)) continue;
            grid[row][col] = 'Q';
            found.addAll(placements(grid, row + 1, cells | 1L << (row * 8 + col)));
            grid[row][col] = '1';
        }
        return found;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = Integer.parseInt(sc.next());
        char[][] grid = new char[size][size];
        for (char[] line : grid) {
            for (int j = 0; j < size; j++) {
                line[j] = sc.next().charAt(0);
            }
        }
        List<Long> all = placements(grid, 0, 0L);
        int pairs = 0;
        for (long black : all) {
            for (long white : all) {
                if ((black & white) == 0) pairs++;
            }
        }
        System.out.println(pairs);
        sc.close();
    }
}
