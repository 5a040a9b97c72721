package queens.workbench.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.Message;
import queens.support.RequestException;
import queens.testing.Repetitive;
import queens.workbench.grade.roster.Roster;

class RosterTest {
    private static Roster read(String text) throws IOException {
        var file = Files.createTempFile("roster", ".csv");
        try {
            return Roster.read(Files.writeString(file, text));
        } finally {
            Files.delete(file);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            学号,姓名/1002,李四(重修：是) | 1002 李四(重修：是)
            学号,姓名/1002,李四 未签字    | 1002 李四 未签字
            学号,姓名/1002,              | 1002
            学号,姓名/-,李四              | - 李四
            学号;姓名/20,990,001;李四     | 20990001 李四
            姓名/李四（重修：是）          | 李四（重修：是）
            """)
    void aStudentMayHaveAnyName(String text, String student) throws IOException {
        var roster = read(text.replace('/', '\n'));
        assertThat(roster.students()).singleElement().hasToString(student);
        assertThat(roster.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Class 3/id,name/1,Amy            | "Class 3"; it is above the header
            id,name/1,Amy/Total,1            | "Total,1"; it looks like a footer or a comment
            id,name/1,Amy/,教师签字：          | ",教师签字："; it looks like a footer or a comment
            id,name/---,---/1,Amy            | "---,---"; it looks like a footer or a comment
            login_x,name/a,Amy/darth-b,      | "darth-b,"; it has no id and no name
            id,name/1,Amy/1,Amy              | "1,Amy"; it repeats a student, who is listed once
            id,name/1,Amy/id,name            | "id,name"; it repeats the header
            id,name,id,name/1,Amy,合计,1      | "1,Amy,合计,1"; its block 2 looks like a footer or a comment
            """)
    void aRowThatIsNotReadIsReported(String text, String note) throws IOException {
        var roster = read(text.replace('/', '\n'));
        assertThat(roster.students()).extracting(Roster.Student::name).containsExactly("Amy");
        assertThat(roster.notes()).map(Message::toString).containsExactly("passed over in the roster: " + note);
    }

    @Test
    void aLongCellIsNoNameAndNoHeader() {
        assertThatThrownBy(() -> read("id,name\n1," + "(".repeat(20_000))).hasMessageContaining("longer than 200");
        assertThatThrownBy(() -> read("id" + "(".repeat(20_000) + "\n1")).hasMessageContaining("no header row");
    }

    @Test
    void aRowWithOnlyAFarCellIsQuotedByThatCell() throws IOException {
        assertThat(read("id,name\n1,Amy\n" + ",".repeat(998) + "stray").notes())
                .singleElement()
                .asString()
                .contains("\"stray\"");
    }

    @Test
    void manyBlocksMayStandAboveManyShortRows() throws IOException {
        assertThat(read("name,".repeat(1000) + "\n" + "Amy,\n".repeat(30_000)).students())
                .hasSize(30_000);
    }

    @Property(seed = "11", tries = 60)
    void longTextIsReadReportedOrRefused(@ForAll(supplier = Repetitive.class) String text, @ForAll boolean asTitle) {
        String cell = '"' + text.replace("\"", "\"\"") + "x\",\n";
        try {
            var roster = read(asTitle ? cell + "id,name\n7,Amy\n" : "id,name\n7,Amy\n" + cell);
            assertThat(roster.students()).contains(new Roster.Student("7", "Amy"));
            assertThat(roster.students().size() + roster.notes().size()).isEqualTo(2);
        } catch (IOException e) {
            assertThat(e).hasMessageContaining("longer than 200 characters");
        }
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            1,Amy                     | no header row
            id,name                   | lists no students
            id,name/1,Amy/1,Bob       | given to both
            id,name/2.02301E+11,Amy   | lost digits
            id,name/1,"Amy            | not valid CSV
            """)
    void aBadRosterIsRefused(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {",平均", "平均分,", ",最 高 分", "合　计,", "及格率,90%", ",Average", "Class average:,", ",Max", "MEAN,"})
    void aStatisticIsNoStudent(String row) throws IOException {
        var roster = read("id,name\n1,Amy\n" + row);
        assertThat(roster.students()).hasSize(1);
        assertThat(roster.notes()).singleElement().asString().contains("footer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name/Max", "id,name/max,Max Roth", "id,name/7,Min", "id,name/,Min Li", "姓名/平均安"})
    void aStudentMayBeCalledLikeAStatistic(String text) throws IOException {
        assertThat(read(text.replace('/', '\n')).students()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
 ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Geändert/Teilnehmer 7,Ada,,,"10,00",Ja,- # Moodle
 識別碼,全名,狀態,成績,最高成績,可更改,最後修改/參與者7,甲,,,10.00,是,2026年 10月 1日 10:00 # Moodle
 Apellidos,Nombre,Nombre de usuario,Lab [Puntos totales: 10] |7/Quill,Ada,aq, # Blackboard
 """)
    void aPlatformsSheetInAnUnknownLanguageIsRefusedForThat(String text, String platform) {
        assertThatThrownBy(() -> read(text.replace('/', '\n'))).hasMessageContainingAll(platform, "language");
    }
}
