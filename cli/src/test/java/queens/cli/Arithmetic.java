package queens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.support.sheet.Sheet;
import queens.support.sheet.TextSheet;
import queens.testing.Fixtures;

/** Three small problems on two numbers, and programs for them. */
final class Arithmetic {
    static final String SUM = printing("a + b");
    static final String PRODUCT = printing("a * b");
    static final String LARGER = printing("a > b ? a : b");

    /** It fails the last of the three tests of sum. */
    static final String NEARLY_SUM = printing("a + b + (b == 0)");

    static final String LAB = """
        title: Lab 3
        roster: roster.csv
        problems:
          - {title: sum, tests: sum, points: 20}
          - {title: product, tests: product, points: 30, names: [mul, 乘法]}
          - {title: larger, tests: larger, points: 50}
        """;

    private Arithmetic() {}

    static String printing(String value) {
        return "#include <stdio.h>\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", " + value
                + "); }\n";
    }

    /** Writes the tests, a roster and the assignment file {@code lab.yaml}. */
    static Path write(Path dir) throws IOException {
        for (String problem : List.of("sum 4 7 10", "product 4 12 0", "larger 2 4 10")) {
            String[] words = problem.split(" ", -1);
            Fixtures.write(
                    dir.resolve(words[0]),
                    "1.in",
                    "2 2\n",
                    "2.in",
                    "3 4\n",
                    "3.in",
                    "10 0\n",
                    "1.ans",
                    words[1],
                    "2.ans",
                    words[2],
                    "3.ans",
                    words[3]);
        }
        return Fixtures.write(
                dir, "roster.csv", "id,name\n1001,Ada Quill\n1002,Bo Reed\n1003,Cy Voss\n", "lab.yaml", LAB);
    }

    /** Such as "100 draft(50) 0": each score, or the reason for which it is held and what it would be. */
    static String marks(List<Map<String, String>> rows) {
        return rows.stream()
                .map(row -> row.get("held").isEmpty()
                        ? row.get("score")
                        : row.get("score") + row.get("held").replaceFirst(":.*", "") + "(" + row.get("provisional")
                                + ")")
                .collect(Collectors.joining(" "));
    }

    /** Types into a column of the last row that starts with this student, as a teacher would. */
    static void fillIn(Path overrides, String student, String column, String text) throws IOException {
        var sheet = new TextSheet(Files.readAllBytes(overrides), "");
        int row = IntStream.range(0, sheet.rows().size())
                .filter(i -> sheet.cell(i, 0).equals(student))
                .max()
                .orElseThrow();
        Files.write(
                overrides,
                sheet.with(List.of(new Sheet.Edit(row, sheet.rows().get(0).indexOf(column), text, false))));
    }
}
