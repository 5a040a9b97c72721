package queens.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.support.message.Messages;

class ShrinkingTest {
    private static String shrink(Inputs inputs, byte[] start, Predicate<String> fails) throws IOException {
        return Specs.text(inputs.shrink(
                start,
                candidates -> candidates.anyMatch(candidate -> {
                    assertThat(inputs.read(candidate, Specs.text(candidate)).fault())
                            .isEqualTo(Messages.NONE);
                    return fails.test(Specs.text(candidate));
                })));
    }

    private static String shrink(String name, Predicate<String> fails) throws IOException {
        Inputs inputs = Specs.named(name).inputs();
        byte[] start = inputs.recipes().large(new Random(1)).stream()
                .map(recipe -> inputs.draw(recipe).orElseThrow().bytes())
                .filter(input -> fails.test(Specs.text(input)))
                .findFirst()
                .orElseThrow();
        return shrink(inputs, start, fails);
    }

    private static long[] line(String input, int line) {
        return Stream.of(input.lines().toList().get(line).split(" "))
                .mapToLong(Long::parseLong)
                .toArray();
    }

    /** The program stands for any: it fails on two in three inputs, by their hash. */
    @ParameterizedTest
    @MethodSource("queens.spec.Specs#names")
    void everyStepKeepsAnInputValid(String name) throws Exception {
        Inputs inputs = Specs.named(name).inputs();
        for (int seed = 0; seed < 6; seed++) {
            byte[] start = inputs.draw(inputs.recipes().any(10 + 8 * seed, 100, seed))
                    .orElseThrow()
                    .bytes();
            assertThat(shrink(inputs, start, input -> input.hashCode() % 3 != 0).split("\\s+").length)
                    .isLessThanOrEqualTo(Specs.text(start).split("\\s+").length);
        }
    }

    @ParameterizedTest
    @MethodSource("queens.spec.Specs#names")
    void aProgramThatAlwaysFailsEndsAtAHandfulOfValues(String name) throws Exception {
        assertThat(shrink(name, input -> true).split("\\s+")).hasSizeLessThanOrEqualTo(8);
    }

    @Test
    void anOverflowEndsAtTheEdge() throws Exception {
        String input = shrink("queries", text -> LongStream.of(line(text, 1)).sum() > Integer.MAX_VALUE);
        assertThat(line(input, 0)).containsExactly(3, 1);
        assertThat(LongStream.of(line(input, 1)).sum()).isEqualTo(1L << 31);
    }

    @Test
    void aQueryKeepsPointingAtItsElement() throws Exception {
        assertThat(shrink(
                        "queries",
                        text -> IntStream.range(2, (int) text.lines().count())
                                .anyMatch(query -> line(text, 1)[(int) line(text, query)[0] - 1] < -5)))
                .isEqualTo("1 1\n-6\n1 1\n");
    }

    @Test
    void aTreeKeepsTheVertexThatMatters() throws Exception {
        Predicate<String> branches =
                text -> IntStream.range(1, (int) text.lines().count())
                        .mapToObj(edge -> line(text, edge))
                        .flatMap(edge -> Stream.of(edge[0], edge[1]))
                        .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()))
                        .values()
                        .stream()
                        .anyMatch(degree -> degree >= 3);
        assertThat(shrink("tree", branches)).matches("4\n(\\d \\d 1\n){3}");
    }

    @Test
    void aPermutationKeepsItsOrder() throws Exception {
        assertThat(shrink(
                        "orders",
                        text -> IntStream.range(2, line(text, 1).length)
                                .anyMatch(i -> line(text, 1)[i - 2] > line(text, 1)[i - 1]
                                        && line(text, 1)[i - 1] > line(text, 1)[i])))
                .startsWith("3 1\n3 2 1\n0 1 2\n0 0 0\n");
    }

    @Test
    void aGridLosesRowsAndColumns() throws Exception {
        assertThat(shrink("grid", text -> text.contains("#.#"))).isEqualTo("1 3\n#.#\n");
    }
}
