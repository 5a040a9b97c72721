package queens.checker.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import queens.support.Message;

/**
 * The same tokens or lines in any order. Sorting millions of them would take many times their memory, so their 64-bit hashes are
 * summed in buckets instead. The hash has a random seed, which no output can be made to fit.
 */
public enum UnorderedComparison implements Comparison {
    BY_TOKEN,
    /** Empty lines do not count, and a line is its tokens. */
    BY_LINE;

    private static final int BUCKETS = 1 << 14;

    private interface Visitor {
        void visit(int start, int end, int line);
    }

    private record Item(int start, int end, int line) {
        Span in(byte[] text) {
            return new Span(text, start, end);
        }

        String shown(byte[] text) {
            return Looks.revealed(Tokens.excerpt(text, start, end));
        }
    }

    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) {
        long seed = ThreadLocalRandom.current().nextLong();
        long[] sums = new long[BUCKETS];
        add(sums, answer, seed, 1);
        add(sums, output, seed, -1);
        if (Arrays.stream(sums).allMatch(sum -> sum == 0)) {
            return Outcome.ACCEPTED;
        }
        Optional<Item> excess = firstInExcess(output, answer, sums, seed);
        Optional<Item> missing = firstInExcess(answer, output, sums, seed);
        return excess.map(item -> Message.of("ruling.not-in-answer", item.line(), item.shown(output)))
                .or(() -> missing.map(item -> Message.of("ruling.not-in-output", item.line(), item.shown(answer))))
                .map(why -> Outcome.wrong(why)
                        .at(Mismatch.unordered(
                                missing.map(item -> item.in(answer)), excess.map(item -> item.in(output)))))
                .orElse(Outcome.wrong(Message.of("ruling.other-items")));
    }

    /** Whether the last items of {@code text} are those of {@code other}, in any order. */
    boolean endsIn(byte[] text, byte[] other) {
        long[] sum = {0};
        int[] skipped = {0};
        each(text, (start, end, line) -> skipped[0]++);
        each(other, (start, end, line) -> {
            skipped[0]--;
            sum[0] += hash(other, start, end, 0);
        });
        each(text, (start, end, line) -> sum[0] -= skipped[0]-- > 0 ? 0 : hash(text, start, end, 0));
        return sum[0] == 0;
    }

    private void add(long[] sums, byte[] text, long seed, int sign) {
        each(text, (start, end, line) -> {
            long hash = hash(text, start, end, seed);
            sums[bucket(hash)] += sign * hash;
        });
    }

    /** The first item that {@code text} has more often than {@code other}, among the first few of the buckets that differ. */
    private Optional<Item> firstInExcess(byte[] text, byte[] other, long[] sums, long seed) {
        Map<Long, Integer> allowed = new HashMap<>();
        each(text, (start, end, line) -> {
            long hash = hash(text, start, end, seed);
            if (sums[bucket(hash)] != 0 && allowed.size() < BUCKETS) {
                allowed.put(hash, 0);
            }
        });
        each(
                other,
                (start, end, line) ->
                        allowed.computeIfPresent(hash(other, start, end, seed), (hash, count) -> count + 1));
        List<Item> found = new ArrayList<>();
        each(text, (start, end, line) -> {
            Integer left = found.isEmpty()
                    ? allowed.computeIfPresent(hash(text, start, end, seed), (hash, count) -> count - 1)
                    : null;
            if (left != null && left < 0) {
                found.add(new Item(start, end, line));
            }
        });
        return found.stream().findFirst();
    }

    private void each(byte[] text, Visitor visitor) {
        if (this == BY_LINE) {
            for (LineCursor lines = new LineCursor(text, true); lines.next(); ) {
                visitor.visit(lines.trimStart().trimEnd().start, lines.end, lines.number());
            }
        } else {
            for (TokenCursor tokens = new TokenCursor(text); tokens.next(); ) {
                visitor.visit(tokens.start, tokens.end, tokens.line());
            }
        }
    }

    /** A run of white space counts as one space. */
    private static long hash(byte[] text, int start, int end, long seed) {
        long hash = seed;
        for (int at = start; at < end; at++) {
            if (!TokenCursor.isSpace(text[at])) {
                hash = mix(hash + (text[at] & 0xFF) + 1);
            } else if (!TokenCursor.isSpace(text[at - 1])) {
                hash = mix(hash);
            }
        }
        return hash;
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    private static int bucket(long hash) {
        return (int) hash & (BUCKETS - 1);
    }
}
