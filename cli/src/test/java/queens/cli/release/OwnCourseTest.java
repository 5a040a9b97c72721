package queens.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.cli.Cli;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** A release's suite of format 2 and its overrides file, in the hands of the current code. */
class OwnCourseTest {
    @TempDir
    Path work;

    @BeforeAll
    static void needsACompiler() {
        Needs.program("gcc");
    }

    /** The first release had neither. */
    static List<Release> releases() throws IOException {
        return Release.all().stream()
                .filter(release -> Files.isDirectory(release.file("own")))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theCheckerTheSubtasksAndTheOverridesGiveTheSameMarks(Release release) throws IOException {
        assertThat(OwnCourse.marks(release, work)).isEqualTo(release.lines(OwnCourse.MARKS));

        assertThat(work.resolve("overrides.csv")).hasSameBinaryContentAs(release.file(OwnCourse.OVERRIDES));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void regenerateRestoresAnAnswerWithTheSuitesSolution(Release release) throws IOException {
        Map<String, String> released = Fixtures.snapshot(Release.unpack(release.file(OwnCourse.SUITE), work));
        Files.delete(work.resolve("sample/01-generated.ans"));

        Cli.judge("regenerate", work).expect(0);

        assertThat(Fixtures.snapshot(work)).containsAllEntriesOf(released);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theSuitesValidatorRefusesABadInput(Release release) throws IOException {
        Release.unpack(release.file(OwnCourse.SUITE), work);
        Cli.judge("validate", work).expect(0);
        Fixtures.write(work, "sample/01-generated.in", "0\n");

        assertThat(Cli.judge("validate", work).expect(1)).contains("01-generated");
    }

    @ParameterizedTest
    @MethodSource("releases")
    void generateWithAnotherSeedUsesTheSuitesProgramsAndKeepsTheEditedTest(Release release) throws IOException {
        Map<String, String> released = Fixtures.snapshot(Release.unpack(release.file(OwnCourse.SUITE), work));

        Cli.judge("generate", "--out", work, "--force", "--seed", 8).expect(0);

        Map<String, String> now = Fixtures.snapshot(work);
        assertThat(now.get("manifest.csv"))
                .isNotEqualTo(released.get("manifest.csv"))
                .contains(",edited,");
        assertThat(now).containsValue(Recorder.EDITED_INPUT);
        assertThat(now.get("suite.properties").lines())
                .containsAll(released.get("suite.properties")
                        .lines()
                        .filter(line -> !line.startsWith("generated_by="))
                        .toList());
        released.keySet().removeIf(name -> !name.endsWith(".c") && !name.endsWith(".md"));
        assertThat(now).containsAllEntriesOf(released);
    }
}
