package queens.support.files;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How the copy of a replaced file is named. Copies are numbered from 1, and the first has no number in its name. */
public enum Backups {
    /** {@code 1.ans.bak}, then {@code 1.ans.bak2}. Among tests, a copy must not look like one. */
    SUFFIXED,
    /** {@code marks.before.csv}, then {@code marks.before-2.csv}. It still opens with a double click. */
    BEFORE_EXTENSION;

    private static final Pattern NAME = Pattern.compile("\\.bak\\d{0,9}\\z|\\.before(?:-\\d{1,9})?(?:\\.\\w++)?\\z");

    public static boolean isBackup(String name) {
        return NAME.matcher(name).find();
    }

    /** The copies that have been kept of a report. */
    public static List<Path> ofReport(Path file) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> BEFORE_EXTENSION.name(file, number))
                .takeWhile(Files::exists)
                .toList();
    }

    /** What a copy's name has that the file's has not. */
    String mark(int number) {
        return this == SUFFIXED ? ".bak" + (number == 1 ? "" : number) : ".before" + (number == 1 ? "" : "-" + number);
    }

    Path name(Path file, int number) {
        // A URI keeps the bytes of a name that the locale cannot decode.
        String uri = file.toUri().toString().replaceFirst("/\\z", "");
        int at = this == SUFFIXED ? uri.length() : Names.withoutExtension(uri).length();
        Path copy = Path.of(URI.create(uri.substring(0, at) + mark(number) + uri.substring(at)));
        return file.resolveSibling(copy.getFileName());
    }

    /** The first number that is free for all these files, so that one step back restores them together. */
    int freeNumber(List<Path> files) {
        return IntStream.iterate(1, number -> number + 1)
                .filter(number ->
                        files.stream().noneMatch(file -> Files.exists(name(file, number), LinkOption.NOFOLLOW_LINKS)))
                .findFirst()
                .orElseThrow();
    }
}
