package queens.workbench.grade.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Languages;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;
import queens.workbench.report.fill.ColumnOptions;
import queens.workbench.report.fill.GradebookFile;

/** Students are looked up in indexes, which must find whoever a search of the whole roster would. */
class LargeRosterTest {
    private static final RosterMatcher MATCHER = new RosterMatcher(roster());
    private static final Suggester SUGGESTER = new Suggester(MATCHER, Languages.builtIn());

    private static Roster roster() {
        List<Roster.Student> students = new ArrayList<>();
        IntStream.range(0, 2000).forEach(i -> students.add(new Roster.Student("7" + (10_000 + i) + "0", "")));
        students.add(new Roster.Student("26548391", "庄双霜"));
        students.add(new Roster.Student("", "庄双"));
        students.add(new Roster.Student("", "Ada Quill"));
        return new Roster(students);
    }

    @ParameterizedTest
    @CsvSource({
        "7119990, 7119990",
        "Quill_Ada, Ada Quill",
        "庄双霜, 26548391 庄双霜",
        "庄双_庄双霜, 26548391 庄双霜|庄双",
        "71199900, ''"
    })
    void aNameFindsItsStudents(String file, String expected) {
        assertThat(MATCHER.match(file).students().stream()
                        .map(student -> MATCHER.students().get(student).toString())
                        .collect(Collectors.joining("|")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "hwshuangshuangzhuang, 庄双霜|庄双",
        "hw_391, 庄双霜",
        "26548392, 庄双霜",
        "2654891, 庄双霜",
        "265483911, 庄双霜",
        "25648391, 庄双霜",
        "一班庄又霜作业, 庄双霜",
        "ada_qiull, Ada Quill",
        "lab adaquil, Ada Quill",
        "25648319, ''"
    })
    void aNearMissFindsItsStudent(String owner, String expected) {
        var handIn = new HandIn(owner, owner, Optional.empty(), List.of(), Optional.empty(), List.of(), List.of());
        assertThat(SUGGESTER.nearest(handIn, student -> false).stream()
                        .map(suggestion -> suggestion.student().name())
                        .toList())
                .isEqualTo(expected.isEmpty() ? List.of() : List.of(expected.split("\\|", -1)));
    }

    @Test
    void aGradebookOfTooManyCellsIsRefusedBeforeAnyJudging(@TempDir Path dir) throws IOException {
        String rows = IntStream.range(0, 5000).mapToObj(i -> i + ",Amy\n").collect(Collectors.joining());
        var roster = Files.writeString(dir.resolve("r.csv"), "id,name" + ",".repeat(997) + "x\n" + rows);
        assertThatThrownBy(() -> GradebookFile.copyOf(
                        roster,
                        dir.resolve("out.csv"),
                        new ColumnOptions(Optional.of("lab"), Optional.empty(), Optional.empty())))
                .hasMessageContainingAll("5001000 cells", "5000000");
    }
}
