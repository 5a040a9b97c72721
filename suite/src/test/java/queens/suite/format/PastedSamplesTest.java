package queens.suite.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.RequestException;

class PastedSamplesTest {
    /** A slash stands for a line's end, and ¶ for an empty line. */
    private static PastedSamples read(String text) throws RequestException {
        return PastedSamples.in(text.replace(" / ", "\n").replace("¶", ""));
    }

    private static String shown(PastedSamples pasted) {
        return pasted.samples().stream()
                .map(sample -> sample.input() + ">" + sample.output().orElse("?"))
                .collect(Collectors.joining())
                .replace('\n', ';');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sample Input 1 / 2 2 / ¶ / Sample Output 1 / 4 / ¶ / Sample Input 2 / 3 4 / Sample Output 2 / 7",
                "Input / 2 2 / Output / 4 / Input / 3 4 / Output / 7",
                "SAMPLE INPUT: / 2 2 / SAMPLE OUTPUT: / 4 / Sample input #2: / 3 4 / Output for the Sample Input / 7",
                "Sample Input 1Copy / Copy / 2 2 / Sample Output 1Copy / Copy / 4 / Sample Input 2Copy / Copy / 3 4 / Sample Output 2Copy / Copy / 7",
                "A. Sum / input / standard input / output / standard output / Add two numbers. / Input / The only line has a and b. / Output / Print the sum. / Examples / InputCopy / 2 2 / OutputCopy / 4 / input / 3 4 / output / 7 / Note / In the first test 2 + 2 = 4.",
                "题目描述 / 求和。 / 输入格式 / 两个整数 / 输出格式 / 和 / 输入输出样例 / 输入 #1复制 / 2 2 / 输出 #1复制 / 4 / 输入 #2复制运行 / 3 4 / 输出 #2 / 7 / 说明/提示 / 1 2",
                "【输入】 / 两个整数 / 【输出】 / 和 / 【样例输入】 / 2 2 / 【样例输出】 / 4 / 【样例 1 解释】 / 2+2 / 【样例 2 输入】 / 3 4 / 【样例 2 输出】 / 7 / 【子任务与其他】 / 9",
                "输入描述: / 两个整数 / 输出描述: / 和 / 示例1 / 输入 / 复制 / 2 2 / 输出 / 复制 / 4 / 说明 / 略 / 示例2 / 输入 / 复制 / 3 4 / 输出 / 复制 / 7",
                "输入样例１： / 在这里给出一组输入。例如： / ¶ / 2 2 / 输出样例１： / 4 / 输入样例二： / 3 4 / 输出样例二： / 7 / 代码长度限制 / 16 KB",
                "输入数据 1 / 2 2 / Copy / 输出数据 1 / 4 / Copy / 输入数据 2 / 3 4 / Copy / 输出数据 2 / 7 / 数据规模与约定 / 100",
                "## 样例 #1 / ### 样例输入 #1 / ¶ / ``` / 2 2 / ``` / ### 样例输出 #1 / ```text / 4 / ``` / 因为 2+2=4 / ## 样例 #2 / **Input** / ``` / 3 4 / ``` / **Output** / 7 / ## Anything else / 8",
                "```input1 / 2 2 / ``` / ¶ / ```output1 / 4 / ``` / ```input2 / 3 4 / ``` / ```output2 / 7 / ```",
                "Example / ``` / Input: / 2 2 / Output: / 4 / ``` / text / ``` / Input: / 3 4 / Output: / 7 / ```",
                "Example 1: / Input: 2 2 / Output: 4 / Explanation: 2 + 2 / Example 2: / **Input:** `3 4` / 输出：7",
                "Input 1 / 2 2 / Input 2 / 3 4 / Output 1 / 4 / Output 2 / 7",
                "Sample\u00A0Input\u30001 / 2\u00A02 / Sample Output 1 / \u200B4 / \u00A0 / Input 2 / 3\u30004 / Output 2 / 7",
                "Input / ----- / ¶ /     2 2 / Output / ------ /     4 / Input / ----- /     3 4 / Output /     7",
                "Input / 2 2 / Output / 4 / Sample Input 2 / 3 4 / Sample Output 2 / 7",
                "Sample Input / 2 2 / Sample Output / 4 / Sample Input / 3 4 / Output / 7 / Input / The line has two numbers. / Output / Print their sum here."
            })
    void readsTheSamplesAsEachJudgeShowsThem(String text) throws RequestException {
        var pasted = read(text);

        assertThat(shown(pasted)).isEqualTo("2 2;>4;3 4;>7;");
        assertThat(pasted.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Input / 2 / ¶ / # # /  a / Output / Case 1: / The sum is 3. / ¶ / Case 2: / The sum is 4. | 2;;# #; a;>Case 1:;The sum is 3.;;Case 2:;The sum is 4.;
        Input / note / copy / Output /  * / ***                          | note;copy;> *;***;
        Input / ``` / Output / Copy / ``` / Output / ``` / ```           | Output;Copy;>
        Sample Input / Sample Output / Hello to the world.               | >Hello to the world.;
        Sample Input / 1 2                                               | 1 2;>?
        3 / 1 2 3                                                        | ''
        """)
    void dataStaysAsItIs(String text, String samples) throws RequestException {
        assertThat(shown(read(text))).isEqualTo(samples);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Input / 2 2 / Output / 4 / ¶ / The sum of 2 and 2 is 4. / 2 + 2                          | line 6 ("The sum
        输入 / 2 2 / 输出 / 4 / ¶ / 两个数相加，得到的和是四。                                   | line 6 ("两个
        Input / 2 2 / Output / 4 / ¶ / ---                                                       | line 6 ("---")
        Input / 2 2 / Output / ------ / 4                                                        | line 4 ("------")
        Input / 2 2 / Output / 4 / Copy                                                          | line 5 ("Copy")
        Input / N M / a_i ab / Output / answer / Sample Input / 2 2 / Sample Output / 4          | line 1 ("Input")
        Input / It has two numbers. / Output / Print their sum here. / Input / 2 2 / Output / 4  | line 1 ("Input")
        """)
    void whatIsLeftOutAndMightBeDataIsNamed(String text, String note) throws RequestException {
        var pasted = read(text);

        assertThat(shown(pasted)).isEqualTo("2 2;>4;");
        assertThat(pasted.notes()).singleElement().asString().contains(note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Input / 2 2 / Output / 4 / The sum of them is 4.                | line 5 ("The sum of them is 4.") may be
        Input / 2 2 / Output / 4 / ¶ / There is no solution.            | line 6 ("There is no solution.") may be
        Input / 2 2 / Output / 4 / --- / Input / 3 4 / Output / 7       | line 5 ("---") may be
        Input / 2 2 / Output / 4 / Source: 3                            | line 5 ("Source: 3") may be
        Input / 2 2 / Output / 4 / Input / 3 4                          | input at line 5 ("Input") has no output
        Input / 2 2 / Input / 3 4 / Output / 7                          | input at line 1 ("Input") has no output
        2 2 / Output / 4                                                | output at line 2 ("Output") has no input
        Input 1 / 2 2 / Output 2 / 7                                    | line 3 ("Output 2") has another number
        Input / 2 2 / Output                                            | output at line 3 is empty
        Input / 2 / Note / 2 / Output / 4                               | line 3 ("Note") reads as a heading
        Sample Input 1   Sample Output 1 / 2 2 / 4                      | line 1 ("Sample Input 1 Sample Output 1") heads a table
        Input / ``` / 2 2 / Output / 4                                  | at line 2 is never closed
        Sample Input / ``` / 2 / ``` / 2 / Output / 4                   | line 5 ("2") stands between
        Sample Input / this: / ``` / 2 / ``` / Output / 4               | line 3 opens a block
        Input / 2 −2 / Output / 0                                       | line 2 ("2 −2") has a full-width digit
        Input / It has two numbers. / Output / Print their sum here.    | it has no samples
        """)
    void whatCouldBeReadInTwoWaysIsRefusedWithItsLine(String text, String why) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining(why);
    }
}
