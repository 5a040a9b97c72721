package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.cli.command.Commands;
import queens.cli.terminal.Terminal;
import queens.testing.Fixtures;

class ChineseTest {
    private static final Path WRONG = Fixtures.TESTDATA.resolve("2n-queens/submissions/wrong_answer/one_colour.c");

    @Test
    void aStudentReadsWhyInChinese() {
        assertThat(Cli.judge("check", WRONG, "--lang", "zh").expect(1))
                .contains("错因：从输出看，程序", "WA（答案错误）", "内置的 2n-queens")
                .doesNotContain("expected", "confined");
    }

    static Stream<String> commands() {
        return Commands.NAMES.stream();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyOptionHasHelpInBothLanguages(String command) {
        assertThat(Cli.run(command, "--help", "--lang=zh").expect(0))
                .startsWith("用法：")
                .contains("示例：")
                .doesNotContain("default");
        assertThat(Main.commandLine(Terminal.system())
                        .getSubcommands()
                        .get(command)
                        .getCommandSpec()
                        .args())
                .allSatisfy(argument ->
                        assertThat(String.join("", argument.description())).isNotBlank());
    }

    @ParameterizedTest
    @CsvSource({
        "check,缺少必需的参数：PROGRAM",
        "solve --sise 4,是不是想输入 --size",
        "solve --size x,不是范围内的整数",
        "solve --problem x,应为 2n-queens",
        "solve --method x,应为 fast",
        "solve --size 4 --size 5,只能指定一次",
        "solve no.in,文件或文件夹不存在",
        "chek,无法识别的参数"
    })
    void errorsAreInChinese(String line, String said) {
        assertThat(Cli.run((Object[]) ("--lang zh " + line).split(" ", -1)).refusal())
                .contains(said);
    }

    @Test
    void anUnknownLanguageIsRefused() {
        assertThat(Cli.run("solve", "--size", 4, "--lang", "fr").refusal()).contains("expected one of en, zh");
    }

    @Test
    void whatProgramsReadStaysAndOnlyItsProseFollowsTheOption() {
        assertThat(Cli.judge("check", WRONG, "--lang", "zh", "--json", "-").expect(1))
                .contains(
                        "\"verdict\": \"WA\"",
                        "\"label\": \"counts one colour only\"",
                        "\"text\": \"从输出看",
                        "\"suite\": \"the built-in 2n-queens suite\"");
    }
}
