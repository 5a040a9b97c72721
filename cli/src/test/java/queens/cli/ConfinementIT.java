package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** What needs the judge to be a process of its own: killing it, changing its user, taking its compiler away. */
class ConfinementIT {
    private static final String SLEEPER = "#include <unistd.h>\nint main(void) { sleep(100); }";

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({"TERM,program", "INT,program", "KILL,program", "KILL,cc1plus"})
    void nothingOutlivesTheJudge(String signal, String victim) throws Exception {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Fixtures.write(
                dir,
                "program.c",
                SLEEPER,
                "cc1plus.cpp",
                "constexpr long f(int n) { long s = 0; for (int i = 0; i < 200000; i++) s += i ^ n; return s; }\n"
                        + IntStream.range(0, 300)
                                .mapToObj(i -> "static_assert(f(" + i + "));\n")
                                .collect(Collectors.joining()));
        var judge = Shell.builder(
                        dir,
                        "env",
                        "--default-signal=INT",
                        Shell.java(),
                        "-jar",
                        Shell.jar(),
                        "check",
                        victim.equals("program") ? "program.c" : "cc1plus.cpp",
                        "--time-limit",
                        99)
                .redirectError(dir.resolve("errors").toFile())
                .start();
        try {
            Shell.await(
                    victim + " started",
                    () -> judge.descendants()
                            .anyMatch(process ->
                                    process.info().command().orElse("").endsWith("/" + victim)));
            var family = judge.descendants().toList();
            Shell.run(dir, "sh", "-c", "kill -" + signal + " " + judge.pid()).expect(0);
            // A zombie that nobody reaps has no command.
            Shell.await(
                    "all ended",
                    () -> family.stream()
                            .noneMatch(process -> process.isAlive()
                                    && process.info().command().isPresent()));
            judge.waitFor();
            assertThat(dir.resolve("errors")).isEmptyFile();
        } finally {
            judge.destroyForcibly();
        }
    }

    @Test
    void itHoldsForAnOrdinaryUserToo() throws Exception {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Files.copy(Shell.jar(), dir.resolve("queens.jar"));
        Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("rwxrwxrwx"));
        // Kotlin takes seconds to compile, and ToolchainsTest has tried it.
        Fixtures.write(dir, "quick.properties", "kotlin.tool = no-kotlin");
        var command = new ArrayList<Object>();
        if (System.getProperty("user.name").equals("root")) {
            command.addAll(List.of(Needs.program("setpriv"), "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        command.addAll(List.of(
                "env",
                "HOME=" + dir,
                "XDG_CACHE_HOME=" + dir,
                "XDG_CONFIG_HOME=" + dir,
                "PATH=/usr/bin:/bin",
                Shell.java(),
                "-jar",
                "queens.jar",
                "doctor",
                "--languages",
                "quick.properties"));
        assertThat(Shell.run(dir, command.toArray()).expect(0))
                .containsPattern("ok +Java ")
                .containsPattern("ok +reading a file")
                .containsPattern("ok +too many threads");
    }

    @Test
    void withoutASandboxOnlyVerifyGoesOn() throws Exception {
        Fixtures.write(
                dir,
                "t/1.in",
                "8",
                "t/1.ans",
                "92",
                "t/submissions/accepted/Main.java",
                Files.readString(Fixtures.TESTDATA.resolve("n-queens/submissions/accepted/Main.java")));
        var runs = new HashMap<String, Cli>();
        for (String command : List.of(
                "check t/submissions/accepted",
                "grade t/submissions",
                "hack t/submissions/accepted",
                "verify t",
                "check t/submissions/accepted --tests t --no-sandbox")) {
            var builder = Shell.builder(
                    dir,
                    Stream.concat(Stream.of(Shell.java(), "-jar", Shell.jar()), Stream.of(command.split(" ", -1)))
                            .toArray());
            builder.environment()
                    .putAll(Map.of(
                            "PATH",
                            dir.toString(),
                            "XDG_CACHE_HOME",
                            dir.resolve("cache").toString()));
            runs.put(command.endsWith("sandbox") ? "unconfined" : command.split(" ", -1)[0], Shell.run(builder));
        }
        assertThat(List.of("check", "grade", "hack")).allSatisfy(command -> {
            runs.get(command).expect(3);
            assertThat(runs.get(command).err()).contains("there is no sandbox here", "--no-sandbox");
        });
        assertThat(runs.get("verify").err()).contains("the examples run unconfined");
        assertThat(runs.get("verify").out()).containsPattern("AC +accepted/Main.java");
        runs.get("unconfined").expect(0);
    }
}
