package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** When the launcher makes its class archive, and what it leaves in the cache. InstallIT has it with the real JVM. */
class ClassArchiveIT {
    /** Stands in for java. It notes each trial run, waits or fails there if told to, and writes a read-only archive. */
    private static final String JAVA = """
        #!/bin/sh
        case $* in
            *CdsWarmup)
                echo trial >>trials
                while [ -e wait ]; do sleep 0.1; done
                [ ! -e fail ] ;;
            -*-Xshare:dump*)
                for word; do case $word in -XX:SharedArchiveFile=*) echo classes >"${word#*=}"; chmod 444 "${word#*=}" ;; esac; done ;;
            *SharedArchiveFile*) printf with ;;
            *) printf without ;;
        esac
        """;

    @TempDir
    Path dir;

    private OrdinaryUser user;
    private Path classes;

    @BeforeEach
    void install() throws Exception {
        Needs.linux();
        user = new OrdinaryUser(dir);
        classes = dir.resolve(".cache/queens/classes");
        Fixtures.write(dir, "jdk/bin/java", JAVA, "trials", "");
        dir.resolve("jdk/bin/java").toFile().setExecutable(true);
    }

    private ProcessBuilder launcher(String... environment) throws IOException {
        return user.builder(
                dir,
                Stream.of(
                                List.of("env", "--default-signal=INT", "JAVA_HOME=" + dir.resolve("jdk")),
                                List.of(environment),
                                List.of(user.queens()))
                        .flatMap(List::stream)
                        .toArray());
    }

    /** Whether the command ran "with" or "without" an archive. */
    private String launch(String... environment) throws Exception {
        Cli run = Shell.run(launcher(environment));
        assertThat(run.err()).isEmpty();
        return run.expect(0);
    }

    private long trials() {
        return dir.resolve("trials").toFile().length() / "trial\n".length();
    }

    private Path theOnlyFile() {
        assertThat(classes.toFile().list()).singleElement().asString().endsWith(".jsa");
        return classes.resolve(classes.toFile().list()[0]);
    }

    private Process stuckInItsTrial() throws Exception {
        Fixtures.write(dir, "wait", "");
        Process process = launcher().start();
        Shell.await("the trial run started", () -> trials() == 1);
        return process;
    }

    @Test
    void itIsMadeOnceInAnyTimeZoneEvenForAJarFromTheFuture() throws Exception {
        Files.setLastModifiedTime(user.jar(), FileTime.from(Instant.now().plus(Duration.ofHours(8))));
        assertThat(List.of(launch("TZ=UTC0"), launch("TZ=CST-8"))).containsOnly("with");
        assertThat(trials()).isOne();
        assertThat(theOnlyFile()).hasContent("classes");
    }

    @Test
    void unfinishedFilesAndOldArchivesAreCleared() throws Exception {
        Fixtures.write(classes, "7.jsa.123", "", "7.jsa.124.list", "");
        classes.resolve("7.jsa.123").toFile().setReadOnly();
        for (int i = 1; i <= 4; i++) {
            Fixtures.write(classes, i + ".jsa", "classes");
            Files.setLastModifiedTime(classes.resolve(i + ".jsa"), FileTime.fromMillis(i * 10_000L));
        }
        assertThat(launch()).isEqualTo("with");
        assertThat(classes.toFile().list())
                .hasSize(4)
                .contains("2.jsa", "3.jsa", "4.jsa")
                .doesNotContain("1.jsa")
                .allMatch(name -> name.endsWith(".jsa"));
    }

    @Test
    void aSecondRunNeitherWaitsForTheFirstNorMakesAnother() throws Exception {
        Process first = stuckInItsTrial();
        try {
            assertThat(launch()).isEqualTo("without");
        } finally {
            Files.delete(dir.resolve("wait"));
        }
        assertThat(first.waitFor()).isZero();
        assertThat(first.getInputStream()).hasContent("with");
        assertThat(trials()).isOne();
        assertThat(theOnlyFile()).hasContent("classes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM", "KILL"})
    void anInterruptedRunIsMadeGoodByTheNext(String signal) throws Exception {
        Process first = stuckInItsTrial();
        String trial = "" + first.children().findAny().orElseThrow().pid();
        Shell.run(dir, "sh", "-c", "kill -$0 $1 $2", signal, first.pid(), trial).expect(0);
        assertThat(first.waitFor()).isGreaterThan(128);
        if (!signal.equals("KILL")) {
            assertThat(classes).isEmptyDirectory();
        }
        Files.delete(dir.resolve("wait"));
        assertThat(launch()).isEqualTo("with");
        assertThat(theOnlyFile()).hasContent("classes");
    }

    @Test
    void aFailureIsTriedAgainOnlyAfterADay() throws Exception {
        Fixtures.write(dir, "fail", "");
        assertThat(launch()).isEqualTo("without");
        Files.delete(dir.resolve("fail"));
        assertThat(launch()).isEqualTo("without");
        Files.setLastModifiedTime(theOnlyFile(), FileTime.from(Instant.now().minus(Duration.ofHours(25))));
        assertThat(launch()).isEqualTo("with");
        assertThat(trials()).isEqualTo(2);
    }

    @Test
    void noTrialIsRunWhereNoArchiveCouldBeKept() throws Exception {
        Files.createDirectories(classes).toFile().setReadOnly();
        assertThat(List.of(launch(), launch("HOME="), launch("HOME=relative"), launch("HOME=" + classes)))
                .containsOnly("without");
        assertThat(trials()).isZero();
    }
}
