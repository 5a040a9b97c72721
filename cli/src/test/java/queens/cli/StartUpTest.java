package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Each of the document libraries takes longer to load than a small program takes to judge. */
class StartUpTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"// Counts the ways.\n", "// 统计放置皇后的方案数。\n"})
    void aCachedProgramIsJudgedWithoutTheDocumentLibraries(String comment) throws Exception {
        Needs.program("gcc");
        Fixtures.write(dir, "a.c", comment + Course.RIGHT, "t/1.in", Fixtures.OPEN_4, "t/1.ans", "2\n");
        classesLoaded("first.log");

        List<String> loaded = classesLoaded("second.log");

        assertThat(loaded).contains("queens.checker.Judge");
        assertThat(loaded.stream().filter(name -> name.matches("org\\.(apache\\.(tika|poi)|jsoup)\\..*")))
                .isEmpty();
    }

    private List<String> classesLoaded(String log) throws Exception {
        ProcessBuilder check = Shell.builder(
                dir,
                Shell.java(),
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load:file=" + log + ":none",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                "a.c",
                "--tests=t",
                Cli.AMPLE_TIME,
                Cli.HAS_SANDBOX ? "--jobs=1" : "--no-sandbox");
        check.environment().put("XDG_CACHE_HOME", dir.resolve("cache").toString());
        Shell.run(check).expect(0);
        return Files.readAllLines(dir.resolve(log)).stream()
                .map(line -> line.split(" ", 2)[0])
                .toList();
    }
}
