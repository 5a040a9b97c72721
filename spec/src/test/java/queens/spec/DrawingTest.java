package queens.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.spec.bounds.Bound;
import queens.spec.draw.Drawer;
import queens.spec.draw.Recipe;
import queens.spec.draw.Roles;
import queens.spec.draw.Shape;
import queens.support.message.Messages;

class DrawingTest {
    /** The drawer is asked directly, since Inputs.draw would hide an invalid input. */
    @ParameterizedTest
    @MethodSource("queens.spec.Specs#names")
    void everyRecipeGivesAValidInput(String name) throws Exception {
        for (Inputs inputs : Specs.withSubtasks(Specs.named(name))) {
            for (Recipe recipe : Specs.recipes(inputs, 60)) {
                Optional<byte[]> input = Drawer.draw(inputs.rules, new Roles(inputs.rules), recipe);
                assertThat(input).as(recipe.text()).isPresent();
                assertThat(inputs.read(input.get(), recipe.text()).fault()).isEqualTo(Messages.NONE);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("queens.spec.Specs#names")
    void everyBoundIsReached(String name) throws Exception {
        for (Inputs inputs : Specs.withSubtasks(Specs.named(name))) {
            assertThat(inputs.bounds()).isNotEmpty();
            assertThat(inputs.bounds().stream()
                            .filter(bound -> inputs.recipes().reaching(bound, new Random(1)).stream()
                                    .flatMap(recipe -> inputs.draw(recipe).stream())
                                    .noneMatch(drawn -> drawn.reached().contains(bound)))
                            .map(Bound::text))
                    .isEmpty();
        }
    }

    private static String draw(String spec, Shape... shapes) throws IOException {
        return Specs.text(Specs.named(spec)
                .inputs()
                .draw(new Recipe(1, 100, 100, List.of(shapes)))
                .orElseThrow()
                .bytes());
    }

    @Test
    void shapesCombineWithTheLargestSize() throws Exception {
        assertThat(draw("tree", Shape.Edges.PATH, Shape.Labels.ORDERED, Shape.Numbers.HIGHEST))
                .startsWith("200\n1 2 1000000000\n2 3 1000000000\n")
                .endsWith("199 200 1000000000\n");
        assertThat(draw("parents", Shape.Edges.STAR)).isEqualTo("200\n" + "0 ".repeat(198) + "0\n");
        assertThat(draw("queries", Shape.Numbers.LOWEST, Shape.Ranges.WHOLE))
                .startsWith("200 200\n-1000000000 -1000000000 ")
                .endsWith("\n1 200\n1 200\n");
        assertThat(draw("cases", Shape.Words.THUE_MORSE)).startsWith("1\n300 300\nabbabaabbaababba");
        assertThat(draw("cases", Shape.Sizes.MANY_CASES)).startsWith("40\n7 12\n");
    }

    @Test
    void tightConstraintsAreMetInFull() throws Exception {
        assertThat(draw("grid")).startsWith("24 25\n");
        assertThat(draw("pairs")).startsWith("15 15 225\n");
        assertThat(draw("unordered pairs")).startsWith("20 190\n");
        assertThat(draw("bipartite")).startsWith("30 225\n");
        assertThat(draw("simple", Shape.Sizes.DENSE)).startsWith("25 300 ");
    }

    @Test
    void aSampleIsShort() throws Exception {
        for (String name : Specs.names()) {
            Inputs inputs = Specs.named(name).inputs();
            assertThat(Specs.text(inputs.draw(inputs.recipes().sample(1))
                            .orElseThrow()
                            .bytes()))
                    .as(name)
                    .hasSizeLessThan(150);
        }
    }

    @Test
    void constraintsThatNoInputMeetsGiveNothing() throws Exception {
        Inputs inputs =
                Specs.of("a b c\n\n0 <= a, b, c <= 1\na != b\nb != c\na != c").inputs();
        assertThat(inputs.draw(inputs.recipes().sample(1))).isEmpty();
    }

    /** It changes only if the drawing does. Java fixes Random's sequence and StrictMath's results, so every machine gives the same. */
    @Test
    void aSeedGivesTheSameBytesEverywhere() throws Exception {
        Inputs inputs = Specs.named("tree").inputs();
        assertThat(Specs.text(inputs.draw(inputs.recipes().any(20, 60, 7))
                        .orElseThrow()
                        .bytes()))
                .startsWith("13\n1 4 20080\n1 3 245495\n6 13 90142\n");
    }

    @Test
    void layersDoubleTheShortestPathsFromTheSourceToTheTarget() throws Exception {
        Inputs inputs = Specs.of(
                        "n m s t\nu_1 v_1\n...\nu_m v_m\n\n2 <= n, m <= 12\n1 <= s, t <= n\n(u, v) is a simple directed graph on 1..n")
                .inputs();
        Recipe layers = inputs.recipes().large(new Random(1)).stream()
                .filter(recipe -> recipe.shapes().contains(Shape.Edges.LAYERS))
                .findFirst()
                .orElseThrow();
        assertThat(Specs.text(inputs.draw(layers).orElseThrow().bytes()).lines())
                .containsExactlyInAnyOrder(
                        "12 12 1 12",
                        "1 2",
                        "1 3",
                        "2 4",
                        "2 5",
                        "3 4",
                        "3 5",
                        "4 6",
                        "4 7",
                        "5 6",
                        "5 7",
                        "6 12",
                        "7 12");
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH", "STAR", "CATERPILLAR", "BROOM", "BINARY", "DEEP", "CYCLE"})
    void theSourceReachesAllOfADirectedShape(Shape.Edges shape) throws Exception {
        Inputs inputs = Specs.of(
                        "n m s t\nu_1 v_1\n...\nu_m v_m\n\n2 <= n, m <= 60\n0 <= s, t < n\n(u, v) is a directed graph on 0..n-1")
                .inputs();
        List<String[]> lines = Specs.text(inputs.draw(new Recipe(1, 100, 100, List.of(shape, Shape.Labels.SHUFFLED)))
                        .orElseThrow()
                        .bytes())
                .lines()
                .map(line -> line.split(" "))
                .toList();
        Set<String> reached = new HashSet<>(Set.of(lines.get(0)[2]));
        for (int round = 0; round < lines.size(); round++) {
            lines.stream().skip(1).filter(edge -> reached.contains(edge[0])).forEach(edge -> reached.add(edge[1]));
        }
        assertThat(reached).hasSize(60);
    }
}
