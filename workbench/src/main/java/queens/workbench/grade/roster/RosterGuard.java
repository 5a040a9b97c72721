package queens.workbench.grade.roster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.sheet.Spreadsheet;

/** Keeps a gradebook from replacing a roster. Both options take a CSV file, so one is easily typed for the other. */
public final class RosterGuard {
    private RosterGuard() {}

    /** Refuses a file that has a roster's header, whatever its rows are, unless it is an earlier gradebook. */
    public static void requireNoRosterAt(@Nullable Path file) throws RequestException {
        if (file != null && Files.isRegularFile(file) && isRoster(file)) {
            throw new RequestException(Message.of("roster.would-be-replaced", file));
        }
    }

    public static boolean isRoster(Path file) {
        try {
            return RosterReader.sheetsIn(file).stream()
                    .anyMatch(sheet -> RosterReader.headerRow(sheet).isPresent()
                            && sheet.rows().stream()
                                    .flatMap(Spreadsheet::filledCells)
                                    .noneMatch("verdict"::equals));
        } catch (IOException notATable) {
            return false;
        }
    }
}
