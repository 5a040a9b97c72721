import java.util.Scanner;

public class Main {
	static int n;
	static int sum;
	static int[][] chess = new int[9][9];

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		n = in.nextInt();
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				chess[i][j] = in.nextInt();
			}
		}
		put(0, new int[n], true);
		System.out.println(sum);
	}

	static void put(int row, int[] q, boolean first) {
		if (row == n) {
			if (first) {
				put(0, new int[n], false);
			} else {
				sum++;
			}
			return;
		}
		for (int i = 0; i < n; i++) {
			if (chess[row][i] == 1 && check(q, row, i)) {
				q[row] = i;
				chess[row][i] = 0;
				put(row + 1, q, first);
				chess[row][i] = 1;
			}
		}
	}

	static boolean check(int[] q, int row, int col) {
		for (int i = 0; i < row; i++) {
			if (q[i] == col || col - q[i] == row - i) {
				return false;
			}
		}
		return true;
	}
}
