package queens.workbench.grade.overrides;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.message.Messages;

class OverridesFileTest {
    @TempDir
    Path dir;

    private List<Decision> read(String rows) throws IOException {
        return OverridesFile.read(Files.writeString(dir.resolve("decisions.csv"), rows.replace('~', '\n')));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "student,score,reason~1002,85,seen",
                "Lab 1,,~,,~student,score,reason~1002,85,seen",
                "student,score,reason,checked by~1002,85,seen,me",
                "Lab 1,autumn term~student,score,reason~1002,17/20,seen",
                "student,score,reason~1002,８５％,seen",
                "student;score;reason~1002;8,5 of 10;seen"
            })
    void aTitleOrAColumnOfTheTeachersOwnChangesNothing(String rows) throws IOException {
        assertThat(read(rows)).singleElement().satisfies(decision -> {
            assertThat(decision.student()).isEqualTo("1002");
            assertThat(decision.score().orElseThrow().percent()).isEqualByComparingTo("85");
            assertThat(decision.comment()).isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "student,hand_in,file,socre,reason,comment~1002,,,85,seen,good | socre",
                "student,hand_in,file,score,score,comment~1002,,,,85, | column \"score\"",
                "student,mark,comment~1002,85,good | none called score",
                "student,score,reason~1002,8-Oct,seen | is a date",
                "student,score,reason~1002,8月10日,seen | is a date",
                "student,score,reason~1002,11/10,seen | not from 0% to 100%",
                "student,score,reason~1002,0/0,seen | not from 0% to 100%",
                "student,confirm~1002,perhaps | confirm takes yes",
                "student,extension~1002,03/04/2026 | either number could be the month",
                "1002,85,seen~student,score,reason | needs a header row"
            })
    void noDecisionIsDroppedInSilence(String rows, String said) {
        assertThatThrownBy(() -> read(rows)).hasMessageContaining(said);
    }

    @ParameterizedTest
    @CsvSource({"8,10,true", "8,100,false", "85,10,false", "0,10,false", "8%,10,false", "8/10,10,false", "85,150,true"})
    void aBareNumberIsAmbiguousWhereItCouldBePoints(String typed, BigDecimal most, boolean ambiguous) {
        assertThat(SetScore.parse(typed).isAmbiguous(most)).isEqualTo(ambiguous);
    }

    @Test
    void unansweredRowsAreReplacedAndTheTeachersCellsStay() throws IOException {
        var decisions =
                read("Lab 1~student;score;reason;hint;by~1001;;;old question;~1002;85;seen;;me~1003;;;old question;me");
        var file = dir.resolve("decisions.csv");
        var questions = Stream.of("1004", "1005")
                .map(id -> new OpenQuestions.Question(id, "", "", Messages.text("=why"), "draft", "v2"))
                .toList();
        new OpenQuestions(questions, Map.of(decisions.get(0), "v1")).writeTo(file, Locale.ENGLISH);
        var table = new OverridesTable(file);
        assertThat(table.rows()
                        .mapToObj(row -> Stream.of("student", "score", "by", "hint", "version")
                                .map(column -> table.cell(row, column))
                                .collect(Collectors.joining("|"))))
                .containsExactly("1004|||=why|v2", "1002|85|me||", "1003||me|old question|", "1005|||=why|v2");
        assertThat(Files.readString(file)).startsWith("Lab 1\n").contains("'=why");
        assertThat(OverridesFile.read(file))
                .singleElement()
                .extracting(Decision::version)
                .isEqualTo("v1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new.csv", "new.xlsx"})
    void aNewFileDecidesNothing(String name) throws IOException {
        var file = dir.resolve(name);
        new OpenQuestions(
                        List.of(new OpenQuestions.Question("0101", "", "", Messages.text("why"), "draft", "v2")),
                        Map.of())
                .writeTo(file, Locale.ENGLISH);
        assertThat(OverridesFile.read(file)).isEmpty();
        assertThat(new OverridesTable(file).cell(1, "student")).isEqualTo("0101");
    }
}
