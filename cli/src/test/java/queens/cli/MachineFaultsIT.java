package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** A machine that is out of order gets the real cause named, and never a student's verdict or a run with no sandbox. */
class MachineFaultsIT {
    private static final Path RIGHT = Fixtures.TESTDATA.resolve("2n-queens/submissions/accepted/backtracking.c");

    @TempDir
    Path dir;

    @BeforeEach
    void needsTheSandbox() {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
    }

    /** Runs a script in which q is queens. Its mounts are in a namespace of its own, and vanish with it. */
    private Cli withOwnMounts(String script) throws Exception {
        Needs.that(Shell.run(dir, Needs.program("unshare"), "-rm", "true").status() == 0, "a mount namespace");
        return Shell.run(
                dir,
                "unshare",
                "-rm",
                "sh",
                "-c",
                "java=$0 jar=$1 right=$2; q() { \"$java\" -jar \"$jar\" \"$@\"; }; " + script,
                Shell.java(),
                Shell.jar(),
                RIGHT);
    }

    @ParameterizedTest
    @CsvSource({
        "noexec,check $right,noexec",
        "noexec,check $right --no-sandbox,noexec",
        "noexec,verify,noexec",
        "size=16k,check $right,is full",
        "size=8k,check $right --no-sandbox,is full",
        "size=16k,verify,is full"
    })
    void aBadCacheIsNamed(String options, String command, String cause) throws Exception {
        Fixtures.write(
                dir, "t/1.in", Fixtures.OPEN_4, "t/1.ans", "2", "t/submissions/accepted/a.c", Files.readString(RIGHT));
        var run = withOwnMounts("mkdir c; mount -t tmpfs -o " + options + " none c; export XDG_CACHE_HOME=$PWD/c; q "
                + command.replace("verify", "verify t"));
        run.expect(3);
        assertThat(run.err()).contains(cause).doesNotContain("no-sandbox", "unconfined");
    }

    @Test
    void verifyDoesNotRunUnconfinedBecauseItsTestsCannotBeHidden() throws Exception {
        Fixtures.write(
                dir, "t/1.in", Fixtures.OPEN_4, "t/1.ans", "2", "t/submissions/accepted/a.c", Files.readString(RIGHT));
        var run = withOwnMounts("mount --bind t /usr/local/include; q verify /usr/local/include");
        run.expect(3);
        assertThat(run.err()).contains("lies inside").doesNotContain("unconfined");
    }

    @Test
    void anInstallationUnderASystemFolderIsHiddenAndItsNeighboursAreNot() throws Exception {
        Fixtures.write(
                dir,
                "lib/q/lib/queens.jar",
                Files.readAllBytes(Shell.jar()),
                "lib/q/testdata/1.ans",
                "2",
                "lib/other.so",
                "",
                "t/1.in",
                "x",
                "t/1.ans",
                "0 0 1",
                "peek.c",
                """
#include <stdio.h>
int opens(const char *name) { char path[99]; sprintf(path, "/usr/local/lib/%s", name); return fopen(path, "r") != 0; }
int main(void) { printf("%d %d %d", opens("q/lib/queens.jar"), opens("q/testdata/1.ans"), opens("other.so")); }
""");
        withOwnMounts("mount --bind lib /usr/local/lib; jar=/usr/local/lib/q/lib/queens.jar; q check peek.c --tests t")
                .expect(0);
    }

    @Test
    void aUserWithNoHomeGetsATemporaryCache() throws Exception {
        Path temporary = Files.createDirectory(dir.resolve("tmp"));
        Shell.run(
                        dir,
                        "env",
                        "-u",
                        "HOME",
                        "-u",
                        "XDG_CACHE_HOME",
                        "-u",
                        "XDG_CONFIG_HOME",
                        Shell.java(),
                        "-Duser.home=?",
                        "-Djava.io.tmpdir=" + temporary,
                        "-jar",
                        Shell.jar(),
                        "check",
                        RIGHT)
                .expect(0);
        assertThat(dir.toFile().list()).containsExactly("tmp");
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aScriptRunsThroughAVersionManagersShim() throws Exception {
        Fixtures.write(
                dir,
                "shims/python3.99",
                "#!/bin/sh\nPATH=${PATH#*:}\nexec '" + Needs.program("python3") + "' \"$@\"\n",
                "solve",
                "#!/usr/bin/env python3.99\nprint(2)\n",
                "t/1.in",
                Fixtures.OPEN_4,
                "t/1.ans",
                "2");
        dir.resolve("shims/python3.99").toFile().setExecutable(true);
        Shell.run(
                        dir,
                        "env",
                        "PATH=" + dir.resolve("shims") + ":" + System.getenv("PATH"),
                        Shell.java(),
                        "-jar",
                        Shell.jar(),
                        "check",
                        "solve",
                        "--tests",
                        "t")
                .expect(0);
    }
}
