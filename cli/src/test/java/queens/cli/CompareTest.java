package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

class CompareTest {
    private static final String PYRAMID =
            "n = int(input())\nfor i in range(n):\n    print(' ' * (n - 1 - i) + '*' * (2 * i + 1))\n";

    @TempDir
    Path dir;

    @BeforeEach
    void writePrograms() throws IOException {
        Fixtures.write(
                dir,
                "t/1.in",
                "2\n",
                "t/1.ans",
                " *\n***\n",
                "t/2.in",
                "3\n",
                "t/2.ans",
                "  *\n ***\n*****\n",
                "right.py",
                PYRAMID,
                "flat.py",
                "print(*['*' * (2 * i + 1) for i in range(int(input()))])",
                "asks.py",
                "print('Size?')\n" + PYRAMID,
                "prompt.py",
                "print('Size?')\nfor i in range(int(input())):\n    print('*' * (2 * i + 1))");
    }

    private int check(String program, String tests, String... options) {
        return Cli.judge(Stream.concat(
                                Stream.of("check", dir.resolve(program), "--tests", dir.resolve(tests), Cli.AMPLE_TIME),
                                Stream.of(options))
                        .toArray())
                .status();
    }

    @Test
    void aDrawingIsComparedByLinesUnlessTokensAreAskedFor() {
        assertThat(check("right.py", "t")).isZero();
        assertThat(check("flat.py", "t")).isOne();
        assertThat(check("flat.py", "t", "--lenient")).isOne();
        assertThat(check("prompt.py", "t", "--lenient")).isOne();
        assertThat(check("asks.py", "t", "--lenient")).isZero();
        assertThat(check("flat.py", "t", "--compare=tokens")).isZero();
    }

    @Test
    void aSuiteKeepsItsComparison() throws IOException {
        Fixtures.write(dir, "input.txt", "n\n\n1 <= n <= 9");
        Cli.judge(
                        "generate",
                        "--out",
                        dir.resolve("s"),
                        "--spec",
                        dir.resolve("input.txt"),
                        "--solution",
                        dir.resolve("right.py"),
                        "--count=4",
                        "--time=1",
                        "--compare=tokens")
                .expect(0);
        assertThat(dir.resolve("s/suite.properties")).content().contains("compare=tokens");
        assertThat(check("flat.py", "s")).isZero();
        assertThat(check("flat.py", "s", "--compare=lines")).isOne();
    }

    @Test
    void exactAndAnyCaseDifferFromLines() throws IOException {
        Fixtures.write(dir, "y/1.in", "", "y/1.ans", "YES\n", "space.py", "print('YES ')", "lower.py", "print('yes')");
        assertThat(List.of(
                        check("space.py", "y", "--compare=lines"),
                        check("space.py", "y", "--compare=exact"),
                        check("lower.py", "y"),
                        check("lower.py", "y", "--compare=any-case")))
                .containsExactly(0, 1, 1, 0);
    }
}
