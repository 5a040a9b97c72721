package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.suite.Limits;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Which definition a source gets, from the built-in ones, a user's file and its own first line. */
class LanguageChoiceTest {
    @TempDir
    Path dir;

    private Languages languages(String properties) throws IOException {
        return Languages.load(Files.writeString(dir.resolve("l.properties"), properties));
    }

    private Judgement judge(Languages languages, String file, String source, String answer) throws IOException {
        try (var judge = Judge.open(Judging.settings().withLanguages(languages))) {
            return judge.judge(Submission.ofText(file, source), List.of(Judging.test("", answer)), Judging.LIMITS);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', a.py, '', cpython",
        "'', a.py, #!/usr/bin/env pypy3, pypy",
        "'', a, #!/usr/bin/env pypy3, pypy",
        "'', a.py, # faster under pypy3, cpython",
        "pypy.extensions = .py, a.py, '', pypy",
        "pypy.extensions = .py, a.py, #!/usr/bin/env python3, pypy",
        "python.extensions = .py, a.py, #!/usr/bin/env pypy3, cpython"
    })
    void aFileOrAFirstLineChoosesPyPy(String properties, String file, String firstLine, String runtime)
            throws IOException {
        Needs.program("python3");
        Needs.program("pypy3");
        var judgement =
                judge(languages(properties), file, firstLine + "\nimport sys\nprint(sys.implementation.name)", runtime);
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
    }

    @Test
    void python2IsNamedAsUnsupported() throws IOException {
        Needs.program("python3");
        var old = judge(Languages.builtIn(), "a.py", "#!/usr/bin/env python2\nprint 1", "1");
        assertThat(old.verdict()).isEqualTo(Verdict.CE);
        assertThat(old.build().why().toString()).contains("Python 2, which is not supported");
        var both = judge(Languages.builtIn(), "a.py", "#!/usr/bin/env python2\nprint(1)", "1");
        assertThat(both.verdict()).isEqualTo(Verdict.AC);
        assertThat(both.build().notes()).singleElement().asString().contains("judged as Python 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"go", "kotlin", "pascal", "csharp", "pypy"})
    void aUsersWholeDefinitionInheritsNothing(String id) throws IOException {
        Needs.program("bash");
        var languages =
                languages("%1$s.extensions = .own\n%1$s.tool = bash\n%1$s.run = {tool} {build}/{entry}".formatted(id));
        assertThat(languages.of("a.own").orElseThrow().extraMemoryMib()).isZero();
        var judgement = judge(languages, "a.own", "echo ok", "ok");
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
    }

    @Test
    void aWholeDefinitionOfPythonStillInheritsTheRest() throws IOException {
        var languages = languages("python.extensions = .py\npython.tool = pypy3\npython.run = {tool} {build}/{entry}");
        assertThat(languages.of("a.py").orElseThrow().timeLimit(Limits.DEFAULT)).hasSeconds(5);
        Limits rated = new Limits(Duration.ofSeconds(1), 64, OptionalInt.empty(), Map.of(".py", 2.0), Map.of());
        assertThat(languages.of("a.py").orElseThrow().timeLimit(rated)).hasSeconds(2);
        assertThat(languages.of("a.c").orElseThrow().timeLimit(rated)).hasSeconds(1);
    }

    @Test
    void aUsersOwnKeyNamedHomeKeepsItsMeaning() throws IOException {
        Needs.program("bash");
        var languages = languages(
                "sh.extensions = .sh\nsh.tool = bash\nsh.home = mine\nsh.run = {tool} {build}/{entry} {home}");
        assertThat(judge(languages, "a.sh", "echo $1", "mine").verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aToolThatLivesInUsrGetsNoMoreOfIt() throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var languages = languages(
                "sh.extensions = .sh\nsh.tool = /bin/bash\nsh.reads = {home}/share\nsh.run = {tool} {build}/{entry}");
        assertThat(judge(languages, "a.sh", "shopt -s nullglob; echo none /usr/share/*", "none")
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    void theExampleFileAddsPerl() throws IOException {
        Needs.program("perl");
        var judgement = judge(
                Languages.load(Fixtures.ROOT.resolve("docs/examples/languages.properties")),
                "a.pl",
                "use strict; print 'ok';",
                "ok");
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
    }

    /** With -trimpath, an old Go cannot use the compiled library that it comes with, and so acts like a recent one. */
    @Test
    void goCompilesItsLibraryOnce() throws IOException {
        Needs.program("go");
        var languages = languages("go.packages = runtime\ngo.flags = -v\ngo.environment = GOFLAGS=-trimpath "
                + Languages.builtIn().of("a.go").orElseThrow().text("environment"));
        var judgement = judge(languages, "a.go", "package main\nfunc main() {}", "");
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
        assertThat(judgement.build().log().lines()).containsExactly("command-line-arguments");
    }
}
