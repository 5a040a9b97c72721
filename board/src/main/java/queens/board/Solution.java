package queens.board;

import java.util.Optional;

/** One way to solve a board: the black queens, and for 2n-queens the white ones. */
public record Solution(Placement black, Optional<Placement> white) {
    /** Each row's column, counted from 1; black and white are parted by a bar. */
    @Override
    public String toString() {
        return black + white.map(placement -> " | " + placement).orElse("");
    }
}
