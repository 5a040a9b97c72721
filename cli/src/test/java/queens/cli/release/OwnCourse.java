package queens.cli.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import queens.cli.Cli;
import queens.testing.Fixtures;

/**
 * A teacher's own problem, in suite format 2, and a class that is graded on it with an overrides file. The task is to
 * print the position of a largest number, so several answers can be right. The same code observes a release and the
 * current build.
 */
final class OwnCourse {
    static final String SUITE = "own/suite.zip";
    static final String OVERRIDES = "own/overrides.csv";
    static final String MARKS = "own/marks.txt";

    /** What the teacher adds to the file that the release started: each kind of decision. */
    static final String DECISIONS = """
            1004,homework.c,,,,
            1005,,first.c,,the later file is another exercise,
            李雷,,,85,"handwritten, and checked in class",
            """;

    private static final String READ = """
            #include <stdio.h>
            #include <stdlib.h>
            int n, a[99];
            int read_best(FILE *in, int most, int last) {
                int best = 0;
                if (fscanf(in, "%d", &n) != 1) exit(3);
                for (int i = 0; i < n; i++) if (fscanf(in, "%d", &a[i]) != 1) exit(3);
                for (int i = 0; i < n && i < most; i++) if (a[i] + last > a[best]) best = i;
                return best;
            }
            """;

    static final String SOLUTION = printing("read_best(stdin, 99, 0)");

    /** Right only by the checker's word. */
    private static final String LAST = printing("read_best(stdin, 99, 1)");

    /** Right only in the first subtask. */
    private static final String SHORT = printing("read_best(stdin, 2, 0)");

    private OwnCourse() {}

    private static String printing(String position) {
        return READ + "int main(void) { printf(\"%d\\n\", " + position + "); return 0; }\n";
    }

    static void writeSources(Path folder) throws IOException {
        Fixtures.write(folder, "sol.c", SOLUTION, "short.c", SHORT, "problem.md", "# Largest\n\nSay where it is.\n");
        Fixtures.write(folder, "valid.c", READ + "int main(void) { read_best(stdin, 99, 0); return n < 1; }\n");
        Fixtures.write(folder, "gen.c", """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int count, char **words) {
                    unsigned state = strtoul(words[1], 0, 10);
                    int n = atoi(words[2]);
                    printf("%d\\n", n);
                    while (n--) printf("%u\\n", (state = state * 1103515245 + 12345) >> 16 & 3);
                    return 0;
                }
                """);
        Fixtures.write(folder, "check.c", READ + """
                int main(int count, char **files) {
                    int best = read_best(fopen(files[1], "r"), 99, 0), said;
                    if (fscanf(fopen(files[2], "r"), "%d", &said) != 1 || said < 0 || said >= n) return 1;
                    return a[said] != a[best];
                }
                """);
    }

    static void writeClass(Path folder) throws IOException {
        Fixtures.write(folder, "roster.csv", "id,name\n1001,Ann\n1002,Bo\n1003,李雷\n1004,Di\n1005,Ed\n");
        Fixtures.write(folder, "class/1001.c", LAST, "class/1002.c", SHORT, "class/homework.c", SOLUTION);
        Fixtures.write(folder, "class/1005/first.c", SHORT, "class/1005/second.c", SOLUTION);
    }

    /** Each student's verdict and score under the release's suite and overrides, which are copied into the folder. */
    static List<String> marks(Release release, Path folder) throws IOException {
        writeClass(folder);
        return Cli.judge(
                        "grade", folder.resolve("class"),
                        "--roster", folder.resolve("roster.csv"),
                        "--tests", Release.unpack(release.file(SUITE), folder.resolve("suite")),
                        "--overrides", Files.copy(release.file(OVERRIDES), folder.resolve("overrides.csv")),
                        "--csv", "-")
                .csv(0)
                .stream()
                .map(row -> String.join(" ", row.get("student"), row.get("verdict"), row.get("score")))
                .toList();
    }
}
