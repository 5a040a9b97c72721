package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.project.Project;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.testing.Fixtures;

/** Each rule by which files become programs. Nothing is compiled. */
class ProjectRulesTest {
    private static final String MAIN = "int main() {}";
    private static final String PART = "int part;";

    @TempDir
    Path dir;

    private Project project(Object... files) throws IOException {
        return new Project(Submission.of(Fixtures.write(dir, files)), Languages.builtIn());
    }

    private List<String> starts(Object... files) throws IOException {
        return project(files).starts(List.of("main")).stream().map(Source::name).toList();
    }

    private List<SourceSet> ways(Object... files) throws IOException {
        var project = project(files);
        return project.waysToBuild(project.starts(List.of("main")).get(0));
    }

    /** The loose files of each way to build the likeliest program. */
    private List<String> looseFiles(Object... files) throws IOException {
        return ways(files).stream()
                .map(way -> way.loose().stream().map(Source::name).sorted().collect(Collectors.joining(" + ")))
                .toList();
    }

    @Test
    void generatedFilesNeverCount() throws IOException {
        assertThat(starts("bin/a.c", MAIN, "CMakeFiles/id.c", MAIN)).containsExactly("bin/a.c");
    }

    @Test
    void aBuildFolderIsPassedOverWhenThereAreSourcesElsewhere() throws IOException {
        assertThat(starts("a.c", MAIN, "build/main.c", MAIN)).containsExactly("a.c");
    }

    @Test
    void anImportedFileComesAfterEvenACopy() throws IOException {
        assertThat(starts("a - Copy.py", "import main", "main.py", "x = 1")).containsExactly("a - Copy.py", "main.py");
    }

    @Test
    void aCopyComesLastEvenWithAPreferredWord() throws IOException {
        assertThat(starts("a.c", MAIN, "old/main.c", MAIN)).containsExactly("a.c", "old/main.c");
    }

    @Test
    void aPreferredWordOutranksALaterName() throws IOException {
        assertThat(starts("main.c", MAIN, "main2/z.c", MAIN, "z.c", MAIN))
                .containsExactly("main.c", "main2/z.c", "z.c");
    }

    @Test
    void theLaterNameComesFirst() throws IOException {
        assertThat(starts("v2.c", MAIN, "v10.c", MAIN)).containsExactly("v10.c", "v2.c");
    }

    @Test
    void theNearestLooseFilesAreTriedFirst() throws IOException {
        assertThat(looseFiles("v1/m.c", MAIN, "v1/n.c", PART, "v2/m.c", MAIN, "v2/n.c", PART))
                .startsWith("v2/n.c");
    }

    @Test
    void copiesAreLeftOutNext() throws IOException {
        assertThat(looseFiles("m.c", MAIN, "n.c", PART, "n - Copy.c", PART)).startsWith("n - Copy.c + n.c", "n.c");
    }

    @Test
    void aFileNearerToAnotherProgramIsTriedToo() throws IOException {
        assertThat(looseFiles("v1/m.c", MAIN, "v1/n.c", PART, "v2/m.c", MAIN)).containsExactly("", "v1/n.c");
    }

    @Test
    void theProgramIsTriedWithoutLooseFiles() throws IOException {
        assertThat(looseFiles("m.c", MAIN, "notes.c", PART)).containsExactly("notes.c", "");
    }

    @ParameterizedTest
    @CsvSource({"java,2", "c,1"})
    void aNeighbouringProgramIsTriedOnlyWhereTwoMainsCanLink(String extension, int ways) throws IOException {
        assertThat(ways("A." + extension, "void main() {}", "B." + extension, "void main() {}"))
                .hasSize(ways);
    }

    @Test
    void theSavedEncodingIsTriedLast() throws IOException {
        assertThat(ways("m.c", ("char s[3] = \"黑\"; " + MAIN).getBytes(Fixtures.GBK)))
                .extracting(SourceSet::asSaved)
                .containsExactly(false, true);
    }
}
