package queens.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Verdict;

class DrawingsTest {
    private static byte[] bytes(String text) {
        return text.replace('/', '\n').replace('_', ' ').replace('~', '\r').getBytes(UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "_*/***/,true",
        "__1__2/__3_40/,true",
        "1___2/10__20/,true",
        "1_2/3_4/,false",
        "_1_2/_3_4/,false",
        "__5/,false",
        "1_2__/3_4__/,false",
        "a__b/long_line_here/,false",
        "Case_1:/5//Case_2:/7/,false"
    })
    void anAnswerDrawsIfItIsIndentedUnevenlyOrPaddedIntoColumns(String answer, boolean draws) {
        assertThat(Drawings.draws(bytes(answer))).isEqualTo(draws);
    }

    @ParameterizedTest
    @CsvSource({
        "_*__/***,AC",
        "_*~/***~///,AC",
        "*/***/,WA",
        "_*_***/,WA",
        "_*//***/,WA",
        "/_*/***/,WA",
        "_*/***/*,WA",
        "_*/,WA"
    })
    void linesIgnoreOnlyTrailingSpacesAndTrailingEmptyLines(String output, Verdict verdict) throws IOException {
        assertThat(Drawings.AS_THE_ANSWER_NEEDS
                        .compare(new byte[0], bytes("_*/***/"), bytes(output))
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5,0.500001,AC",
        "0.5,0.499999,AC",
        "0.5,0.5000010001,WA",
        "1000,1000.001,AC",
        "1000,999.999,AC",
        "1000,1000.00101,WA"
    })
    void aToleranceHasBothItsEdges(String answer, String output, Verdict verdict) throws IOException {
        Comparison close = new TokenComparison(TokenRule.EXACT.withTolerance(1e-6, 1e-6), TokenComparison.Spacing.ANY);
        assertThat(close.compare(new byte[0], bytes(answer), bytes(output)).verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "张三______90/欧阳峰____100/, GBK, 张三____90/欧阳峰_100/, UTF-8, AC",
        "张三____90/欧阳峰_100/, UTF-8, 张三______90/欧阳峰____100/, GBK, AC",
        "____张三_9/__欧阳峰_10/, GBK, __张三_9/欧阳峰_10/, UTF-8, AC",
        "__皇/_皇后★/, UTF-8, __皇/_皇后★/, GBK, AC",
        "张三______90/欧阳峰____100/, GBK, 张三___90/欧阳峰_100/, UTF-8, WA",
        "张三______90/欧阳峰____100/, GBK, 张三_______90/欧阳峰____100/, UTF-8, WA",
        "张三______90/欧阳峰____100/, GBK, 张三____90/欧阳峰_100/, GBK, WA",
        "张三/___1/, GBK, 张三/__1/, UTF-8, WA",
        "__皇/_皇后/, UTF-8, __皇/_皇帝/, GBK, WA"
    })
    void paddingMayDifferByWhatItsWordsDoInTheOtherEncoding(
            String answer, String saved, String output, String printed, Verdict verdict) throws IOException {
        assertThat(Drawings.AS_THE_ANSWER_NEEDS
                        .compare(
                                new byte[0],
                                new String(bytes(answer), UTF_8).getBytes(saved),
                                new String(bytes(output), UTF_8).getBytes(printed))
                        .verdict())
                .isEqualTo(verdict);
    }
}
