package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.compare.Comparison;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.files.Names;
import queens.testing.Needs;

/** A real judge and tiny programs, for tests. */
final class Judging {
    /** No program is meant to reach this time, however slow or busy the machine is. */
    static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 128);

    private Judging() {}

    static boolean hasSandbox() {
        try (var judge = Judge.open(JudgeSettings.defaults())) {
            return judge.isConfined();
        } catch (IOException e) {
            return false;
        }
    }

    static Judge confined() throws IOException {
        Needs.that(hasSandbox(), "the sandbox");
        return Judge.open(JudgeSettings.defaults());
    }

    static Judge unconfined() throws IOException {
        return Judge.open(JudgeSettings.defaults().withSandbox(false));
    }

    /** Confined wherever that is possible. */
    static JudgeSettings settings() {
        return JudgeSettings.defaults().withSandbox(hasSandbox());
    }

    static TestCase test(String input, String answer) {
        return new TestCase("t", false, Content.of(input), Content.of(answer));
    }

    /** A C or C++ program with the usual headers; the text before "@" goes above main, the rest inside. */
    static Submission c(String fileName, String code) {
        var headers = Stream.of("stdio.h", "stdlib.h", "string.h", "assert.h", "unistd.h", "time.h")
                .map("#include <%s>\n"::formatted)
                .collect(Collectors.joining());
        return Submission.ofText(
                fileName,
                headers + (code.contains("@") ? code : "@" + code).replace("@", "\nint main(void) {")
                        + "return 0; }\n");
    }

    static void needsToolFor(String fileName) {
        var tool = Map.of(
                        ".py", "python3", ".js", "node", ".rs", "rustc", ".pas", "fpc", ".go", "go", ".kt", "kotlinc",
                        ".cs", "mcs")
                .get(Names.extension(fileName));
        if (tool != null) {
            Needs.program(tool);
        }
    }

    static Program built(Judge judge, Submission submission) throws IOException {
        var program = judge.build(submission);
        assertThat(program.build().verdict())
                .as(program.build().why().toString() + "\n" + program.build().log())
                .isEqualTo(Verdict.AC);
        return program;
    }

    /** Runs a program that should print ok. */
    static TestResult run(Judge judge, Submission submission, Limits limits) throws IOException {
        return judge.run(built(judge, submission), test("1 2\n", "ok"), limits, Comparison.TOKENS);
    }
}
