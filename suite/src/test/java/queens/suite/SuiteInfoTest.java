package queens.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.board.Problem;

class SuiteInfoTest {
    private static final SuiteInfo INFO =
            new SuiteInfo(Optional.of(Problem.N_QUEENS.id()), 9, Limits.DEFAULT, "queens generate", Map.of());

    @ParameterizedTest
    @ValueSource(strings = {"=\"$1\"", " = '$1' "})
    void anyValueMayBeQuoted(String quoted) throws IOException {
        assertThat(SuiteInfo.parse(Content.of(INFO.text().replaceAll("=(.*)", quoted)), "f"))
                .isEqualTo(INFO);
    }

    @ParameterizedTest
    @CsvSource({"one,format must be a whole number", "0,format 0 is unknown", "4,format 4 needs a newer queens"})
    void aFormatThatCannotBeReadSaysWhy(String format, String message) {
        assertThatThrownBy(() -> SuiteInfo.parse(Content.of(INFO.text() + "format=" + format), "f"))
                .hasMessageContaining(message);
    }
}
