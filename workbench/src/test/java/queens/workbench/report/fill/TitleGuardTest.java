package queens.workbench.report.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.support.RequestException;
import queens.workbench.grade.roster.RosterReader;

class TitleGuardTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  Lab 3 | lab03 | false
  Lab 3 | 实验三 | false
  Lab Three | LAB_III | false
  第十二次作业 | HW12 | false
  HW 2 | Homework #2 | false
  CS101 Lab 3 (2026) | Lab ３ | false
  实验三 八皇后 | Lab 3 | false
  Lab 3: Queens | Queens | false
  Queens | 八皇后 | false
  LinkedList | Linked list | false
  Lab 3 | '' | false
  Lab 1 | Lab 2 | true
  Lab 1 | Lab 11 | true
  Lab 1 | 实验二 | true
  第一次作业 | 第十一次作业 | true
  Lab 3a | Lab 3b | true
  Lab 1.2 | Lab 2 | true
  Week 2 Lab 1 | Lab 2 | true
  CS101 Lab 1 | CS101 Lab 2 | true
  Lab 3 | Quiz3 | true
  Sorting | Recursion | true
  排序 | 递归 | true
  """)
    void titlesContradictOnlyIfTheyCannotBeOneAssignment(String one, String other, boolean expected) {
        assertThat(AssignmentTitle.of(one).contradicts(AssignmentTitle.of(other)))
                .isEqualTo(expected);
        assertThat(AssignmentTitle.of(other).contradicts(AssignmentTitle.of(one)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  CS1-Lab 2-4412.zip | Grades-CS1-Lab 1--4398.csv | Identifier,Status,Grade/Participant 1 | true
  CS1-Lab 2-4412 (1).zip | 分数-CS1-Lab 2-Red-4412(2).csv | Identifier,Status,Grade/Participant 1 | false
  lab-2.zip | Grades-CS1-Lab 2-4412.csv | Identifier,Status,Grade/Participant 1 | false
  计科22-1班-实验二(附件).zip | t.csv | 作业名称：实验一/学号,分数,作业批语/1 | true
  计科22-1班-实验二(附件).zip | t.csv | 作业名称：实验2/学号,分数,作业批语/1 | false
  """)
    void aDownloadsNameSaysItsAssignment(String download, String name, String sheet, boolean refused, @TempDir Path dir)
            throws IOException {
        var column = ScoreColumn.in(
                RosterReader.read(Files.writeString(dir.resolve(name), sheet.replace('/', '\n'))), Optional.empty());
        assertThat(
                        catchThrowable(() -> TitleGuard.check(column, Path.of(download), List.of()))
                                instanceof RequestException)
                .isEqualTo(refused);
    }
}
