import java.util.*;

public class Main {
	static int n, ans;
	static int[][] map;
	static int[] hei;
	static int[] bai;

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		n = input.nextInt();
		map = new int[n][n];
		hei = new int[n];
		bai = new int[n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				map[i][j] = input.nextInt();
		input.close();
		dfsHei(0);
		System.out.println(ans);
	}

	public static boolean check(int[] q, int k) {
		for (int i = 0; i < k; i++) {
			if (q[i] == q[k] || Math.abs(q[i] - q[k]) == Math.abs(i - k))
				return false;
		}
		return true;
	}

	public static void dfsHei(int k) {
		if (k == n) {
			dfsBai(0); // black is done
		} else {
			for (int i = 0; i < n; i++) {
				hei[k] = i;
				if (map[k][i] == 1 && check(hei, k))
					dfsHei(k + 1);
			}
		}
	}

	public static void dfsBai(int k) {
		if (k == n) {
			ans++;
		} else {
			for (int i = 0; i < n; i++) {
				bai[k] = i;
				if (map[k][i] == 1 && hei[k] != i && check(bai, k))
					dfsBai(k + 1);
			}
		}
	}
}
