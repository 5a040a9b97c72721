package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.cache.Cache;
import queens.checker.compile.Compilers;
import queens.checker.project.Project;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** The "compiler" is a shell that runs the source. In each case only one limit can be reached, at any speed. */
class CompilerStopTest {
    @TempDir
    Path dir;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
wall clock           | 600000 | 100    | echo $0:1: error >&2; sleep 600 |                      | JE | too busy
killed by the system | 600000 | 600000 | kill -9 $$                      |                      | JE | system killed
CPU time             | 100    | 600000 | while :; do :; done             |                      | CE | time limit
CPU time, unprepared | 100    | 600000 | while :; do :; done             | while :; do :; done  | JE | too busy
""")
    void isTheSourcesFaultOnlyIfNothingElseExplainsIt(
            String name, long cpuMillis, long wallMillis, String source, String preparing, Verdict verdict, String why)
            throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        String definition =
                "sh.extensions=.sh\nsh.tool=bash\nsh.compile={tool} {prepared_flags} {entry}\nsh.run={tool} -c :\n"
                        + (preparing == null
                                ? ""
                                : "sh.prepare={tool} p\nsh.prepare_file=p\nsh.prepare_text=" + preparing);
        var languages =
                Languages.load(Fixtures.write(dir, "sh.properties", definition).resolve("sh.properties"));
        var project = new Project(Submission.ofText("a.sh", source), languages);
        var ways = project.waysToBuild(project.starts(List.of()).get(0));
        var limits = new RunLimits(
                Duration.ofMillis(cpuMillis), Duration.ofMillis(wallMillis), 1L << 30, 1 << 20, 100, 1 << 20);
        try (var cache = new Cache(Optional.of(dir.resolve("cache")));
                var runners = new RunnerPool(cache, true)) {
            cache.ledger().open(true);
            var compilers = new Compilers(cache, runners, true, List.of(), limits);
            var build = cache.ledger()
                    .keepingIf(any -> true, () -> compilers.build(ways))
                    .build();
            assertThat(build.verdict()).isEqualTo(verdict);
            assertThat(build.why().toString()).contains(why);
        }
        assertThat(dir.resolve("cache/results")).doesNotExist();
    }
}
