package queens.solver.search;

import java.util.Arrays;
import queens.board.Board;

/**
 * Bitmask search for one colour's placements, in lexicographic order. Three masks hold the columns that the queens
 * above attack in the current row: straight down and along each diagonal.
 */
final class PlacementSearch {
    private final int[] allowed;
    private final int[] columns;
    private final Visitor visitor;

    interface Visitor {
        /** Takes each row's column, in an array that is reused, and says whether to go on. */
        boolean visit(int[] columns);
    }

    private PlacementSearch(int[] allowed, Visitor visitor) {
        this.allowed = allowed;
        this.columns = new int[allowed.length];
        this.visitor = visitor;
    }

    /** Visits the placements within each row's allowed mask, and says whether it got to the end. */
    static boolean forEach(int[] allowed, Visitor visitor) {
        return hasEmptyLine(allowed) || new PlacementSearch(allowed, visitor).place(0, allowed[0], 0, 0, 0);
    }

    /** A search would find an empty row or column only after every way to fill the rest. */
    static boolean hasEmptyLine(int[] allowed) {
        int columns = 0;
        for (int mask : allowed) {
            if (mask == 0) {
                return true;
            }
            columns |= mask;
        }
        return Integer.bitCount(columns) < allowed.length;
    }

    static int[] allowedMasks(Board board) {
        int[] masks = new int[board.size()];
        Arrays.setAll(masks, board::allowedMask);
        return masks;
    }

    private boolean place(int row, int free, int down, int right, int left) {
        for (int rest = free; rest != 0; rest &= rest - 1) {
            int queen = rest & -rest;
            columns[row] = Integer.numberOfTrailingZeros(queen);
            if (row == allowed.length - 1) {
                if (!visitor.visit(columns)) {
                    return false;
                }
                continue;
            }
            int nextRight = (right | queen) << 1;
            int nextLeft = (left | queen) >>> 1;
            int next = allowed[row + 1] & ~(down | queen | nextRight | nextLeft);
            if (next != 0 && !place(row + 1, next, down | queen, nextRight, nextLeft)) {
                return false;
            }
        }
        return true;
    }
}
