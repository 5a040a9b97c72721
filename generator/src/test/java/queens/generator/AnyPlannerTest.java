package queens.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.support.message.Messages;
import queens.testing.Fixtures;

/** Uses a problem without boards: an input is a word, its size is its length, and it is its own answer. */
class AnyPlannerTest {
    private static final SuiteInfo SETTINGS =
            new SuiteInfo(Optional.empty(), 5, Limits.DEFAULT, "by hand", Map.of("subtasks", "2:40,5:60"));

    @TempDir
    Path dir;

    private final List<String> keptBefore = new ArrayList<>();

    private static NewTest test(String word, String family) {
        return new NewTest(NewTest.SECRET, family, "", word.length(), Content.of(word), Content.of(word), "why");
    }

    private Generator.Result generate(String... words) throws IOException {
        Planner planner = (existing, progress) -> {
            existing.kept().forEach(test -> keptBefore.add(test.name() + " " + test.family()));
            return new SuitePlan(
                    SETTINGS,
                    Stream.of(words).map(word -> test(word, NewTest.GENERATED)).toList(),
                    words.length,
                    Map.of("statement/problem.md", Content.of("# Echo")),
                    new SuitePlan.Summary(Messages.text("echo"), 1, Messages.NONE, List.of()));
        };
        return Generator.generate(planner, dir, true, done -> {});
    }

    private String hack(String word) throws IOException {
        return Generator.addHack(
                dir, test(word, NewTest.HACK), test -> test.input().text().equals(word));
    }

    @Test
    void editsAndHacksStayAndNewTestsTakeTheFreeNumbers() throws IOException {
        generate("a", "b", "c", "d");
        Fixtures.write(dir, "secret/01-generated.in", "mine");
        assertThat(hack("c")).isEqualTo("secret/03-generated");

        var result = generate("x");

        assertThat(keptBefore).containsExactly("secret/01-generated edited", "secret/03-generated hack");
        assertThat(List.of(result.tests(), result.kept())).containsExactly(3, 2);
        assertThat(Fixtures.snapshot(dir))
                .hasSize(2 * 3 + 3)
                .containsEntry("secret/01-generated.in", "mine")
                .containsEntry("secret/02-generated.in", "x")
                .containsEntry("secret/03-generated.in", "c")
                .containsEntry("statement/problem.md", "# Echo");
    }

    @Test
    void aHackGoesIntoTheFirstSubtaskThatAllowsIt() throws IOException {
        generate("a");
        assertThat(hack("bb")).isEqualTo("secret/group1/02-hack");
        assertThat(hack("ccc")).isEqualTo("secret/group2/03-hack");
        assertThatThrownBy(() -> hack("too long")).hasMessageContaining("bound of 5");
    }

    @Test
    void aPlannerThatFailsChangesNothing() throws IOException {
        generate("a");
        var before = Fixtures.snapshot(dir);
        Planner failing = (existing, progress) -> {
            throw new IOException("no plan");
        };
        assertThatThrownBy(() -> Generator.generate(failing, dir, true, done -> {}))
                .hasMessage("no plan");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }
}
