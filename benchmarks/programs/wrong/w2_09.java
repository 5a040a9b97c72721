import java.util.Scanner;

public class Main {
    static int size;
    static int total = 0;
    static int[][] cells;
    static int[] black = new int[8];
    static int[] white = new int[8];

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        size = keyboard.nextInt();
        cells = new int[size][size];
        for (int row = 0; row < size; row++)
            for (int col = 0; col < size; col++)
                cells[row][col] = keyboard.nextInt();
        placeBlack(0);
        System.out.println(total);
    }

    static void placeBlack(int row) {
        if (row == size) {
            placeWhite(0);
            return;
        }
        for (int col = 0; col < size; col++) {
            black[row] = col;
            if (cells[row][col] == 1 && isLegal(black, row))
                placeBlack(row + 1);
        }
    }

    static void placeWhite(int row) {
        if (row == size) {
            total++;
            return;
        }
        for (int col = 0; col < size; col++) {
            if (black[row] == col)
                continue;
            white[row] = col;
            if (isLegal(white, row))
                placeWhite(row + 1);
        }
    }

    static boolean isLegal(int[] queens, int row) {
        for (int i = 0; i < row; i++) {
            if (queens[i] == queens[row] || Math.abs(queens[i] - queens[row]) == row - i)
                return false;
        }
        return true;
    }
}
