package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import queens.testing.Fixtures;

/** A class on one test whose answer is 2, graded through the command line. */
final class Course {
    static final String RIGHT = "#include <stdio.h>\nint main(void) { puts(\"2\"); return 0; }\n";
    static final String WRONG = RIGHT.replace('2', '3');

    final Path dir;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ZipOutputStream zip = new ZipOutputStream(bytes);

    Course(Path dir) throws IOException {
        this.dir = dir;
        Fixtures.write(dir.resolve("tests"), "1.in", Fixtures.OPEN_4, "1.ans", "2");
    }

    /** Names and contents in turn, all saved on one day of October. */
    Course handIn(int day, Object... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            var entry = new ZipEntry((String) files[i]);
            entry.setTimeLocal(LocalDateTime.of(2026, 10, day, 10, 0));
            zip.putNextEntry(entry);
            zip.write(files[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) files[i + 1]);
        }
        return this;
    }

    Course roster(String text) throws IOException {
        Files.writeString(dir.resolve("roster.csv"), text);
        return this;
    }

    Cli grade(Object... options) throws IOException {
        zip.close();
        var arguments = new ArrayList<Object>(List.of(
                "grade", Files.write(dir.resolve("class.zip"), bytes.toByteArray()), "--tests", dir.resolve("tests")));
        if (Files.exists(dir.resolve("roster.csv"))) {
            arguments.addAll(List.of("--roster", dir.resolve("roster.csv")));
        }
        arguments.addAll(List.of(options));
        return Cli.judge(arguments.toArray());
    }

    List<Map<String, String>> rows(Object... options) throws IOException {
        return grade(Stream.concat(Stream.of("--csv", "-"), Stream.of(options)).toArray())
                .csv(0);
    }

    /** Such as "1=100 2=0". */
    static String scores(List<Map<String, String>> rows) {
        return rows.stream()
                .map(row -> row.get("student") + "=" + row.get("score"))
                .collect(Collectors.joining(" "));
    }
}
