import java.util.Scanner;

public class Main {
	private char[][] board;
	private int ways;

	Main(Scanner input) {
		int n = input.nextInt();
		board = new char[n][n];
		for (int r = 0; r < n; r++)
			for (int c = 0; c < n; c++)
				board[r][c] = input.nextInt() == 0 ? '#' : '.';
	}

	/** true if a queen of this colour attacks (r, c) */
	boolean attacked(int r, int c, char colour) {
		for (int step = 1; step <= r; step++) {
			char[] line = board[r - step];
			if (line[c] == colour)
				return true;
			if (c - step >= 0 && line[c - step] == colour)
				return true;
			if (c + step < line.length && line[c + step] == colour)
				return true;
		}
		return false;
	}

	void fill(int r, char colour) {
		if (r == board.length) {
			ways++;
			return;
		}
		for (int c = 0; c < board.length; c++) {
			if (board[r][c] != '.' || attacked(r, c, colour))
				continue;
			board[r][c] = colour;
			if (colour == 'W')
				fill(r, 'B');
			else
				fill(r + 1, 'W');
			board[r][c] = '.';
		}
	}

	public static void main(String[] args) {
		Main game = new Main(new Scanner(System.in));
		game.fill(0, 'W');
		System.out.println(game.ways);
	}
}
