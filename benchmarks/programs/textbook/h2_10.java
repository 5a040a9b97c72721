import java.util.*;

public class Main {
	private int size;
	private boolean[][] available;
	private int[] blackQueens = new int[8];
	private int[] whiteQueens = new int[8];

	private void readInput() {
		Scanner input = new Scanner(System.in);
		size = input.nextInt();
		available = new boolean[size][size];
		for (int r = 0; r < size; r++)
			for (int c = 0; c < size; c++)
				available[r][c] = input.nextInt() == 1;
		input.close();
	}

	private boolean hasConflict(int[] queens, int r, int c) {
		for (int previous = 0; previous < r; previous++) {
			boolean sameColumn = queens[previous] == c;
			boolean sameDiagonal = Math.abs(queens[previous] - c) == r - previous;
			if (sameColumn || sameDiagonal)
				return true;
		}
		return false;
	}

	private int countWays(int[] queens, int r) {
		if (r == size)
			return queens == blackQueens ? countWays(whiteQueens, 0) : 1;
		int ways = 0;
		for (int c = 0; c < size; c++) {
			if (!available[r][c] || hasConflict(queens, r, c))
				continue;
			queens[r] = c;
			available[r][c] = false;
			ways += countWays(queens, r + 1);
			available[r][c] = true;
		}
		return ways;
	}

	public static void main(String[] args) {
		Main game = new Main();
		game.readInput();
		System.out.println(game.countWays(game.blackQueens, 0));
	}
}
