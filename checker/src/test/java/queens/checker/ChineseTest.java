package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.compare.Comparison;
import queens.checker.sandbox.SandboxRunner;
import queens.support.RequestException;
import queens.testing.Fixtures;

/** What the judge says keeps its message up to the reader, who may want it in Chinese. */
class ChineseTest {
    @TempDir
    Path dir;

    private Build build(String properties, Object... files) throws IOException {
        var languages = Languages.load(Files.writeString(dir.resolve("l"), properties));
        try (var judge = Judge.open(Judging.settings().withLanguages(languages))) {
            return judge.build(Submission.of(Fixtures.write(dir.resolve("s"), files)))
                    .build();
        }
    }

    @Test
    void aWrongAnswer() throws IOException {
        assertThat(Comparison.TOKENS
                        .compare(new byte[0], "1 2".getBytes(UTF_8), "1 3".getBytes(UTF_8))
                        .why()
                        .in(Locale.CHINESE))
                .isEqualTo("第 2 项（第 1 行）不同：应为 2，实际输出 3");
    }

    @Test
    void aCompileHint() throws IOException {
        assertThat(build("", "a.c", "int x;").why().in(Locale.CHINESE)).startsWith("没有 main 函数，程序缺少入口；");
    }

    @Test
    void theNotesOfABuild() throws IOException {
        var build = build("", "a.c", "int main() {}", "b.c", "int main() {}", "notes.c", "not code");
        assertThat(build.notes())
                .extracting(note -> note.in(Locale.CHINESE))
                .containsExactly("共有 2 个程序：评测的是 b.c，而不是 a.c", "去掉 notes.c 后才能通过编译");
    }

    @ParameterizedTest
    @CsvSource({
        "'',；请安装 gcc（Debian 和 Ubuntu：apt install gcc）",
        "c.install = ask {0} for it,；ask {0} for it",
        "c.install =,''"
    })
    void onlyABuiltInInstallHintIsTranslated(String property, String hint) throws IOException {
        assertThat(build("c.tool = no-such-tool\n" + property, "a.c", "").why().in(Locale.CHINESE))
                .isEqualTo("本机无法评测 C：PATH 中找不到 no-such-tool" + hint);
    }

    @Test
    void aMistakeInALanguagesFile() {
        assertThatThrownBy(() -> build("cpp.flgs = -O0"))
                .isInstanceOfSatisfying(
                        RequestException.class,
                        e -> assertThat(e.message().in(Locale.CHINESE)).endsWith("：未知的配置项 cpp.flgs"));
    }

    @Test
    void aMissingSandboxHasItsReasonAloneAndWithAdvice() {
        var failure = JudgeException.noSandbox(SandboxRunner.describe("no-procfs: ENOENT"));
        assertThat(failure.isNoSandbox()).isTrue();
        assertThat(failure.noSandboxReason().in(Locale.CHINESE)).isEqualTo("本机无法使用沙箱：没有挂载 procfs：ENOENT");
        assertThat(failure)
                .hasMessage(
                        "there is no sandbox here: procfs is not mounted: ENOENT\nTo run programs that you trust without one, pass --no-sandbox.");
    }
}
