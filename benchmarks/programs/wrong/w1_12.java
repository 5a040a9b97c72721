import java.util.ArrayList;
import java.util.Scanner;

public class Main {
	static int n;
	static int[][] data = new int[10][10];
	static int[] cur = new int[10];
	static ArrayList<int[]> plans = new ArrayList<int[]>();

	static void find(int r) {
		if (r >= n) {
			plans.add(cur.clone());
			return;
		}
		for (int c = 0; c < n; c++) {
			boolean flag = true;
			for (int i = 0; i < r; i++) {
				if (cur[i] == c || cur[i] + i == r + c || cur[i] - i == c - r)
					flag = false;
			}
			if (flag) {
				cur[r] = c;
				find(r + 1);
			}
		}
	}

	public static void main(String[] args) {
		Scanner cin = new Scanner(System.in);
		n = cin.nextInt();
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				data[i][j] = cin.nextInt();
			}
		}
		find(0);
		int count = 0;
		for (int i = 0; i < plans.size(); i++) {
			for (int j = 0; j < i; j++) {
				int k = 0;
				while (k < n && plans.get(i)[k] != plans.get(j)[k])
					k++;
				if (k == n)
					count++;
			}
		}
		System.out.println(count * 2);
	}
}
