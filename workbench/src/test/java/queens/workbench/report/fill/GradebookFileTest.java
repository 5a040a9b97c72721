package queens.workbench.report.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.testing.Fixtures;
import queens.workbench.Exam;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.GradeOptions;
import queens.workbench.grade.roster.Roster;

/** A class is graded from Java, with all that the command has. */
class GradebookFileTest {
    @Test
    void leniencyAndOverridesReachTheGradebookOfTheSameRosterOnly(@TempDir Path dir) throws IOException {
        Fixtures.write(
                dir,
                "tests/1.in",
                "1\n",
                "tests/1.ans",
                "2\n",
                "tests/2.in",
                "4\n",
                "tests/2.ans",
                "8\n",
                "class/1001.c",
                "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"twice: %d\", 2 * n); }",
                "roster.csv",
                "id,name\n1001,Amy\n1002,Bob\n",
                "other.csv",
                "id,name\n1002,Bob\n1001,Amy\n",
                "overrides.csv",
                "student,score,reason\n1002,70,ill\n");
        var options = GradeOptions.defaults()
                .withRoster(Roster.read(dir.resolve("roster.csv")))
                .withOverrides(dir.resolve("overrides.csv"));
        var judging = CheckOptions.defaults()
                .withLeniency(BigDecimal.TEN)
                .withHideSecret(true)
                .withLimits(new Limits(Duration.ofSeconds(30), 256));
        var marks = dir.resolve("marks.csv");
        try (var tests = TestSet.open(dir.resolve("tests"));
                var judge = Judge.open(JudgeSettings.defaults().withSandbox(false));
                var classroom = Classroom.open(dir.resolve("class"), judge.languages(), options)) {
            var book = classroom.grade(judge, Exam.of(tests, judge), judging, done -> {});
            assertThat(book.check().exam().hidesAny()).isTrue();

            var other = GradebookFile.copyOf(
                    dir.resolve("other.csv"),
                    marks,
                    new ColumnOptions(Optional.of("lab"), Optional.of(BigDecimal.TEN), Optional.empty()));
            assertThatThrownBy(() -> other.write(book, Locale.ENGLISH))
                    .hasMessageContaining("not graded with the roster");
            GradebookFile.copyOf(
                            dir.resolve("roster.csv"),
                            marks,
                            new ColumnOptions(Optional.of("lab"), Optional.of(BigDecimal.TEN), Optional.empty()))
                    .write(book, Locale.ENGLISH);
        }
        assertThat(Files.readAllLines(marks)).contains("1001,Amy,9", "1002,Bob,7");
    }
}
