package queens.suite;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.board.Problem;
import queens.testing.Fixtures;

class TestSetTest {
    @TempDir
    Path dir;

    private List<String> names(Path path) throws IOException {
        try (var set = TestSet.open(path)) {
            return set.tests().stream().map(TestCase::name).toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"sample/1,true", "a/samples/b/1,true", "sample2,true", "samples-2024/secret/1,false", "secret/1,false"})
    void aSampleIsKnownByItsNameOrFolder(String name, boolean sample) throws IOException {
        try (var set = TestSet.open(Fixtures.write(dir, name + ".in", "1", name + ".ans", "1"))) {
            assertThat(set.tests()).extracting(TestCase::sample).containsExactly(sample);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1.in,1.ans,1",
        "1.in,1.out,1",
        "A.IN,A.OUT,A",
        "input7.txt,output7.txt,input7",
        "a/b/x.in,a/b/x.out,a/b/x",
        "queens-input-3.txt,queens-output-3.txt,queens-input-3",
        "input/input00.txt,output/output00.txt,input/input00",
        "in/1.in,out/1.out,in/1",
        "in1.txt,out1.txt,in1",
        "1.in.txt,1.out.txt,1.in",
        "q.in3,q.out3,q.in3"
    })
    void pairsByTheFoldersOwnNaming(String input, String answer, String name) throws IOException {
        Fixtures.write(
                dir, input, "question", answer, "answer", "notes.doc", "", "input-format.txt", "", "main1.txt", "");
        try (var set = TestSet.open(dir)) {
            assertThat(set.tests()).extracting(TestCase::name).containsExactly(name);
            assertThat(set.tests().get(0).input().text()).isEqualTo("question");
            assertThat(set.tests().get(0).answer().text()).isEqualTo("answer");
        }
    }

    @Test
    void ordersNaturallyAndSkipsStrayCopiesAndLitter() throws IOException {
        Fixtures.write(
                dir,
                "input10.txt",
                "",
                "output10.txt",
                "",
                "input2.txt",
                "",
                "output2.txt",
                "",
                "input2(1).txt",
                "",
                "__MACOSX/._1.in",
                "");
        assertThat(names(dir)).containsExactly("input2", "input10");
    }

    @Test
    void refusesNoTestsAndAnInputWithoutItsAnswer() throws IOException {
        assertThatThrownBy(() -> names(dir)).hasMessageContaining("it has no tests");
        Fixtures.write(dir, "1.in", "", "1.out", "", "2.in", "");
        assertThatThrownBy(() -> names(dir)).hasMessageContaining("2.in has no answer; expected 2.out");
    }

    @Test
    void readsAZippedSuiteThroughItsWrapperFolder() throws IOException {
        var info = new SuiteInfo(
                Optional.of(Problem.N_QUEENS.id()), 9, new Limits(Duration.ofMillis(1500), 64), "", Map.of());
        Fixtures.write(
                dir,
                "t.zip",
                Fixtures.zip(UTF_8, "w/suite.properties", info.text(), "w/sample/1.in", "4", "w/sample/1.ans", "2"));
        try (var set = TestSet.open(dir.resolve("t.zip"))) {
            assertThat(set.info()).contains(info);
            assertThat(set.tests()).extracting(TestCase::name).containsExactly("sample/1");
        }
    }

    @Test
    void refusesASuiteFromANewerRelease() throws IOException {
        Fixtures.write(dir, "suite.properties", "format=4", "1.in", "", "1.ans", "");
        assertThatThrownBy(() -> names(dir)).hasMessageContaining("format 4 needs a newer queens");
    }

    @Test
    void editorMarksAreDroppedButOtherBytesStay() throws IOException {
        assertThat(Content.of("\uFEFF1\r\n2\r").withoutEditorMarks()).asString().isEqualTo("1\n2\n");
        Content wide = () -> "\uFEFF1\r\n".getBytes(UTF_16LE);
        assertThat(wide.withoutEditorMarks()).asString().isEqualTo("1\n");
        Content gbk = () -> "是\r\n".getBytes(Fixtures.GBK);
        assertThat(gbk.withoutEditorMarks()).isEqualTo("是\n".getBytes(Fixtures.GBK));
    }
}
