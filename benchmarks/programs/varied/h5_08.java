import java.util.Scanner;

public class Main {
	static int[][] chess;
	static int[] pos;
	// 0:列 1:主对角线 2:副对角线
	static int[][] visW, visB;

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int n = input.nextInt();
		chess = new int[n][n];
		for (int r = 0; r < chess.length; r++) {
			for (int c = 0; c < chess[r].length; c++) {
				chess[r][c] = input.nextInt();
			}
		}
		pos = new int[n];
		visW = new int[3][n * 2];
		visB = new int[3][n * 2];
		int result = putWhite(0, n);
		System.out.println(result);
	}

	private static int putWhite(int r, int n) {
		if (r >= n) return putBlack(0, n);
		int res = 0;
		for (int c = 0; c < n; c++) {
			if (chess[r][c] == 0) continue;
			int d1 = r - c + n - 1, d2 = r + c;
			if (visW[0][c] + visW[1][d1] + visW[2][d2] > 0) continue;
			pos[r] = c;
			mark(visW, c, d1, d2, 1);
			res += putWhite(r + 1, n);
			mark(visW, c, d1, d2, 0); // 回溯
		}
		return res;
	}

	private static int putBlack(int r, int n) {
		if (r >= n) return 1;
		int res = 0;
		for (int c = 0; c < n; c++) {
			if (chess[r][c] == 0 || pos[r] == c) continue;
			int d1 = r - c + n - 1, d2 = r + c;
			if (visB[0][c] + visB[1][d1] + visB[2][d2] > 0) continue;
			mark(visB, c, d1, d2, 1);
			res += putBlack(r + 1, n);
			mark(visB, c, d1, d2, 0);
		}
		return res;
	}

	private static void mark(int[][] vis, int c, int d1, int d2, int v) {
		vis[0][c] = v;
		vis[1][d1] = v;
		vis[2][d2] = v;
	}
}
