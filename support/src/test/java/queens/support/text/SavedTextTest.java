package queens.support.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

class SavedTextTest {
    @ParameterizedTest
    @CsvSource({
        "windows-1252,Jürgen Müller",
        "GBK,张伟 李娜",
        "UTF-8,郑伟",
        "Big5,陳小明 林美玲 張志豪",
        "Shift_JIS,山田たろう すずき花子",
        "windows-1251,Иван Петров"
    })
    void aRosterIsReadInItsOwnEncodingHoweverLateItsFirstAccentComes(String charset, String name) {
        for (int plainRows : List.of(1, 20_000)) {
            String roster = "id,name\n" + "1,Ann Lee\n".repeat(plainRows) + "2," + name + "\n";
            // The second reading is from the cache.
            for (int reading = 0; reading < 2; reading++) {
                assertThat(SavedText.decode(roster.getBytes(Charset.forName(charset))))
                        .endsWith("2," + name + "\n")
                        .hasSameSizeAs(roster);
            }
        }
    }

    @Test
    void aFileIsWrittenBackAsItWasSavedUnlessThatCannotHoldTheText() throws IOException {
        var western = Charset.forName("windows-1252");
        String roster = "id,name\n1,Jürgen Müller\n";
        assertThat(SavedText.encodeLike(roster.getBytes(western), "a", roster + "2,Zoë\n"))
                .isEqualTo((roster + "2,Zoë\n").getBytes(western));
        assertThat(SavedText.encodeLike(roster.getBytes(western), "a", roster + "实验"))
                .isEqualTo(("\uFEFF" + roster + "实验").getBytes(UTF_8));
    }

    @Test
    void oneCharacterOfATestNeedsNoGuess() {
        assertThat(TestText.sameWords("是".getBytes(Fixtures.GBK), "是".getBytes(UTF_8)))
                .isTrue();
        assertThat(TestText.sameWords("是".getBytes(UTF_8), "否".getBytes(Fixtures.GBK)))
                .isFalse();
        assertThat(TestText.ofFile("是\r\n".getBytes(Fixtures.GBK))).isEqualTo("是\n");
    }

    @Test
    void aLongTestIsCutBetweenCharacters() {
        String text = "a没有答案".repeat(3) + "没有答案".repeat(20);
        for (var charset : List.of(UTF_8, Fixtures.GBK)) {
            byte[] bytes = text.getBytes(charset);
            for (int most = 60; most < 100; most++) {
                assertThat(text).startsWith(TestText.of(bytes, 0, bytes.length, most));
            }
        }
    }
}
