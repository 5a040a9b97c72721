package queens.workbench.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import queens.problem.ProblemInput;
import queens.suite.Content;

class TestSelectionTest {
    private record Sized(int size) implements ProblemInput {
        @Override
        public Content content() {
            return Content.of(text());
        }

        @Override
        public String text() {
            return "" + size;
        }
    }

    /** An input's size is its place in the pool. */
    private final List<SolvedInput> pool = IntStream.range(0, 8)
            .mapToObj(size -> new SolvedInput(new Sized(size), Content.of(""), 1))
            .toList();

    private final TestSelection selection = new TestSelection(pool);

    /** Those after the smallest and the largest, as "size: purpose". */
    private List<String> added() {
        return selection.chosen().entrySet().stream()
                .skip(2)
                .map(test -> test.getKey().input().size() + ": " + test.getValue())
                .toList();
    }

    private void catches(int size, int worth, String... programs) {
        Stream.of(programs).forEach(program -> selection.wouldCatch(pool.get(size), program, worth));
    }

    private void times(int... millis) {
        selection.keepSlowest(IntStream.of(millis).mapToObj(Duration::ofMillis).toList());
    }

    @Test
    void startsWithTheSmallestAndTheLargest() {
        assertThat(selection.chosen())
                .containsExactly(Map.entry(pool.get(0), "smallest input"), Map.entry(pool.get(7), "largest input"));
    }

    @Test
    void keepsTheLargestOfTheSlowInputsIfAnyIsNoticeablySlow() {
        times(1, 1, 100, 1, 1, 1, 1, 1);
        assertThat(added()).isEmpty();
        times(1, 1, 400, 1, 200, 199, 1, 1);
        assertThat(added()).containsExactly("4: slowest input");
    }

    @Test
    void takesWhatCatchesMostUntilNothingIsLeft() {
        catches(1, 1, "a", "b");
        catches(2, 1, "a", "b", "c", "d", "e");
        catches(3, 1, "e", "f");
        catches(4, 1, "f");
        selection.cover(8);
        assertThat(added()).containsExactly("2: catches a + b + c + 2 more", "3: catches f");
        assertThat(selection.caught()).hasSize(6);
    }

    @Test
    void aWorthierProgramComesFirstWhenThereIsLittleRoom() {
        catches(1, 1, "a", "b", "c");
        catches(5, 1000, "wrong.cpp");
        selection.cover(3);
        assertThat(added()).containsExactly("5: catches wrong.cpp");
        assertThat(selection.caught()).containsExactly("wrong.cpp");
    }

    @Test
    void aProgramThatIsCaughtAlreadyEarnsNoTest() {
        selection.tried("a", true);
        selection.tried("b", false);
        catches(1, 1, "a");
        selection.cover(8);
        assertThat(added()).isEmpty();
        assertThat(selection.built()).containsExactlyInAnyOrder("a", "b");
        assertThat(selection.caught()).containsExactly("a");
    }

    @Test
    void fillsEvenlyUpToTheTopAndNoFurtherThanThePool() {
        selection.fill(1);
        assertThat(added()).isEmpty();
        selection.fill(4);
        assertThat(added()).containsExactly("3: another input of size 3", "6: another input of size 6");
        selection.fill(20);
        assertThat(selection.chosen()).containsOnlyKeys(pool);
    }
}
