package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.checker.project.Project;
import queens.checker.project.Source;

class LargeSourcesTest {
    private static Submission files(Map<String, String> sources) {
        return new Submission(
                "s",
                sources.entrySet().stream()
                        .map(file -> Submission.ofText(file.getKey(), file.getValue())
                                .files()
                                .get(0))
                        .toList(),
                false);
    }

    @Test
    void aHugeFileBesideManyModulesUsesOnlyThoseThatItImports() throws IOException {
        var sources = new TreeMap<String, String>();
        IntStream.range(0, 100).forEach(i -> sources.put("m" + i + ".py", "x = 1"));
        sources.put(
                "main.py",
                "import os, sys, collections, itertools\n".repeat(80_000) + "# " + sources.keySet()
                        + "\nfrom . import (\n m7,\n m42)\n");
        var project = new Project(files(sources), Languages.builtIn());
        assertThat(project.waysToBuild(project.starts(List.of("main")).get(0))
                        .get(0)
                        .used())
                .extracting(Source::name)
                .containsExactlyInAnyOrder("m7.py", "m42.py");
    }

    @Test
    void aBacktrackingExpressionOfTheUsersCostsOneHandIn(@TempDir Path dir) throws IOException {
        var languages = Languages.load(Files.writeString(dir.resolve("l"), "c.entry=.*.*.*main"));
        try (var judge = Judge.open(Judging.settings().withLanguages(languages))) {
            var build =
                    judge.build(Submission.ofText("a.c", "x".repeat(100_000))).build();
            assertThat(build.verdict()).isEqualTo(Verdict.JE);
            assertThat(build.why().toString()).contains("takes too long", ".*.*.*main");
        }
    }
}
