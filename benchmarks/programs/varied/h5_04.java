import java.util.Scanner;

public class Main {
	static int n, count = 0;
	static int[][] map;
	static int[] hei, bai;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		map = new int[n][n];
		hei = new int[n];
		bai = new int[n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				map[i][j] = sc.nextInt();
		dfs(0);
		System.out.println(count);
	}

	// 每一行同时放黑皇后和白皇后
	static void dfs(int k) {
		if (k == n) {
			count++;
			return;
		}
		for (int i = 0; i < n; i++) {
			hei[k] = i;
			if (map[k][i] == 0 || !check(hei, k))
				continue;
			for (int j = 0; j < n; j++) {
				bai[k] = j;
				if (j != i && map[k][j] == 1 && check(bai, k))
					dfs(k + 1);
			}
		}
	}

	static boolean check(int[] q, int k) {
		for (int i = 0; i < k; i++) {
			if (q[i] == q[k] || Math.abs(q[i] - q[k]) == Math.abs(i - k))
				return false;
		}
		return true;
	}
}
