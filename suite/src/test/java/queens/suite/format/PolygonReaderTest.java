package queens.suite.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestSet;
import queens.suite.parts.StatementFile;
import queens.suite.parts.TestRecipe;

class PolygonReaderTest {
    private static final String PROBLEM = """
    <problem><names><name language="english" value="Sum"/></names>
    <statements><statement language="chinese" path="statements/problem.tex" type="application/x-tex"/></statements>
    <judging input-file="" output-file=""><testset name="tests">
    <time-limit>2000</time-limit><memory-limit>67108864</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test method="manual" sample="true" group="a" points="30.0"/><test method="generated" cmd="gen 5 x" group="b" points="70.0"/></tests>
    <groups><group name="a" points="30.0" points-policy="complete-group"/>
    <group name="b" points-policy="each-test"><dependencies><dependency group="a"/></dependencies></group></groups>
    </testset></judging>
    <files><executables><executable><source path="files/gen.cpp"/></executable></executables></files>
    <assets><checker><source path="files/check.cpp"/></checker><validators><validator><source path="files/val.cpp"/></validator></validators>
    <solutions><solution tag="main"><source path="solutions/a.py"/></solution>
    <solution tag="time-limit-exceeded-or-accepted"><source path="solutions/b.py"/></solution></solutions></assets></problem>
    """;

    @TempDir
    Path dir;

    private TestSet open(String problem) throws IOException {
        for (String name :
                "files/gen.cpp files/check.cpp files/val.cpp files/testlib.h solutions/a.py solutions/b.py statements/problem.tex"
                        .split(" ", -1)) {
            Opened.write(dir, name, "");
        }
        return Opened.set(
                dir, "problem.xml", problem, "tests/01", "1 2\r\n", "statement-sections/chinese/legend.tex", "求和");
    }

    @Test
    void readsEveryPart() throws IOException {
        var set = open(PROBLEM);
        var parts = set.parts();
        assertThat(set.limits()).hasToString("2 s, 64 MiB");
        assertThat(parts.title()).isEqualTo("Sum");
        assertThat(parts.statements()).extracting(StatementFile::language).containsExactly("zh");
        assertThat(parts.statements().get(0).content().text()).isEqualToIgnoringWhitespace("求和");
        assertThat(Opened.checker(parts.checker())).isEqualTo("TESTLIB check.cpp testlib.h of 30");
        assertThat(Opened.subtasks(parts)).isEqualTo("a 30 MIN 1, b 70 SUM 70 [a]");
        assertThat(parts.validatorArguments(parts.validators().get(0), "tests/02"))
                .containsExactly("--testset", "tests", "--group", "b");
        assertThat(set.submissions()).containsOnlyKeys("accepted/a.py", "time_limit_exceeded_or_accepted/b.py");
    }

    @Test
    void aStandardPackageHasRecipes() throws IOException {
        var set = open(PROBLEM);
        assertThat(set.tests().get(0).input().read()).asString(UTF_8).isEqualTo("1 2\n");
        assertThat(set.parts().recipes().values())
                .extracting(recipe -> recipe.generator().map(Opened::program).orElse(""), TestRecipe::answer)
                .containsExactly(
                        tuple("", TestRecipe.Answer.FROM_SOLUTION),
                        tuple("gen.cpp testlib.h 5 x", TestRecipe.Answer.FROM_SOLUTION));
    }

    @Test
    void aFullPackageHasNone() throws IOException {
        Opened.write(dir, "tests/01.a", "3", "tests/02", "5", "tests/02.a", "5");
        assertThat(open(PROBLEM).parts().recipes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    <assets>      ; <assets><scorer/>        ; scorer
    input-file="" ; run-count="2"            ; multi-pass
    cmd=          ; from-file="2" cmd=       ; several tests at once (gen)
    """)
    void refusesByName(String usual, String instead, String reason) throws IOException {
        assertThat(open(PROBLEM.replace(usual, instead)).refusal().orElseThrow().toString())
                .contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    <assets>      ; <assets><interactor><source path="files/gen.cpp"/></interactor> ; TESTLIB gen.cpp testlib.h
    input-file="" ; input-file="input.txt" ; input.txt
    <files>       ; <files><resources><file path="files/testlib.h"/><file path="files/gen.cpp"><assets><asset name="solution"/></assets></file></resources> ; [.cpp] gen.cpp
    """)
    void readsWhatSurroundsASubmission(String usual, String instead, String expected) throws IOException {
        var set = open(PROBLEM.replace(usual, instead));
        assertThat(Opened.harness(set.parts())).isEqualTo(expected);
        assertThat(set.notes()).isEmpty();
    }

    @Test
    void aCheckerThatAsksIsToldItsGroup() throws IOException {
        Opened.write(dir, "files/own.cpp", "if (checker.group() == \"b\") {}");
        var parts = open(PROBLEM.replace("check.cpp", "own.cpp")).parts();
        assertThat(Opened.checker(parts.checkerByTest().get("tests/02")))
                .isEqualTo("TESTLIB own.cpp testlib.h --testset tests --group b of 70");
    }

    @Test
    void anotherTestsetIsNamed() throws IOException {
        var set = open(PROBLEM.replace("</judging>", "<testset name='pretests'/></judging>"));
        assertThat(set.notes()).singleElement().asString().endsWith("<testset> pretests");
    }
}
