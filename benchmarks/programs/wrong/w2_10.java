import java.util.*;

public class Main {
	static int n;
	static int[][] grid;
	static List<int[]> plans = new ArrayList<>();

	static void findPlans(int[] plan, int row) {
		if (row == n) {
			plans.add(plan);
			return;
		}
		for (int col = 0; col < n; col++) {
			boolean possible = grid[row][col] == 1;
			for (int k = 0; k < row; k++) {
				if (plan[k] == col || Math.abs(plan[k] - col) == row - k) {
					possible = false;
				}
			}
			if (possible) {
				plan[row] = col;
				findPlans(plan, row + 1);
			}
		}
	}

	static boolean separate(int[] black, int[] white) {
		for (int row = 0; row < n; row++) {
			if (black[row] == white[row]) {
				return false;
			}
		}
		return true;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		grid = new int[n][n];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				grid[i][j] = sc.nextInt();
			}
		}
		findPlans(new int[n], 0);
		int count = 0;
		for (int[] black : plans) {
			for (int[] white : plans) {
				if (separate(black, white)) {
					count++;
				}
			}
		}
		System.out.println(count);
	}
}
