package queens.suite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.sheet.Spreadsheet;

/** A suite's {@code manifest.csv}: a row for each test. Columns and lines that a setter added are kept. */
public final class Manifest {
    public static final String FILE = "manifest.csv";

    /** Every row is written with every column, and every name is compared with others. */
    private static final int MAX_COLUMNS = 1000;

    private static final int MAX_NAME_LENGTH = 4096;
    private static final List<String> COLUMNS =
            List.of("test", "family", "n", "blocked", "seed", "answer", "input_sha256", "purpose");

    private final Set<String> columns = new LinkedHashSet<>(COLUMNS);
    private final SortedMap<String, Map<String, String>> rows = new TreeMap<>(Names.NATURAL_ORDER);
    private final List<List<String>> title = new ArrayList<>();
    private final List<Map<String, String>> rowsWithoutTest = new ArrayList<>();
    private final Map<String, Map<String, String>> removedByInput = new HashMap<>();

    /** The manifest of this folder, if it has one. */
    public static Optional<Manifest> in(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        return Files.isRegularFile(file) ? parse(() -> Files.readAllBytes(file), file.toString()) : Optional.empty();
    }

    /** Empty if the file is some other program's manifest. */
    public static Optional<Manifest> parse(Content file, String name) throws IOException {
        List<List<String>> lines = Spreadsheet.read(file.read(), name);
        List<List<String>> table = lines.stream()
                .dropWhile(row -> COLUMNS.stream().filter(row::contains).count() < COLUMNS.size() - 2)
                .toList();
        if (table.isEmpty()) {
            return Optional.empty();
        }
        List<String> header = table.get(0);
        for (String column : COLUMNS) {
            if (!header.contains(column)) {
                throw new RequestException(Message.of("suite.manifest-lacks-column", name, column));
            }
        }
        Manifest manifest = new Manifest();
        manifest.title.addAll(lines.subList(0, lines.size() - table.size()));
        for (List<String> cells : table.subList(1, table.size())) {
            Map<String, String> row = new HashMap<>();
            for (int i = 0; i < cells.size(); i++) {
                String column = i < header.size() ? header.get(i) : "";
                if (!column.isEmpty() || !cells.get(i).isEmpty()) {
                    column = column.isEmpty()
                            ? "column_" + (i + 1)
                            : row.containsKey(column) ? column + "_" + (i + 1) : column;
                    manifest.columns.add(column);
                    row.put(column, cells.get(i));
                }
            }
            String test = row.getOrDefault("test", "");
            if (manifest.columns.size() > MAX_COLUMNS) {
                throw new RequestException(Message.of("suite.manifest-too-wide", name, MAX_COLUMNS));
            }
            if (test.length() > MAX_NAME_LENGTH) {
                throw new RequestException(Message.of("suite.manifest-long-name", name, MAX_NAME_LENGTH));
            }
            if (test.isEmpty()) {
                manifest.rowsWithoutTest.add(row);
            } else if (manifest.rows.putIfAbsent(test, row) != null) {
                // The last row for a test counts. An earlier one may hold a setter's cells, so it stays, unnamed.
                Map<String, String> earlier = requireNonNull(manifest.rows.put(test, row));
                if (!earlier.equals(row)) {
                    earlier.remove("test");
                    manifest.rowsWithoutTest.add(earlier);
                }
            }
        }
        return Optional.of(manifest);
    }

    /** The names of the tests, in order. */
    public List<String> tests() {
        return List.copyOf(rows.keySet());
    }

    /** Empty for a test that has no row. */
    public String family(String test) {
        return rows.getOrDefault(test, Map.of()).getOrDefault("family", "");
    }

    /** Empty for a test that has no row. */
    public String purpose(String test) {
        return rows.getOrDefault(test, Map.of()).getOrDefault("purpose", "");
    }

    /** Empty for a test that has no row. */
    public String inputSha256(String test) {
        return rows.getOrDefault(test, Map.of()).getOrDefault("input_sha256", "");
    }

    /** Records where a test comes from and why it is there. */
    public void describe(String test, String family, String seed, String purpose) {
        row(test).putAll(Map.of("family", family, "seed", seed, "purpose", purpose));
    }

    /** Records what follows from a test's files, in whichever columns apply, and says whether that changed anything. */
    public boolean record(String test, String inputSha256, Map<String, String> cells) {
        Map<String, String> row = row(test);
        Map<String, String> before = Map.copyOf(row);
        removedByInput.getOrDefault(inputSha256, Map.of()).forEach(row::putIfAbsent);
        row.putAll(cells);
        row.put("input_sha256", inputSha256);
        return !row.equals(before);
    }

    /** A setter's own cells come back if the same input is recorded again, under any name. */
    public void remove(String test) {
        Map<String, String> row = rows.remove(test);
        if (row != null) {
            removedByInput.put(row.getOrDefault("input_sha256", ""), row);
        }
    }

    /** The test's cell in the answer column; empty for a test that has no row. */
    public String answer(String test) {
        return rows.getOrDefault(test, Map.of()).getOrDefault("answer", "");
    }

    /** Writes the file. The old one is kept if a row that has gone had cells in a setter's own columns. */
    public void addTo(FileBatch batch, Path folder) throws IOException {
        Set<String> inputs = rows.keySet().stream().map(this::inputSha256).collect(Collectors.toSet());
        boolean losesCells = removedByInput.entrySet().stream()
                .filter(row -> !inputs.contains(row.getKey()))
                .anyMatch(row -> ownColumns().stream()
                        .anyMatch(column ->
                                !row.getValue().getOrDefault(column, "").isEmpty()));
        batch.add(
                folder.resolve(FILE), bytes(), losesCells ? FileBatch.Earlier.PRECIOUS : FileBatch.Earlier.DISPENSABLE);
    }

    /** The columns that a setter added. */
    List<String> ownColumns() {
        return columns.stream().filter(column -> !COLUMNS.contains(column)).toList();
    }

    /** The file's bytes. */
    public byte[] bytes() {
        List<List<String>> table = new ArrayList<>(title);
        table.add(List.copyOf(columns));
        Stream.concat(rows.values().stream(), rowsWithoutTest.stream())
                .forEach(row -> table.add(columns.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList()));
        return Spreadsheet.fileBytes(Spreadsheet.write(table));
    }

    private Map<String, String> row(String test) {
        return rows.computeIfAbsent(test, name -> new HashMap<>(Map.of("test", name)));
    }
}
