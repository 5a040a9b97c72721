package queens.workbench.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import queens.support.text.Excerpt;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.evidence.Fingerprints;
import queens.workbench.grade.evidence.Similarity;

/** Two programs that are much alike, as the class page shows them. */
record PairView(int percent, List<Side> sides) {
    static final int MOST_SHOWN = 40;
    private static final int CHARACTERS_SHOWN = 12_000;

    record Side(String title, List<Piece> pieces) {}

    /** A stretch of a source, and whether the other program has its like. */
    record Piece(String text, boolean shared) {}

    static PairView of(Similarity.Pair pair, Gradebook book) {
        Grade one = book.grades().get(pair.one());
        Grade other = book.grades().get(pair.other());
        Fingerprints first = new Fingerprints(one.judgement().orElseThrow().build());
        Fingerprints second = new Fingerprints(other.judgement().orElseThrow().build());
        return new PairView(pair.percent(), List.of(side(one, first, second), side(other, second, first)));
    }

    private static Side side(Grade grade, Fingerprints own, Fingerprints other) {
        BitSet shared = own.sharedWith(other);
        int length = Math.min(own.text.length(), CHARACTERS_SHOWN);
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0; start < length; ) {
            int next = shared.get(start) ? shared.nextClearBit(start) : shared.nextSetBit(start);
            int end = next < 0 ? length : Math.min(next, length);
            pieces.add(new Piece(own.text.substring(start, end), shared.get(start)));
            start = end;
        }
        if (length < own.text.length()) {
            pieces.add(new Piece("\n...", false));
        }
        return new Side(Excerpt.line(grade.title(), 40), pieces);
    }
}
