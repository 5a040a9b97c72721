import java.util.Scanner;

public class Main {
	static int n;
	static int count = 0;
	static int[][] map;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		map = new int[n][n];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				map[i][j] = sc.nextInt();
			}
		}
		dfs(0, 2);
		System.out.println(count);
		sc.close();
	}

	public static void dfs(int row, int queen) {
		if (row == n) {
			if (queen == 2) {
				dfs(0, 3);// 黑的放完放白的
			} else {
				count++;
			}
			return;
		}
		for (int col = 0; col < n; col++) {
			if (map[row][col] != 1) {
				continue;
			}
			if (isSafe(row, col, queen)) {
				map[row][col] = queen;
				dfs(row + 1, queen);
				map[row][col] = 1;
			}
		}
	}

	public static boolean isSafe(int row, int col, int queen) {
		for (int i = 0; i < row; i++) {
			for (int j = 0; j < n; j++) {
				if (map[i][j] == queen && (j == col || i + j == row + col || i - j == row - col)) {
					return false;
				}
			}
		}
		return true;
	}
}
