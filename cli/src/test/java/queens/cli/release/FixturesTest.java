package queens.cli.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import queens.checker.Language;
import queens.checker.Languages;
import queens.cli.Cli;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Files that a release wrote, in the hands of the current code. */
class FixturesTest {
    private static final String RELEASES = "queens.cli.release.Release#all";
    private static final List<String> OWN_FAMILIES = List.of("hack", "included", "edited");

    @TempDir
    Path work;

    static List<Arguments> archives() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        for (Release release : Release.all()) {
            cases.add(Arguments.of(release, "suite.zip"));
            release.namesIn("packages").forEach(name -> cases.add(Arguments.of(release, "packages/" + name)));
        }
        return cases;
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("archives")
    void anArchiveOpensAsItDidInTheRelease(Release release, String name) throws IOException {
        assertOpensAsReleased(release, name, release.file(name));
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void theUnpackedSuiteOpensAsItDidInTheRelease(Release release) throws IOException {
        assertOpensAsReleased(release, "suite.zip", release.unpackSuite(work));
    }

    /** Reading more of a package is an addition, but a test more or less changes every score. */
    private static void assertOpensAsReleased(Release release, String name, Path path) throws IOException {
        List<String> released = release.lines("contents/" + Path.of(name).getFileName() + ".txt");

        assertThat(Release.contents(path))
                .containsAll(released)
                .filteredOn(line -> line.startsWith("test "))
                .isEqualTo(released.stream()
                        .filter(line -> line.startsWith("test "))
                        .toList());
    }

    /** Against the suite's own files, in case the release misread what it wrote. */
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("archives")
    void anArchiveHoldsEveryByteOfTheSuitesTests(Release release, String name) throws IOException {
        List<String> expected = manifest(release.unpackSuite(work)).stream()
                .map(row -> row.get("files"))
                .toList();
        List<String> read = new ArrayList<>();
        try (TestSet set = TestSet.open(release.file(name))) {
            for (TestCase test : set.tests()) {
                read.add(new String(test.input().read(), ISO_8859_1) + "="
                        + new String(test.answer().read(), ISO_8859_1));
            }
        }

        assertThat(read).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void regenerateLeavesASoundSuiteAsItIs(Release release) throws IOException {
        Map<String, String> before = Fixtures.snapshot(release.unpackSuite(work));

        Cli.run("regenerate", work).expect(0);

        assertThat(Fixtures.snapshot(work)).containsAllEntriesOf(before);
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void regenerateKeepsTheSettersWorkWhenItRewrites(Release release) throws IOException {
        Path original = release.unpackSuite(work.resolve("original"));
        Path suite = release.unpackSuite(work.resolve("suite"));
        // Another board, so that its answer and the manifest have to be written again.
        Fixtures.write(suite, "secret/03-open.in", "4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 0\n");

        Cli.run("regenerate", suite).expect(0);

        assertThat(suite.resolve("secret/03-open.ans")).hasContent("2");
        assertKeepsTheSettersWork(original, suite);
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void generateWithAnotherSeedKeepsTheSettersWork(Release release) throws IOException {
        Path original = release.unpackSuite(work.resolve("original"));
        Path suite = release.unpackSuite(work.resolve("suite"));

        Cli.run("generate", "--out", suite, "--force", "--seed", 8, "--count", 14)
                .expect(0);

        assertThat(manifest(suite)).hasSizeGreaterThan(manifest(original).size());
        assertKeepsTheSettersWork(original, suite);
    }

    private static void assertKeepsTheSettersWork(Path original, Path suite) throws IOException {
        List<Map<String, String>> own = manifest(original).stream()
                .filter(row -> OWN_FAMILIES.contains(row.get("family")))
                .toList();
        assertThat(own).extracting(row -> row.get("family")).containsAll(OWN_FAMILIES);
        assertThat(own).allSatisfy(row -> assertThat(row.get(Recorder.COLUMN)).isNotBlank());
        assertThat(manifest(suite).stream().map(FixturesTest::withoutName))
                .containsAll(own.stream().map(FixturesTest::withoutName).toList());
        assertThat(Files.readAllLines(suite.resolve("suite.properties"))).contains(Recorder.COMMENT);
        assertThat(Release.contents(suite))
                .containsAll(Release.contents(original).stream()
                        .filter(line -> !line.startsWith("test "))
                        .toList());
    }

    /** A kept test may get another number. */
    private static List<String> withoutName(Map<String, String> row) {
        return List.of(row.get("family"), row.get("files"), row.getOrDefault(Recorder.COLUMN, "no such column"));
    }

    /** The rows, each with its input and answer under "files". */
    private static List<Map<String, String>> manifest(Path suite) throws IOException {
        Map<String, String> files = Fixtures.snapshot(suite);
        List<Map<String, String>> rows = new ArrayList<>();
        for (CSVRecord line : CSVParser.parse(
                files.get("manifest.csv"),
                CSVFormat.DEFAULT.builder().setHeader().get())) {
            Map<String, String> row = line.toMap();
            row.put("files", files.get(row.get("test") + ".in") + "=" + files.get(row.get("test") + ".ans"));
            rows.add(row);
        }
        return rows;
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void theLanguagesFileLoads(Release release) throws IOException {
        Language course =
                Languages.load(release.file("languages.properties")).of("a.crs").orElseThrow();

        assertThat(course.name()).isEqualTo("Course C");
        assertThat(course.timeLimit(new Limits(Duration.ofSeconds(2), 256))).hasSeconds(5);
        assertThat(course.extraMemoryMib()).isEqualTo(16);
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void theLanguagesFileJudgesAProgram(Release release) throws IOException {
        Needs.program("gcc");
        Path program = Programs.inCourseLanguage(work.resolve("program"));
        Path suite = release.unpackSuite(work.resolve("suite"));
        Path languages = release.file("languages.properties");

        assertThat(Cli.judge("check", program, "--tests", suite, "--languages", languages, "--csv", "-")
                        .csv(0))
                .hasSameSizeAs(manifest(suite))
                .allSatisfy(row ->
                        assertThat(row).containsEntry("language", "course").containsEntry("verdict", "AC"));
    }
}
