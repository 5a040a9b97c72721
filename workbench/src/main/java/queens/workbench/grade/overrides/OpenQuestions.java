package queens.workbench.grade.overrides;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.sheet.Sheet;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;
import queens.workbench.grade.sheet.SheetFiles;

/**
 * What a run has to put in the overrides file. Nothing that the teacher typed there is changed.
 *
 * @param questions each gets a row, in place of the earlier run's rows that are still unanswered
 * @param versions for each decision that does not say yet which hand-in it was made for
 */
public record OpenQuestions(List<Question> questions, Map<Decision, String> versions) {
    private static final List<String> OURS = List.of("student", "hand_in", "problem", "hint", "held", "version");

    /** A held mark, or a hand-in that went to no student. The hint is never read back, so no guess is applied. */
    public record Question(String student, String handIn, String problem, Message hint, String held, String version) {
        private List<String> cells(Locale locale) {
            return List.of(student, handIn, problem, Excerpt.name(hint.in(locale)), held, version);
        }
    }

    public OpenQuestions {
        questions = List.copyOf(questions);
        versions = Map.copyOf(versions);
    }

    /** Starts the file if there is none. */
    public void writeTo(Path file, Locale locale) throws IOException {
        if (!Files.exists(file)) {
            List<List<String>> header = List.of(OverridesTable.COLUMNS);
            FileBatch.write(
                    file,
                    Names.extension(file.toString()).equals(".xlsx")
                            ? SheetFiles.workbookOf(header, List.of())
                            : Spreadsheet.fileBytes(Spreadsheet.write(header)));
        }
        // It is read again, since the teacher may have saved it during the run.
        OverridesTable table = new OverridesTable(file);
        new VersionNotes(file).update(OverridesFile.decisions(table), versions);
        List<String> header = new ArrayList<>(table.header);
        int width = table.sheet.rows().stream().mapToInt(List::size).max().orElseThrow();
        header.addAll(Collections.nCopies(width - header.size(), ""));
        List<Sheet.Edit> edits = new ArrayList<>();
        for (String column : questions.isEmpty() ? List.<String>of() : OverridesTable.COLUMNS) {
            if (!header.contains(column)) {
                edits.add(new Sheet.Edit(table.headerRow, header.size(), column, false));
                header.add(column);
            }
        }

        cells(table, locale)
                .forEach((row, cells) -> cells.forEach((column, text) -> {
                    if (!text.equals(row < table.sheet.rows().size() ? table.cell(row, column) : "")) {
                        edits.add(new Sheet.Edit(row, header.indexOf(column), text, false));
                    }
                }));
        if (!edits.isEmpty()) {
            try (FileBatch batch = new FileBatch()) {
                batch.add(file, table.sheet.with(edits), FileBatch.Earlier.DISPENSABLE);
                batch.commit();
            }
        }
    }

    /** What our cells should hold, by row and column. */
    private Map<Integer, Map<String, String>> cells(OverridesTable table, Locale locale) throws RequestException {
        Map<Integer, Map<String, String>> cells = new TreeMap<>();
        List<Integer> free = new ArrayList<>();
        for (int row : table.rows().toArray()) {
            if (OverridesFile.decision(table, row).isEmpty() && isUnanswered(table, row)) {
                free.add(row);
            }
        }
        int next = table.rows()
                        .filter(row -> Spreadsheet.hasContent(table.sheet.rows().get(row)))
                        .max()
                        .orElse(table.headerRow)
                + 1;
        for (int i = 0; i < Math.max(free.size(), questions.size()); i++) {
            List<String> texts =
                    i < questions.size() ? questions.get(i).cells(locale) : Collections.nCopies(OURS.size(), "");
            Map<String, String> row = new LinkedHashMap<>();
            IntStream.range(0, OURS.size()).forEach(column -> row.put(OURS.get(column), texts.get(column)));
            // A row that is left over does harm only if it says that a mark is held.
            if (i < questions.size() || !table.cell(free.get(i), "held").isEmpty()) {
                cells.put(i < free.size() ? free.get(i) : next++, row);
            }
        }
        return cells;
    }

    /** A row that we wrote, and in which the teacher has typed nothing. */
    private static boolean isUnanswered(OverridesTable table, int row) {
        return !table.cell(row, "hint").isEmpty()
                && IntStream.range(0, table.sheet.rows().get(row).size())
                        .allMatch(column -> table.sheet.cell(row, column).isEmpty()
                                || (column < table.header.size() && OURS.contains(table.header.get(column))));
    }
}
