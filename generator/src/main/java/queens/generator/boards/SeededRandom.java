package queens.generator.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded choices. {@link Random} is the one generator whose sequence the Java specification fixes. */
public final class SeededRandom {
    private static final int SEED_RANGE = 1_000_000;

    private final Random random;

    public SeededRandom(long seed) {
        // Neighbouring seeds would otherwise begin with nearly the same number.
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L;
        random = new Random(mixed ^ mixed >>> 29);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** A seed short enough to type, and for a spreadsheet to keep exactly. */
    public long seed() {
        return below(SEED_RANGE);
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int i = result.size() - 1; i > 0; i--) {
            Collections.swap(result, i, below(i + 1));
        }
        return result;
    }
}
