package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

/** A table whose answer was made by the same program, saved in GBK, on Windows. */
class GbkTableTest {
    private static final String PROGRAM =
            "#include <stdio.h>\nint main(void) { printf(\"%-10s%d\\n%-10s%d\\n\", \"张三\", 90, \"欧阳峰\", 100); }";

    @TempDir
    Path dir;

    private Cli check(Object... options) throws IOException {
        Fixtures.write(
                dir,
                "a.c",
                PROGRAM.getBytes(Fixtures.GBK),
                "tests/1.in",
                "x\n",
                "tests/1.out",
                "张三      90\n欧阳峰    100\n".getBytes(Fixtures.GBK));
        return Cli.judge(Stream.concat(
                        Stream.of("check", dir.resolve("a.c"), "--tests", dir.resolve("tests")), Stream.of(options))
                .toArray());
    }

    @Test
    void bareTestsAcceptIt() throws IOException {
        check().expect(0);
        check("--compare", "lines").expect(0);
    }

    @Test
    void anotherJudgesPackageWantsTheSameSpaces() throws IOException {
        Fixtures.write(dir, "tests/config.yml", "1.in: {score: 100}");
        check().expect(1);
    }
}
