import java.util.Scanner;

public class Main {
	static int n;
	static int[][] board = new int[10][10];
	static boolean[][] col = new boolean[2][10];
	static boolean[][] dia = new boolean[2][10];
	static boolean[][] anti = new boolean[2][20];

	static int search(int x, int color) {
		if (x == n) {
			return color == 0 ? search(0, 1) : 1;
		}
		int sum = 0;
		for (int y = 0; y < n; y++) {
			if (board[x][y] == 0) {
				continue;
			}
			if (col[color][y] || dia[color][x + y] || anti[color][x - y + n]) {
				continue;
			}
			board[x][y] = 0;
			col[color][y] = dia[color][x + y] = anti[color][x - y + n] = true;
			sum += search(x + 1, color);
			col[color][y] = dia[color][x + y] = anti[color][x - y + n] = false;
			board[x][y] = 1;
		}
		return sum;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		n = in.nextInt();
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				board[i][j] = in.nextInt();
			}
		}
		System.out.println(search(0, 0));
	}
}
