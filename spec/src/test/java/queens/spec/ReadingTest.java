package queens.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.spec.bounds.Bound;
import queens.spec.model.Domain;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.read.InputReader;
import queens.support.message.Messages;

class ReadingTest {
    private static Inputs.Reading read(String spec, String input) throws IOException {
        return Specs.named(spec).inputs().read(input.replace('/', '\n').getBytes(UTF_8), "in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            queries; 2 1/5 6/2 3/; in:3:3: `1 <= l_i <= r_i <= n` is broken: r_1 = 3, n = 2
            queries; 2 1/5 6/2 1/; in:3:3: `1 <= l_i <= r_i <= n` is broken: r_1 = 1, l_1 = 2
            queries; 0 1/; in:1:1: `1 <= n, q <= 200` is broken: n = 0
            queries; 2 1/5/1 1/; in:2:2: expected a_2 but found the end of the line
            queries; 2 1/5 6 7/1 1/; in:2:5: expected the end of the line but found "7"
            queries; 2 1/5 06/1 1/; in:2:3: expected a_2, a whole number with no plus sign or leading zero, but found "06"
            queries; 2 1/5 -0/1 1/; in:2:3: expected a_2, a whole
            queries; 2 1/5 1.0/1 1/; in:2:3: expected a_2, a whole
            queries; 2 1/5 99999999999999999999999/1 1/; in:2:3: `-10^9 <= a_i <= 10^9` is broken
            queries; 1 2/5/1 1/; in:4:1: expected l_2 but found the end of the file
            queries; 1 1/5/1 1/1 1/; in:4:1: expected the end of the file but found "1"
            cases; 1/2 1/aB/2 1 2/; in:3:2: s has a character that `s, c has only a-z` does not allow
            cases; 1/2 1/abc/2 1 2/; in:3:1: `|s| = n` is broken: s = abc, |s| = 3, n = 2
            cases; 1/2 1/ab/3 1 2/; in:4:1: expected one of 1, 2 but found "3"
            board; 2/0 1/2 0/; in:3:1: `g_{i,j} in {0, 1}` is broken: g_{2,1} = 2
            grid; 30 21/; in:1:4: `n * m <= 600` is broken: m = 21, n = 30
            tree; 3/1 2 1/2 1 1/; in:3:3: `(u, v) is a tree on 1..n` is broken
            tree; 2/1 3 1/; in:2:3: `(u, v) is a tree on 1..n` is broken
            parents; 3/0 2/; in:2:3: `0 <= p_i < i` is broken: p_2 = 2
            simple; 4 3 1 2/1 2/1 3/2 3/; in:4:4: the input up to here breaks `(u, v) is a simple connected graph on 1..n`
            simple; 3 3 1 2/1 2/1 3/1 2/; in:4:3: `(u, v) is a simple
            directed; 3 3/0 1/1 2/2 0/; in:4:4: the input up to here breaks
            bipartite; 4 4/1 2/2 3/3 1/1 4/; in:4:3: `(u, v) is a simple connected bipartite
            forest; 4 3/1 2 3/2 3 1/; in:3:5: `(u, v) is an acyclic
            pairs; 2 2 2/0 1/0 1/; in:3:3: `(a, b) is distinct` is broken
            orders; 2 1/1 1/; in:2:3: `p is a permutation` is broken
            orders; 2 1/1 3/; in:2:3: `p is a permutation` is broken
            orders; 2 1/1 2/4 4/; in:3:3: `a is increasing` is broken
            orders; 2 1/1 2/4 5/1 0/; in:4:3: `b_i <= b_{i+1}` is broken: b_2 = 0, b_1 = 1
            ragged; 2/2 1 2/2 2 2/; in:3:5: `b_i is distinct` is broken
            symmetric; 2/0 1/2 0/; in:3:1: `d_{i,j} = d_{j,i}` is broken
            symmetric; 2/0 1/1 1/; in:3:3: `d_{i,i} = 0` is broken
            closing line; 0/; in:1:1: `1 <= t <= 10` is broken: t = 0
            closing line; 1/18446744073709551616/0/; in:2:1: `0 <= a_i < 2^64` is broken
            closing line; 1/5/; in:3:1: expected "0" but found the end of the file
            numbers; 1.0001 0 2 0/; in:1:1: expected x_1, a number with at most 3 decimals
            numbers; 1.5 0 1.50 0/; in:1:7: `x_1 < x_2` is broken
            numbers; 1 0 2 0/3215031751 0/; in:2:1: `p is prime` is broken
            numbers; 1 0 2 0/2 0/2/1 0/; in:4:3: `a_{n-1} != 0` is broken
            exact sum; 2 5/1 3/; in:2:4: the input up to here breaks `sum of a_i = s`
            words; 2/ab L/ab R/; in:3:1: `s is distinct` is broken
            words; 1/ab U/; in:2:4: `d_i in {L, R}` is broken
            commands; 5 1/add 0 2 3/; in:2:9: `0 <= k <= min(r - l, 10)` is broken
            """)
    void aFaultHasItsLineColumnAndConstraint(String spec, String input, String fault) throws Exception {
        Inputs.Reading reading = read(spec, input);
        assertThat(reading.fault().toString()).startsWith(fault);
        assertThat(reading.tidy()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            parents; 1//
            ragged; 2/0/2 2 1/
            closing line; 1/18446744073709551615/2/0 0/0/
            numbers; -0.5 0 100.000 0/999999999999999989 0/2/0 1/
            directed; 3 3/2 1/1 0/2 0/
            multigraph; 1000000000 2/7 7/7 7/
            commands; 5 3/ask 0/undo/add 0 5 5/
            """)
    void aValidInputHasNoFault(String spec, String input) throws Exception {
        assertThat(read(spec, input).fault()).isEqualTo(Messages.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2 1/5 6/1 2", "2  1 /\t5\u00a06/1\u30002//", "\uFEFF2 1\r/5 6\r/1 2\r/", "/2 1//5 6//1 2/"})
    void spacingIsAFaultThatCanBeMended(String input) throws Exception {
        Inputs.Reading reading = read("queries", input);
        assertThat(reading.fault()).isNotEqualTo(Messages.NONE);
        assertThat(reading.tidy().map(Specs::text)).contains("2 1\n5 6\n1 2\n");
    }

    @Test
    void anEmptyRowGetsItsLine() throws Exception {
        assertThat(read("parents", "1").tidy().map(Specs::text)).contains("1\n\n");
        assertThat(read("forest", "/3 0/").tidy().map(Specs::text)).contains("3 0\n\n\n");
    }

    @Test
    void aSubtaskHasItsOwnConstraintsAndBounds() throws Exception {
        Spec spec = Specs.named("queries");
        byte[] input = "2 1\n-5 1000000000\n1 2\n".getBytes(UTF_8);
        assertThat(spec.subtasks().get(1).read(input, "in").fault())
                .hasToString("in:2:1: `a_i >= 0` is broken: a_1 = -5");
        assertThat(spec.subtasks().get(0).bounds())
                .extracting(Bound::text)
                .contains("n = 10")
                .doesNotContain("n = 200");
        assertThat(spec.inputs().reachedBy(input).orElseThrow())
                .extracting(Bound::text)
                .containsExactly("q = 1", "a_i = 1000000000", "l_i = 1", "r_i = n");
        assertThat(spec.subtasks().get(0).areAmong(spec.subtasks().get(2))).isTrue();
        assertThat(spec.subtasks().get(0).areAmong(spec.subtasks().get(1))).isFalse();
        assertThat(spec.subtasks().get(2).areAmong(spec.subtasks().get(0))).isFalse();
    }

    @Test
    void smallPrimesAreThoseOfTheLibrary() {
        for (int n : IntStream.concat(
                        IntStream.range(0, 5000), IntStream.rangeClosed(Integer.MAX_VALUE - 2000, Integer.MAX_VALUE))
                .toArray()) {
            assertThat(Domain.primeFrom(Num.of(n), 1, Range.of(Num.of(n))).equals(Num.of(n)))
                    .as("%d", n)
                    .isEqualTo(BigInteger.valueOf(n).isProbablePrime(50));
        }
    }

    @Test
    void aSubtaskDoesNotAllowTheEmptyWordThatTheProblemForbids() throws IOException {
        Inputs subtask = Specs.of("n s\n\n0 <= n <= 2\n|s| <= 3\ns has only ab\nsubtask 100: |s| = n\n")
                .subtasks()
                .get(0);

        assertThat(subtask.reachedBy("1 a\n".getBytes(UTF_8))).isPresent();
        assertThat(subtask.reachedBy("0 \n".getBytes(UTF_8))).isEmpty();
    }

    /** Parsing into a tree never takes the quick way. */
    @ParameterizedTest
    @MethodSource("queens.spec.Specs#names")
    void theQuickWayAgreesWithTheFullCheck(String name) throws Exception {
        Inputs inputs = Specs.named(name).inputs();
        Random random = new Random(1);
        for (int seed = 0; seed < 100; seed++) {
            byte[] input =
                    inputs.draw(inputs.recipes().any(5, 5, seed)).orElseThrow().bytes();
            input[random.nextInt(input.length)] = (byte) "0123456789- ".charAt(random.nextInt(12));
            Throwable fully = catchThrowable(() -> InputReader.parse(inputs.rules, input));
            assertThat(inputs.reachedBy(input).isPresent())
                    .as(Specs.text(input))
                    .isEqualTo(fully == null);
        }
    }
}
