package queens.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundlesTest {
    @ParameterizedTest
    @CsvSource({"0,a has 0 tests", "1,a has 1 test", "1000000,a has 1000000 tests"})
    void onlyOneIsSingularAndDigitsAreNotGrouped(int count, String words) {
        assertThat(Bundles.render("example.tests", List.of(count, "a"), Locale.US))
                .isEqualTo(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{0}", "$1", "C:\\tests", "it's"})
    void anArgumentIsNeverReadAsAPattern(String name) {
        assertThat(Bundles.render("example.tests", List.of(1, name), Locale.US)).isEqualTo(name + " has 1 test");
    }

    @Test
    void apostrophesAndOtherBracesStay() {
        assertThat(Bundles.render("example.plain", List.of(), Locale.US)).isEqualTo("it's 100% {plain}");
    }

    @Test
    void englishStaysEnglishOnAChineseSystem() {
        var before = Locale.getDefault();
        Locale.setDefault(Locale.CHINA);
        ResourceBundle.clearCache();
        try {
            assertThat(Message.of("example.tests", 1, "a")).hasToString("a has 1 test");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void anUnknownKeyIsNamed() {
        assertThatThrownBy(() -> Bundles.render("example.absent", List.of(), Locale.US))
                .hasMessageContaining("example.absent");
    }
}
