package queens.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.spec.bounds.Bound;
import queens.spec.notation.SpecText;
import queens.support.RequestException;

class NotationTest {
    private static final String PLAIN =
            "n q\na_1 ... a_n\nl_1 r_1\n...\nl_q r_q\n\n1 <= n, q <= 200000\n-10^9 <= a_i <= 10^9\n1 <= l_i < r_i <= n\na_i != 7";

    private static List<String> meaning(String spec) throws IOException {
        Inputs inputs = Specs.of(spec).inputs();
        List<String> meaning =
                new ArrayList<>(inputs.bounds().stream().map(Bound::text).toList());
        IntStream.range(0, 20)
                .forEach(seed ->
                        meaning.add(Specs.text(inputs.draw(inputs.recipes().any(8, 9, seed))
                                .orElseThrow()
                                .bytes())));
        return meaning;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Input\n\n```\n$n$ $q$\n$a_1$ $a_2$ $\\ldots$ $a_n$\n$l_1$ $r_1$\n$l_2$ $r_2$\n$\\vdots$\n$l_q$ $r_q$\n```\n## Constraints\n- $1 \\le n, q \\leq 2 \\times 10^{5}$\n- $\\lvert a_i \\rvert \\le 10^9$\n- $1 \\le l_i \\lt r_i \\le \\mathrm{n}$\n- $a_i \\neq 7$.",
                "n\u00a0q\r\na₁ … aₙ\r\nl_1 r_1\r\n⋮\r\nl_q r_q\r\n\r\n1 ≤ n，q ≤ 2×10⁵\r\n−10⁹ ≤ aᵢ ≤ 10⁹\r\n1 ≤ l_i ＜ r_i ≤ n；a_i ≠ 7。",
                "\uFEFF# sums\nn q\na_1 ... a_{n-1} a_n\nl_1 r_1\n:\nl_q r_q\n\n1 <= n <= 2e5, 1 <= q <= 200,000\n1e9 >= a >= -1,000,000,000\n1 <= l_i < r_i <= n\na_i != 7"
            })
    void pastedTextReadsAsPlainTextDoes(String pasted) throws Exception {
        assertThat(meaning(pasted)).isEqualTo(meaning(PLAIN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            n; spec:1:1: n has no lower bound
            n//1 <= n; spec:1:1: n has no upper bound
            n m//1 <= n <= m; spec:1:1: n has no upper bound
            s//s has only a-z; spec:1:1: s has no upper bound
            n/1 <= n <= 5; spec:2:1: this looks like a constraint
            n//1 <= N <= 5; spec:3:6: `N` is not in the layout, which has n
            n//1 <= n <=; spec:3:10: the line ends too soon
            n/a_1 ... a_n//a is a permutaton; spec:4:8: `permutaton` is not understood here
            n//All values are integers; spec:3:5: `values` is not understood here
            s//s has only lowercase letters; spec:3:11: list the characters themselves
            s//s has only ab/1 <= s <= 5; spec:4:1: s is a word, not a number
            n//5 <= n <= 3; spec:3:1: no input can meet `5 <= n <= 3`
            n m//1 <= n, m <= 1e18/n < m/m < n; no input can meet
            p//24 <= p <= 28/p is prime; spec:4:1: no input can meet `p is prime`
            n/a_1 ... a_n//6 <= n <= 9/1 <= a_i <= 5/a is distinct; spec:6:1: no input can meet `a is distinct`
            n/u_1 v_1/.../u_n v_n//1 <= n <= 5/(u, v) is a tree on 1..n; spec:7:1: no input can meet
            n//1 <= n <= 9/subtask 5: n >= 10; spec:4:1: no input can meet
            n/a_1 ... b_n; spec:2:5: what comes before the dots
            a_1 ... a_n x; spec:1:5: `n` is not in the input before this
            n n; spec:1:1: `n` is in the layout twice
            n//case:/  x; spec:3:1: the layout does not use the block `case`
            b//b:/  b; spec:4:3: the block `b` is used twice
            q//q: one of/  1 x/  1 y; spec:5:3: two lines of this block start with `1`
            q//q: one of/  1 x/  2 y//x < y; spec:7:1: these values are never read together
            n/a_1 ... a_n//a_i != a_j; spec:4:1: each of i and j
            x//- 5 <= x/x <= 5; spec:3:1: this may be a minus
            n/a_1 ... a_n//1 <= n <= 10^9/0 <= a_i <= 1; spec:1:1: with n = 1000000000, an input is longer than the limit
            n//1 <= n <= 10^10^10; has more than 100000 digits
            n//1 <= n <= 1e999999999; has more than 100000 digits
            n//1 <= n <= ((((((((((((((((((((((((1)))))))))))))))))))))))); nested more than 20 deep
            """)
    void anErrorNamesItsPlaceAndCause(String spec, String error) {
        assertThatThrownBy(() -> Specs.of(spec.replace('/', '\n')))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining(error);
    }

    @Test
    void anErrorGivesTheNearestForm() {
        assertThatThrownBy(() -> Specs.of("n\na_1 ... a_n\n\na is a permutaton"))
                .hasMessageEndingWith("the nearest known form is `a is a permutation`");
    }

    @Test
    void aSpecOfAbsurdSizeIsRefused() {
        assertThatThrownBy(() -> Specs.of("n\n".repeat(100_000))).hasMessageContaining("64 KiB");
        assertThatThrownBy(() -> Specs.of("n\n".repeat(2000))).hasMessageContaining("1000 lines");
        String nested = IntStream.range(0, 30)
                .mapToObj(i ->
                        "b" + i + ":\n  n" + i + "\n  b" + (i + 1) + "_1\n  ...\n  b" + (i + 1) + "_{n" + i + "}\n")
                .collect(Collectors.joining("\n"));
        assertThatThrownBy(() -> Specs.of("b0\n\n" + nested)).hasMessageContaining("nested more than 8 deep");
    }

    /** Whatever is typed gets a spec or an error, and never a crash. */
    @Test
    void aDamagedSpecIsParsedOrRefused() throws Exception {
        Random random = new Random(1);
        int refused = 0;
        for (String spec : Specs.all().values()) {
            List<String> pieces = List.of(spec.split("\\b|(?<=\\W)"));
            for (int i = 0; i < 60; i++) {
                List<String> damaged = new ArrayList<>(pieces);
                damaged.set(
                        random.nextInt(pieces.size()),
                        random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size())));
                String text = String.join("", damaged);
                try {
                    Inputs inputs = Specs.of(text).inputs();
                    inputs.draw(inputs.recipes().sample(1));
                } catch (RequestException e) {
                    refused++;
                } catch (RuntimeException e) {
                    throw new AssertionError(text, e);
                }
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        a_{11} a_{12} ... a_{1m}/.../a_{n1} a_{n2} ... a_{nm}; a_{1,1} ... a_{1,m}/.../a_{n,1} ... a_{n,m}
        a_{00} ... a_{0,m-1}/a_{10} ... a_{1,m-1}/.../a_{n-1,0} ... a_{n-1,m-1}; a_{0,0} ... a_{0,m-1}/.../a_{n-1,0} ... a_{n-1,m-1}
        a_{11} ... a_{20}; a_11 ... a_20
        """)
    void aTableNeedsNoCommaBetweenTwoShortSubscripts(String joined, String plain) throws Exception {
        String spec = "n m/%s//1 <= n, m <= 5/0 <= a <= 9";
        assertThat(meaning(spec.formatted(joined).replace('/', '\n')))
                .isEqualTo(meaning(spec.formatted(plain).replace('/', '\n')));
    }

    @Test
    void anUnderscoreMayBeEscapedAsInMarkdown() throws Exception {
        assertThat(meaning(PLAIN.replace("_", "\\_"))).isEqualTo(meaning(PLAIN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        (u_i, v_i) != (u_j, v_j) (i != j); (x, y) is distinct
        {u_i, v_i} != {u_j, v_j}; (u, v) is a simple graph on 1..n
        u_i != u_j (i != j); a is distinct
        """)
    void aComparisonOfEveryPairIsShownItsForm(String line, String form) {
        assertThatThrownBy(() -> Specs.of("n\nu_1 v_1\n...\nu_n v_n\n\n1 <= n, u_i, v_i <= 9\n" + line))
                .hasMessageContaining(form);
    }

    @Test
    void pastedLinesAreKeptWholeInTheirPlainestSpelling() throws IOException {
        String many = IntStream.range(0, 100).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        SpecText text = Specs.of(
                        "$\\mathrm{N}$ $x$ s\n$a_1$ $\\ldots$ $a_N$\n\n$\\mathrm{N} \\le 2 \\times 10⁵$；1 ≤ N\n$x\\in\\{"
                                + many + "\\}$\n|a_i| <= 2N\ns has only a-z$\n|s| <= 5\n")
                .text;

        assertThat(text.layoutLines()).containsExactly("N x s", "a_1 ... a_N");
        assertThat(text.constraintLines())
                .containsExactly(
                        "N <= 2 * 10^5", "1 <= N", "x in{" + many + "}", "|a_i| <= 2N", "s has only a-z$", "|s| <= 5");
    }
}
