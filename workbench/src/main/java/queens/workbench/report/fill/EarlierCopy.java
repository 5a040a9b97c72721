package queens.workbench.report.fill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.files.FileBatch;
import queens.support.sheet.Sheet;
import queens.workbench.grade.roster.RosterReader;
import queens.workbench.grade.sheet.SheetFiles;

/** A gradebook from an earlier run, which the teacher may have typed marks into since. */
final class EarlierCopy {
    private EarlierCopy() {}

    /** Writes the new gradebook, and says what was kept. One that loses a cell is kept even if we wrote it. */
    static List<Message> replace(Path file, byte[] bytes) throws IOException {
        if (!Files.isRegularFile(file)) {
            return FileBatch.write(file, bytes);
        }
        try (FileBatch batch = new FileBatch()) {
            batch.add(file, bytes);
            if (losesCells(file, bytes)) {
                batch.regard(file, FileBatch.Earlier.PRECIOUS);
            }
            return batch.commit();
        }
    }

    private static boolean losesCells(Path file, byte[] bytes) {
        try {
            List<Sheet> before = RosterReader.sheetsIn(file);
            List<Sheet> after = SheetFiles.allIn(bytes, "");
            return before.size() != after.size()
                    || IntStream.range(0, before.size())
                            .anyMatch(sheet -> losesCells(before.get(sheet), after.get(sheet)));
        } catch (IOException notATable) {
            return true;
        }
    }

    private static boolean losesCells(Sheet before, Sheet after) {
        return before.rows().size() > after.rows().size()
                || IntStream.range(0, before.rows().size())
                        .anyMatch(row -> IntStream.range(
                                        0, before.rows().get(row).size())
                                .anyMatch(column -> !before.cell(row, column).isEmpty()
                                        && !before.cell(row, column).equals(after.cell(row, column))));
    }
}
