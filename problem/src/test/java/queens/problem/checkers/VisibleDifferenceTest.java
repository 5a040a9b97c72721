package queens.problem.checkers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Mismatch;
import queens.checker.compare.TokenComparison;
import queens.checker.compare.TokenRule;
import queens.checker.compare.UnorderedComparison;
import queens.checker.compare.Window;
import queens.suite.parts.CheckerSpec;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;

/** Whatever a comparison rejects, a person can see a difference in what is shown of it. */
class VisibleDifferenceTest {
    private static final List<byte[]> PIECES = Stream.concat(
                    Stream.of(
                                    "1",
                                    "1",
                                    "1 ",
                                    "1\n",
                                    "1\n",
                                    "2",
                                    "1.0",
                                    "a",
                                    "A",
                                    " ",
                                    " ",
                                    "\n",
                                    "\n\n\n",
                                    "\r\n",
                                    "\r",
                                    "\t",
                                    ",",
                                    "，",
                                    "答",
                                    "\u00A0",
                                    "\u3000",
                                    "\u200B",
                                    "\u200D",
                                    "\uFEFF",
                                    "\0",
                                    "\\x00",
                                    "\u0430",
                                    "é",
                                    "e\u0301",
                                    "·",
                                    "\\n",
                                    "...",
                                    "1 ".repeat(60),
                                    "a".repeat(150),
                                    " ".repeat(90),
                                    "1\n".repeat(9))
                            .map(text -> text.getBytes(UTF_8)),
                    Stream.of("\u00FF", "\u00FE", "\u00B4\u00F0").map(text -> text.getBytes(ISO_8859_1)))
            .toList();

    private static List<Comparison> comparisons() throws MessageException {
        List<Comparison> all = new ArrayList<>(List.of(UnorderedComparison.values()));
        for (TokenComparison.Spacing spacing : TokenComparison.Spacing.values()) {
            all.add(new TokenComparison(TokenRule.EXACT, spacing));
            all.add(new TokenComparison(TokenRule.ANY_CASE.withTolerance(1e-6, 1e-6), spacing));
        }
        Stream.of(CheckerSpec.Lines.Slack.values()).map(LineCheckers::of).forEach(all::add);
        all.add(StockCheckers.of("fcmp"));
        for (String name : List.of("identical", "rstripped", "linecount", "easy", "floats")) {
            all.add(DmojCheckers.of(new CheckerSpec.Dmoj(name, Map.of())));
        }
        all.add((input, answer, output) -> Comparison.Outcome.wrong(Messages.NONE));
        return all;
    }

    @Test
    void theTwoExcerptsNeverLookAlikeAndStaySmall() throws IOException {
        Random random = new Random(26);
        List<Comparison> comparisons = comparisons();
        int pairs = 0;
        for (int round = 0; round < 3000; round++) {
            List<byte[]> pieces = Stream.generate(() -> piece(random))
                    .limit(random.nextInt(9))
                    .collect(Collectors.toCollection(ArrayList::new));
            byte[] answer = joined(pieces);
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(pieces.size() + 1);
                if (at < pieces.size() && random.nextBoolean()) {
                    pieces.remove(at);
                }
                if (random.nextInt(3) > 0) {
                    pieces.add(at, piece(random));
                }
            }
            byte[] output = joined(pieces);
            for (Comparison comparison : comparisons) {
                Comparison.Outcome outcome = comparison.compare(new byte[0], answer, output);
                if (outcome.verdict() != Verdict.WA) {
                    continue;
                }
                Mismatch found = outcome.mismatch().orElseGet(() -> Mismatch.ofReference(answer, output));
                List<Window> windows = Stream.concat(found.expected().stream(), found.printed().stream())
                        .toList();
                assertThat(windows.stream().map(window -> seen(window, found.isShort())))
                        .as("round %d, comparison %d: %s", round, comparisons.indexOf(comparison), found)
                        .isNotEmpty()
                        .doesNotHaveDuplicates()
                        .allMatch(text -> text.length() < 1000);
                pairs += windows.size() - 1;
            }
        }
        assertThat(pairs).isGreaterThan(30_000);
    }

    /** What the eye makes of it, with no help from marks or line numbers. */
    private static String seen(Window window, boolean onOneLine) {
        String text = Normalizer.normalize(window.text(), Normalizer.Form.NFC)
                .replaceAll("[\\p{Cf}\\x00]", "")
                .replaceAll("\\p{Zs}", " ")
                .replace('\u0430', 'a');
        String lines = text.lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        return onOneLine
                ? lines.strip()
                : lines + window.ending().map(Message::toString).orElse("");
    }

    private static byte[] piece(Random random) {
        return PIECES.get(random.nextInt(PIECES.size()));
    }

    private static byte[] joined(List<byte[]> pieces) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        pieces.forEach(all::writeBytes);
        return all.toByteArray();
    }
}
