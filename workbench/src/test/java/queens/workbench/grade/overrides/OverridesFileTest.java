package queens.workbench.grade.overrides;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.workbench.score.Score;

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
                "student,hand_in,file,score,reason,comment,checked by~1002,,,85,seen,,me"
            })
    void aTitleOrAColumnOfTheTeachersOwnChangesNothing(String rows) throws IOException {
        assertThat(read(rows)).singleElement().satisfies(decision -> {
            assertThat(decision.student()).isEqualTo("1002");
            assertThat(decision.score()).contains(Score.rounded(new BigDecimal(85)));
            assertThat(decision.comment()).isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "student,hand_in,file,socre,reason,comment~1002,,,85,seen,good | socre",
                "student,hand_in,file,score,score,comment~1002,,,,85, | column \"score\"",
                "1002,85,seen~student,score,reason | needs a header row"
            })
    void noDecisionIsDroppedInSilence(String rows, String said) {
        assertThatThrownBy(() -> read(rows)).hasMessageContaining(said);
    }
}
