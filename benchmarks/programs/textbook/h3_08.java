import java.util.Scanner;

public class Main {
	static int n;
	static int count = 0;
	static int[][] map;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		map = new int[n][n];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				map[i][j] = sc.nextInt();
			}
		}
		sc.close();
		dfs(0, 2);
		System.out.println(count);
	}

	// 2 is black, 3 is white
	private static void dfs(int row, int queen) {
		if (row == n) {
			if (queen == 2) {
				dfs(0, 3);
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

	private static boolean isSafe(int row, int col, int queen) {
		for (int i = 0; i < row; i++) {
			for (int j = 0; j < n; j++) {
				if (map[i][j] == queen && (j == col || Math.abs(i - row) == Math.abs(j - col))) {
					return false;
				}
			}
		}
		return true;
	}
}
