package queens.cli.release;

import java.io.IOException;
import java.nio.file.Path;
import queens.testing.Fixtures;

/** Programs for 2n-queens, in C because it builds fastest. */
final class Programs {
    private static final String COUNT = """
            #include <stdio.h>
            static int n, allowed[16][16], queen[2][16];
            static long place(int colour, int row) {
                if (row == n) return colour ? 1 : place(1, 0);
                long ways = 0;
                int column, above;
                for (column = 0; column < n; column++) {
                    int safe = allowed[row][column] && !(colour && queen[0][row] == column);
                    for (above = 0; above < row; above++) {
                        int shift = queen[colour][above] - column;
                        if (shift == 0 || shift == row - above || shift == above - row) safe = 0;
                    }
                    queen[colour][row] = column;
                    if (safe) ways += place(colour, row + 1);
                }
                return ways;
            }
            static long count(void) {
                int i;
                if (scanf("%d", &n) != 1) return -1;
                for (i = 0; i < n * n; i++)
                    if (scanf("%d", &allowed[i / n][i % n]) != 1) return -1;
                return place(0, 0);
            }
            """;

    static final String RIGHT = COUNT + "int main(void) { printf(\"%ld\\n\", count()); return 0; }\n";

    /** It makes a catalogued mistake, and needs an old standard, so it gets both an explanation and a note. */
    static final String UNORDERED =
            COUNT + "int restrict = 2;\n" + "int main(void) { printf(\"%ld\\n\", count() / restrict); return 0; }\n";

    /** No generated test has this one fault: only a hack finds it. */
    static final String SLY = COUNT
            + "int main(void) { long ways = count(); printf(\"%ld\\n\", ways + (n == 3 && !allowed[1][1])); return 0; }\n";

    private Programs() {}

    /** A right program in the language of a release's languages file. It relies on the keys that shape a build. */
    static Path inCourseLanguage(Path folder) throws IOException {
        return Fixtures.write(
                folder,
                "main.course",
                """
                @handed-in on Monday
                #include <prepared.h>
                #include <string.h>
                #include "format.head"
                #include "count.course"
                int main(int argc, char **argv) {
                    if (__STDC_VERSION__ != 199901L || argc != 7 || strcmp(argv[1], "--prepared")) return 1;
                    printf(FORMAT, count() * PREPARED);
                    return 0;
                }
                """,
                "count.course",
                COUNT,
                "headers/format.head",
                "#ifdef COURSE_NAME\n#define FORMAT \"%ld\\n\"\n#endif\n");
    }
}
