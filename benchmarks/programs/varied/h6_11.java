import java.io.BufferedInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {

    private static final int FIRST_INDEX = 1;

    private static long arrangementCount;

    /** Immutable description of the usable squares. */
    private static final class Board {
        private final boolean[][] usable;

        Board(Scanner source) {
            final int dimension = source.nextInt();
            this.usable = new boolean[dimension + 1][dimension + 1];
            for (int rank = FIRST_INDEX; rank <= dimension; rank++) {
                for (int file = FIRST_INDEX; file <= dimension; file++) {
                    this.usable[rank][file] = source.nextInt() != 0;
                }
            }
        }

        int getDimension() {
            return usable.length - 1;
        }

        boolean isUsable(int rank, int file) {
            return usable[rank][file];
        }
    }

    /** The queens of a single colour, in rank order. */
    private static final class Team {
        private final List<Integer> files = new ArrayList<>();

        boolean tryAdd(int file) {
            int gap = files.size();
            for (int earlier : files) {
                if (earlier == file || Math.abs(earlier - file) == gap) {
                    return false;
                }
                gap--;
            }
            return files.add(file);
        }

        void undo() {
            files.remove(files.size() - 1);
        }
    }

    private final Board board;
    private final Team blackTeam = new Team();
    private final Team whiteTeam = new Team();

    private Main(Board board) {
        this.board = board;
    }

    /** Places both queens of the given rank in every legal way. */
    private void explore(int rank) {
        if (rank > board.getDimension()) {
            arrangementCount++;
            return;
        }
        for (int blackFile = FIRST_INDEX; blackFile <= board.getDimension(); blackFile++) {
            if (!board.isUsable(rank, blackFile) || !blackTeam.tryAdd(blackFile)) {
                continue;
            }
            for (int whiteFile = FIRST_INDEX; whiteFile <= board.getDimension(); whiteFile++) {
                final boolean vacant = whiteFile != blackFile && board.isUsable(rank, whiteFile);
                if (vacant && whiteTeam.tryAdd(whiteFile)) {
                    explore(rank + 1);
                    whiteTeam.undo();
                }
            }
            blackTeam.undo();
        }
    }

    public static void main(String[] args) {
        try (Scanner source = new Scanner(new BufferedInputStream(System.in))) {
            new Main(new Board(source)).explore(FIRST_INDEX);
        }
        System.out.println(arrangementCount);
    }
}
