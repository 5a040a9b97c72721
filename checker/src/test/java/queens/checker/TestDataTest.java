package queens.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.compare.Tokens;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.testing.Fixtures;

/** The bytes of another problem's tests. */
class TestDataTest {
    @ParameterizedTest
    @ValueSource(strings = {"a\0b\0c\0", "1 2\r\n\0\0\0\n", "\0\u00C4\u00E3\r\n", "\u00FF\u00FE\1\0\2\0"})
    void anInputThatIsNotTextReachesTheProgramAsItIs(String bytes) throws IOException {
        var program = Judging.c(
                "sum.c", "unsigned h = 0; for (int c; (c = getchar()) != EOF;) h = 31 * h + c; printf(\"%d\", h);");
        var test = new TestCase("t", false, () -> bytes.getBytes(ISO_8859_1), Content.of("" + bytes.hashCode()));
        try (var judge = Judge.open(Judging.settings())) {
            assertThat(judge.judge(program, List.of(test), Judging.LIMITS).verdict())
                    .isEqualTo(Verdict.AC);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "没有答案,GBK,没有答案,AC",
        "小,GBK,小,AC",
        "没有答案,UTF-16,没有答案,AC",
        "没有答案,GBK,没有结果,WA",
        "没有,UTF-8,\\xC3\\xBB\\xD3\\xD0,AC",
        "?,GBK,\\xFF,WA"
    })
    void theSameWordsMatchInEitherEncoding(String answer, String encoding, String printed, Verdict verdict)
            throws IOException {
        var test = new TestCase("t", false, Content.of(""), () -> (answer + "\r\n").getBytes(encoding));
        try (var judge = Judge.open(Judging.settings())) {
            assertThat(judge.judge(Judging.c("a.c", "puts(\"" + printed + "\");"), List.of(test), Judging.LIMITS)
                            .verdict())
                    .isEqualTo(verdict);
        }
    }

    @Test
    void aGbkAnswerIsShownAsItsWords() {
        assertThat(Tokens.summary("没有 答案".getBytes(Fixtures.GBK)).start()).isEqualTo("没有 答案");
    }
}
