package queens.workbench.grade.fill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.sheet.Sheet;
import queens.workbench.grade.roster.RosterReader;

/** A gradebook from an earlier run, which the teacher may have typed marks into since. */
public final class EarlierCopy {
    private EarlierCopy() {}

    /** Where it is kept: {@code marks.before.csv} for {@code marks.csv}, then {@code marks.before-2.csv} and so on. */
    private static Path keptAs(Path file, int number) {
        String name = String.valueOf(file.getFileName());
        String stem = Names.withoutExtension(name);
        return file.resolveSibling(
                stem + ".before" + (number == 1 ? "" : "-" + number) + name.substring(stem.length()));
    }

    /** The file and the copies that have been kept of it. */
    public static List<Path> allOf(Path file) {
        return Stream.concat(
                        Stream.of(file),
                        IntStream.iterate(1, number -> number + 1)
                                .mapToObj(number -> keptAs(file, number))
                                .takeWhile(Files::exists))
                .toList();
    }

    /** Writes the new gradebook. An earlier one with other cells is kept beside it, and this returns where. */
    public static Optional<Path> replace(Path file, byte[] bytes) throws IOException {
        Optional<Path> kept = Optional.empty();
        if (Files.isRegularFile(file) && !hasSameCells(file, bytes)) {
            kept = Optional.of(Files.copy(file, keptAs(file, allOf(file).size())));
        }
        FileBatch.write(file, bytes);
        return kept;
    }

    private static boolean hasSameCells(Path file, byte[] bytes) {
        try {
            return RosterReader.sheetsIn(file).stream()
                    .map(Sheet::rows)
                    .toList()
                    .equals(Sheet.allIn(bytes, "").stream().map(Sheet::rows).toList());
        } catch (IOException notATable) {
            return false;
        }
    }
}
