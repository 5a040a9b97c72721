import java.util.Scanner;

public class Main {
	static int[][] arr;
	static int n, count;

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		n = s.nextInt();
		arr = new int[n][n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				arr[i][j] = s.nextInt();
		fun(0, 2);
		System.out.println(count);
	}

	public static void fun(int x, int type) {
		if (x == n) {
			if (type == 2)
				fun(0, 3);
			else
				count++;
			return;
		}
		for (int y = 0; y < n; y++) {
			if (arr[x][y] == 0)
				continue;
			if (judge(x, y, type)) {
				arr[x][y] = type;
				fun(x + 1, type);
				arr[x][y] = 1;
			}
		}
	}

	public static boolean judge(int x, int y, int type) {
		for (int d = 1; d <= x; d++) {
			if (arr[x - d][y] == type)
				return false;
			if (y - d >= 0 && arr[x - d][y - d] == type)
				return false;
			if (y + d < n && arr[x - d][y + d] == type)
				return false;
		}
		return true;
	}
}
