package queens.workbench.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.compare.NearMiss;
import queens.checker.compare.TokenCursor;
import queens.checker.compare.Tokens;
import queens.support.text.TestText;

/** Finds the few parts of an output that may be a right answer, with a prompt or other text beside it. */
final class ExtraOutput {
    /** How far into an output a prompt is looked for, in bytes. */
    private static final int HEAD = 200;
    /** Each part is tried as a copy, which a longer output is not worth. */
    private static final int LONGEST = 16 << 20;

    private static final Pattern PROMPT = Pattern.compile("(?i)(?<!\\w)(enter|input|please)(?!\\w)|输入|\\?|？");
    private static final List<byte[]> LABEL_ENDS = Stream.of(":", "?", "=", ">", "：", "？")
            .map(end -> end.getBytes(UTF_8))
            .toList();

    /** Keeps the bytes from {@code from} up to {@code to}. */
    record Cut(int from, int to, NearMiss removes) {
        byte[] applyTo(byte[] output) {
            byte[] kept = Arrays.copyOfRange(output, from, to + 1);
            kept[kept.length - 1] = '\n';
            return kept;
        }
    }

    private ExtraOutput() {}

    static boolean hasPrompt(String text) {
        return PROMPT.matcher(text).find();
    }

    /** The likeliest first. Each costs a run of the checker, so an output that is just wrong should have none. */
    static Set<Cut> cuts(byte[] answer, byte[] output) {
        int wanted = Tokens.summary(answer).tokens();
        int printed = Tokens.summary(output).tokens();
        Set<Cut> cuts = new LinkedHashSet<>();
        if (wanted == 0 || printed == 0 || output.length > LONGEST) {
            return cuts;
        }
        int end = endOf(output, printed);
        if (printed > wanted) {
            cuts.add(before(output, startOf(output, printed - wanted + 1), end));
            cuts.add(new Cut(0, endOf(output, wanted), NearMiss.EXTRA_AFTER));
        }
        if (printed >= wanted) {
            // The answer may follow a label with no space between them, as in "sum=3".
            int first = printed - wanted + 1;
            afterLabel(output, startOf(output, first), endOf(output, first))
                    .ifPresent(from -> cuts.add(before(output, from, end)));
            inTheMiddle(answer, output, wanted, printed).ifPresent(cuts::add);
        }
        // Another right answer may have another length.
        afterLabel(output, 0, end).stream()
                .mapToObj(from -> before(output, from, end))
                .filter(cut -> cut.removes() == NearMiss.PROMPT)
                .forEach(cuts::add);
        cuts.removeIf(cut -> cut.from() >= cut.to());
        return cuts;
    }

    private static Cut before(byte[] output, int from, int end) {
        String removed = TestText.of(Arrays.copyOf(output, Math.min(from, HEAD)));
        return new Cut(from, end, hasPrompt(removed) ? NearMiss.PROMPT : NearMiss.EXTRA_BEFORE);
    }

    /** From where the answer's first token first stands, if there is other output on both sides. */
    private static Optional<Cut> inTheMiddle(byte[] answer, byte[] output, int wanted, int printed) {
        TokenCursor first = new TokenCursor(answer);
        first.next();
        TokenCursor cursor = new TokenCursor(output);
        while (cursor.next() && cursor.number() + wanted <= printed) {
            if (cursor.number() > 1 && cursor.sameBytes(first)) {
                return Optional.of(new Cut(
                        startOf(output, cursor.number()),
                        endOf(output, cursor.number() + wanted - 1),
                        NearMiss.EXTRA_AROUND));
            }
        }
        return Optional.empty();
    }

    /** Tokens are counted from 1. */
    private static int startOf(byte[] output, int token) {
        return skip(output, endOf(output, token - 1), true);
    }

    private static int endOf(byte[] output, int token) {
        int at = 0;
        for (int i = 0; i < token; i++) {
            at = skip(output, skip(output, at, true), false);
        }
        return at;
    }

    private static int skip(byte[] output, int from, boolean spaces) {
        int at = from;
        while (at < output.length && TokenCursor.isSpace(output[at]) == spaces) {
            at++;
        }
        return at;
    }

    /** Just after the last colon or the like near the start of this range. */
    private static OptionalInt afterLabel(byte[] output, int from, int to) {
        for (int at = Math.min(to, from + HEAD); at > from; at--) {
            for (byte[] end : LABEL_ENDS) {
                if (at - end.length >= from && Arrays.equals(output, at - end.length, at, end, 0, end.length)) {
                    return OptionalInt.of(at);
                }
            }
        }
        return OptionalInt.empty();
    }
}
