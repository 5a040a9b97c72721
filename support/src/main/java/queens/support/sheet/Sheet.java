package queens.support.sheet;

import java.io.IOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** One table of a CSV file, a workbook or a web page, and the way to write its file again with some cells changed. */
public interface Sheet {
    int MAX_COLUMNS = 1000;
    int MAX_UNPACKED_MIB = 16;

    enum Format {
        TEXT,
        HTML,
        XLS,
        XLSX;

        public boolean isWorkbook() {
            return this == XLS || this == XLSX;
        }
    }

    /** A cell's new content. A number is written with a decimal point, or with a comma for a text file that uses those. */
    record Edit(int row, int column, String text, boolean isNumber) {}

    Format format();

    /** What its tab is called; empty if it has none. */
    default String title() {
        return "";
    }

    /** A spreadsheet saves CSV with semicolons where the comma is the decimal mark. */
    default boolean hasSemicolons() {
        return false;
    }

    /** With trimmed cells. Empty rows are there too, so that a position here is one in the file. */
    List<List<String>> rows();

    /** Empty past the end of a row. */
    default String cell(int row, int column) {
        List<String> cells = rows().get(row);
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** Whether its file has formulas that are worked out when it is written. */
    default boolean hasFormulas() {
        return false;
    }

    /** The date and time in a workbook's cell, which may show only a part of them. Empty for a date with no time. */
    default Optional<LocalDateTime> time(int row, int column) {
        return Optional.empty();
    }

    default boolean isFormula(int row, int column) {
        return cell(row, column).startsWith("=");
    }

    /** The whole file in its own format, in which nothing else has changed. */
    byte[] with(List<Edit> edits) throws IOException;
}
