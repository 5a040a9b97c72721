package queens.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.support.message.Messages;

class MismatchTest {
    private static final Comparison EXACT = new TokenComparison(TokenRule.EXACT, TokenComparison.Spacing.EXACT);

    private static Comparison.Outcome outcome(Comparison comparison, String answer, String output) throws IOException {
        return comparison.compare(new byte[0], answer.getBytes(UTF_8), output.getBytes(UTF_8));
    }

    private static Mismatch of(Comparison comparison, String answer, String output) throws IOException {
        return outcome(comparison, answer, output).mismatch().orElseThrow();
    }

    private static List<String> rows(Optional<Window> window) {
        return window.orElseThrow().numbered(Locale.ENGLISH);
    }

    private static Window.Line marked(Optional<Window> window) {
        return window.orElseThrow().lines().stream()
                .filter(Window.Line::isMarked)
                .findFirst()
                .orElseThrow();
    }

    private static String remarks(Mismatch mismatch, boolean options) {
        return Messages.lines(mismatch.remarks(options)).toString();
    }

    private static String numbers(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(i -> i + "0\n").collect(Collectors.joining());
    }

    @Test
    void theLinesAroundTheDifferenceAreShown() throws IOException {
        Mismatch found = of(Comparison.TOKENS, numbers(60), numbers(60).replace("420", "7"));

        assertThat(rows(found.expected()))
                .containsExactly("  40 | 400", "  41 | 410", "> 42 | 420", "  43 | 430", "  44 | 440");
        assertThat(rows(found.printed()))
                .containsExactly("  40 | 400", "  41 | 410", "> 42 | 7", "  43 | 430", "  44 | 440");
    }

    @Test
    void aTextThatEndsEarlySaysSo() throws IOException {
        List<String> ended = List.of("  2 | 20", "  3 | 30", ">   | (nothing more)");

        assertThat(rows(of(Comparison.TOKENS, numbers(9), numbers(3) + "\n\n\n").printed()))
                .isEqualTo(ended);
        assertThat(rows(of(Comparison.TOKENS, numbers(3), numbers(9)).expected()))
                .isEqualTo(ended);
        assertThat(rows(of(Comparison.TOKENS, numbers(3), " \n").printed())).containsExactly(">   | (nothing)");
    }

    @Test
    void aLongLineIsShownAroundItsColumn() throws IOException {
        String side = "答".repeat(100_000);
        Mismatch found = of(Comparison.TOKENS, side + "a" + side, side + "b" + side);

        assertThat(marked(found.printed()).mark()).isEqualTo("b");
        assertThat(marked(found.printed()).before()).isEqualTo("..." + "答".repeat(24));
        assertThat(found.printed().orElseThrow().firstColumn()).isEqualTo(100_001 - 24);
        assertThat(found.printed().orElseThrow().text()).hasSizeLessThan(80);
    }

    @Test
    void aDrawingOnOneLineLacksItsLineEnd() throws IOException {
        Mismatch found = of(Drawings.LINES, " *  \n***\n", " * ***\n");

        assertThat(marked(found.expected())).isEqualTo(new Window.Line(1, true, "·*··", "\\n", ""));
        assertThat(marked(found.printed())).isEqualTo(new Window.Line(1, true, "·*·", "*", "**\\n"));
    }

    @Test
    void whiteSpaceIsDrawnWhereItDiffers() throws IOException {
        assertThat(marked(of(EXACT, "1 2\n", "1\t2\n").printed()).text()).isEqualTo("1\\t2\\n");
        assertThat(marked(of(EXACT, "1\n", "1 \r\n").printed()).text()).isEqualTo("1·\\r\\n");
        assertThat(marked(of(EXACT, "1\n", "1").expected()).mark()).isEqualTo("\\n");
        assertThat(rows(of(EXACT, "1\n", "1\n\n").printed())).containsExactly("  1 | 1", "> 2 | \\n");
    }

    @ParameterizedTest
    @CsvSource({
        "A0, \\u00A0, no-break space",
        "3000, \\u3000, full-width space",
        "200B, \\u200B, zero-width",
        "200D, \\u200D, zero-width",
        "FEFF, \\uFEFF, byte-order mark",
        "0, \\x00, NUL",
        "3164, \\u3164, invisible"
    })
    void anInvisibleCharacterIsShownAndNamed(String code, String shown, String name) throws IOException {
        var outcome = outcome(Comparison.TOKENS, "1 2", "1" + Character.toString(Integer.parseInt(code, 16)) + "2");

        assertThat(outcome.why().toString()).endsWith("got 1" + shown + "2");
        assertThat(marked(outcome.mismatch().orElseThrow().printed()).text()).isEqualTo("1" + shown + "2");
        assertThat(remarks(outcome.mismatch().orElseThrow(), false)).contains(name, shown);
    }

    @Test
    void lookAlikesAreNamedInEitherEncoding() throws IOException {
        var inGbk = Comparison.TOKENS.compare(new byte[0], "答案:3".getBytes(UTF_8), "答案：3".getBytes("GBK"));

        assertThat(marked(inGbk.mismatch().orElseThrow().printed()).text()).isEqualTo("答案：3");
        assertThat(remarks(inGbk.mismatch().orElseThrow(), false))
                .startsWith("Print the ASCII \":\", not the full-width \"：\" (U+FF1A)");
        assertThat(marked(of(Comparison.TOKENS, "No", "N\u043E").printed()).text())
                .isEqualTo("N\\u043E");
        assertThat(of(Comparison.TOKENS, "是", "否").notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "YES NO, Yes no, --compare any-case",
        "3.14 2.00, 3.14159 2.0, --tolerance 1e-3",
        "3, 3.000, --tolerance 1e-9",
        "YES NO, Yes yes, ''",
        "3.14 2, 3.14159 3, ''",
        "3.14, 3.15, ''",
        "3.14, 3.149, ''",
        "0.4, 0, ''",
        "YES 1.0, yes 1, ''"
    })
    void anOptionIsNamedOnlyIfItAcceptsTheWholeOutput(String answer, String output, String option) throws IOException {
        Mismatch found = of(Comparison.TOKENS, answer, output);

        assertThat(found.slip().isEmpty()).isEqualTo(option.isEmpty());
        assertThat(remarks(found, true)).contains(option);
        assertThat(remarks(found, false)).doesNotContain("--");
    }

    @Test
    void caseIsNotAllThatDiffersIfTheLinesDoToo() throws IOException {
        assertThat(of(Drawings.LINES, "A\nB", "a B").slip()).isEmpty();
    }

    @Test
    void aReasonSaysNothingForNoTextAndQuotesPunctuation() throws IOException {
        assertThat(outcome(Comparison.TOKENS, "", "2").why()).hasToString("expected nothing, got 2");
        assertThat(outcome(Comparison.TOKENS, "Bob,", "Bob").why()).hasToString("expected \"Bob,\", got \"Bob\"");
    }

    @Test
    void whereTheOrderIsFreeOnlyTheItemsAtFaultAreMarked() throws IOException {
        Mismatch swapped = of(UnorderedComparison.BY_TOKEN, "1 2 3", "3 4 1");

        assertThat(marked(swapped.expected()).mark()).isEqualTo("2");
        assertThat(marked(swapped.printed()).mark()).isEqualTo("4");
        assertThat(of(UnorderedComparison.BY_TOKEN, "1 2", "2 1 1").expected()).isEmpty();
    }

    @Test
    void aCheckersReferenceIsNotCalledTheOnlyAnswer() {
        byte[] answer = numbers(60).getBytes(UTF_8);
        Mismatch found = Mismatch.ofReference(answer, numbers(59).getBytes(UTF_8));

        assertThat(marked(found.expected()).number()).isEqualTo(60);
        assertThat(found.inStep()).isFalse();
        assertThat(remarks(found, true)).contains("may lie elsewhere");
        assertThat(remarks(Mismatch.ofReference(answer, answer), true)).contains("the same as the reference");
    }

    @Test
    void aSortedListDoesNotAnswerItsInputLineByLine() throws IOException {
        Mismatch found = of(Comparison.TOKENS, "1\n2\n3\n", "1\n3\n2\n");
        byte[] answer = "1\n2\n3\n".getBytes(UTF_8);

        assertThat(found.given("3\n2\n3\n1\n".getBytes(UTF_8), answer).inStep()).isFalse();
        assertThat(found.given("3\n1\n4\n9\n".getBytes(UTF_8), answer).inStep()).isTrue();
    }
}
