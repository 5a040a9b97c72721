import java.util.Scanner;

public class Main {
	static int[][] board;
	static int total = 0;

	public static void main(String[] args) {
		Scanner scanner = new Scanner(System.in);
		int n = scanner.nextInt();
		board = new int[n][n];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				board[i][j] = scanner.nextInt();
			}
		}
		search(0, 2, n);
		System.out.println(total);
	}

	public static void search(int row, int color, int n) {
		if (row == n) {
			if (color == 2)
				search(0, 3, n);
			else
				total++;
		}
		for (int col = 0; col < n; col++) {
			if (board[row][col] == 1 && canPut(row, col, color, n)) {
				board[row][col] = color;
				search(row + 1, color, n);
				board[row][col] = 1;
			}
		}
	}

	public static boolean canPut(int row, int col, int color, int n) {
		for (int i = 0; i < row; i++) {
			for (int j = 0; j < n; j++) {
				if (board[i][j] != color)
					continue;
				if (j == col || i + j == row + col || i - j == row - col)
					return false;
			}
		}
		return true;
	}
}
