package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Verdict;
import queens.checker.compile.MemorySigns;
import queens.checker.run.Ruling;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.cli.terminal.Terminal;
import queens.support.message.Messages;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** What students' own machines need, as far as Linux can show it. .ci/wine has the rest. */
class LaptopTest {
    @TempDir
    Path dir;

    private Cli check(String name, String source, Object... options) throws IOException {
        new Course(dir);
        return Cli.run(Stream.concat(
                        Stream.of(
                                "check",
                                Files.writeString(dir.resolve(name), source),
                                "--tests",
                                dir.resolve("tests"),
                                "--no-sandbox"),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void theStackGrowsToTheMemoryLimitAndNoFurther() throws IOException {
        Needs.linux();
        String source =
                "#include <stdio.h>\n#include <unistd.h>\nint main(void) { volatile char a[SIZE << 20]; for (int i = 0; i < sizeof a; i += 64) a[i] = 2;\n#ifndef __SANITIZE_ADDRESS__\nif (getchar() == '4') sleep(NAP);\n#endif\nputs(\"2\"); }";
        check("a.c", source.replace("SIZE", "16").replace("NAP", "0"), "--memory-limit", "64", Cli.AMPLE_TIME)
                .expect(0);
        // With no sandbox memory is only sampled, so this one stays until it has been seen.
        // The run with checks on has more memory and would stay to the end, as would the trials on other problems.
        assertThat(check(
                                "a.c",
                                source.replace("SIZE", "120").replace("NAP", "60"),
                                "--memory-limit",
                                "64",
                                Cli.AMPLE_TIME)
                        .expect(1))
                .contains("MLE");
    }

    @Test
    void aCompilerThatIsTooOldForAStandardGetsItsStandIn() throws IOException {
        Path languages = Files.writeString(dir.resolve("l.properties"), "c.standards = gnu77|gnu11 gnu89");
        assertThat(check(
                                "a.c",
                                "int puts(const char *); int main(void) { for (int i = 0; i < 1; i++) puts(\"2\"); }",
                                "--languages",
                                languages)
                        .expect(0))
                .doesNotContain("note");
        assertThat(check("a.c", "int main(void) { x; }", "--languages", languages)
                        .expect(1))
                .contains("undeclared")
                .doesNotContain("gnu77");
    }

    @Test
    void clangWithLibcxxGetsOurHeaderOfAllHeaders() throws IOException {
        Needs.program("clang++");
        Path languages =
                Files.writeString(dir.resolve("l.properties"), "cpp.tool = clang++\ncpp.flags = -O2 -stdlib=libc++");
        check(
                        "a.cpp",
                        "#include <bits/stdc++.h>\nusing namespace std;\nint main() { map<int, bitset<9>> m; char s[9]; memset(s, 0, 9); cout << setw(1) << gcd(4, 6) + _LIBCPP_VERSION * 0; }",
                        "--languages",
                        languages)
                .expect(0);
    }

    @ParameterizedTest
    @CsvSource({
        "C0000005,RE,bad memory access",
        "C00000FD,MLE,stack overflow",
        "C0000094,RE,division by zero",
        "C000001D,RE,crashed"
    })
    void aCrashOnWindowsIsNamed(String code, Verdict verdict, String words) {
        var run = new Execution(
                Execution.Stop.NONE,
                Integer.parseUnsignedInt(code, 16),
                0,
                Duration.ZERO,
                Duration.ZERO,
                OptionalLong.empty(),
                0,
                new byte[0],
                "",
                Messages.NONE);
        var ruling = Ruling.of(run, RunLimits.COMPILER, new MemorySigns(0, Optional.empty()))
                .orElseThrow();
        assertThat(ruling.verdict()).isEqualTo(verdict);
        assertThat(ruling.why().toString()).contains("0x" + code, words);
    }

    @Test
    void theAdviceIsACommandThatCanBePasted() {
        var arguments = List.of("--lang", "zh", "check", "--", "我的 a's.c");
        assertThat(NoSandboxAdvice.of(arguments, false).toString())
                .contains("queens --lang zh check --no-sandbox -- '我的 a'\\''s.c'", "WSL");
        assertThat(NoSandboxAdvice.of(arguments, true).toString()).contains("-- \"我的 a's.c\"");
    }

    @ParameterizedTest
    @CsvSource({"true,GBK", "false,UTF-8"})
    void aReportIsInTheConsolesEncodingOnlyOnTheConsole(boolean console, String encoding) {
        var out = new ByteArrayOutputStream();
        var terminal = new Terminal(
                InputStream.nullInputStream(), out, out, new Terminal.Screen(console, false, false, 0, Fixtures.GBK));
        terminal.write("张三".getBytes(UTF_8));
        terminal.flush();
        assertThat(out.toString(Charset.forName(encoding))).isEqualTo("张三");
    }

    @Test
    void helpGroupsCommandsAndOptionsByJobAndLosesNone() {
        String overview = Cli.run("--help").expect(0);
        assertThat(overview)
                .containsSubsequence("For a student:", "hack", "For a teacher:", "grade", "For a setter:", "export");
        assertThat(Cli.run("grade", "--help").expect(0))
                .containsSubsequence("--roster", "Marks:", "--gradebook", "Reports:", "--csv");
        Cli.grammar().subcommands().forEach((name, command) -> {
            assertThat(overview).contains("\n  " + name + " ");
            String help = Cli.run(name, "--help").out();
            assertThat(command.getCommandSpec().options()).allMatch(option -> help.contains(option.longestName()));
        });
    }
}
