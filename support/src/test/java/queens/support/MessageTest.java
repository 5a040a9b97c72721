package queens.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.support.message.Messages;

class MessageTest {
    private static final Message TESTS = Message.of("example.tests", 2, "a");

    @ParameterizedTest
    @CsvSource({"en,a has 2 tests", "fr,a has 2 tests", "zh,a 有 2 个测试点", "zh-TW,a 有 2 个测试点"})
    void aChineseLocaleGetsChineseAndAnyOtherEnglish(String tag, String words) {
        assertThat(TESTS.in(Locale.forLanguageTag(tag))).isEqualTo(words);
    }

    @Test
    void aMessageInsideAnotherTakesItsLanguage() {
        assertThat(Message.of("support.about", "f", TESTS).in(Locale.CHINESE)).isEqualTo("f：a 有 2 个测试点");
    }

    @Test
    void messagesAreEqualByKeyAndArguments() {
        assertThat(Message.of("example.tests", 2, "a"))
                .isEqualTo(TESTS)
                .hasSameHashCodeAs(TESTS)
                .isNotEqualTo(Message.of("example.tests", 3, "a"))
                .isNotEqualTo(Messages.text("a has 2 tests"));
    }

    @Test
    void anExceptionGivesEnglishAndKeepsItsMessage() {
        var failure = new MessageException(TESTS);
        assertThat(failure).hasMessage("a has 2 tests");
        assertThat(failure.message()).isEqualTo(TESTS);
    }
}
