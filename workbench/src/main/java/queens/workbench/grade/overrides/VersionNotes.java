package queens.workbench.grade.overrides;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import queens.support.files.FileBatch;
import queens.support.text.SavedText;

/**
 * Remembers which hand-in each row that the teacher wrote was for. The notes have a file of their own, since the
 * overrides file is often open in a spreadsheet, whose next save would drop them.
 */
final class VersionNotes {
    private static final String HEADING =
            "# queens notes here which hand-in each of your scores was for. Keep it with its overrides file.\n";

    private final Path file;
    private final Map<String, String> versions = new TreeMap<>();

    VersionNotes(Path overrides) throws IOException {
        this.file = beside(overrides);
        if (Files.isRegularFile(file)) {
            SavedText.decode(Files.readAllBytes(file))
                    .lines()
                    .map(line -> line.split(" ", -1))
                    .filter(words -> words.length == 2)
                    .forEach(words -> versions.put(words[0], words[1]));
        }
    }

    static Path beside(Path overrides) {
        return overrides.resolveSibling(overrides.getFileName() + ".versions");
    }

    Decision applyTo(Decision decision) {
        return decision.version().isEmpty()
                ? decision.withVersion(versions.getOrDefault(keyOf(decision), ""))
                : decision;
    }

    /** Keeps a note for each of these rows that has no version of its own, and for no other. */
    void update(List<Decision> rows, Map<Decision, String> fresh) throws IOException {
        Map<String, String> kept = new TreeMap<>();
        for (Decision row : rows) {
            if (row.needsVersion() && row.version().isEmpty()) {
                Optional.ofNullable(versions.getOrDefault(keyOf(row), fresh.get(row)))
                        .ifPresent(version -> kept.put(keyOf(row), version));
            }
        }
        if (!kept.equals(versions)) {
            String text = kept.entrySet().stream()
                    .map(note -> note.getKey() + " " + note.getValue() + "\n")
                    .collect(Collectors.joining("", HEADING, ""));
            try (FileBatch batch = new FileBatch()) {
                batch.add(file, text.getBytes(UTF_8), FileBatch.Earlier.DISPENSABLE);
                batch.commit();
            }
        }
    }

    /** It outlasts sorting the rows, rewording a reason, and a spreadsheet's dropping an id's zeros. */
    private static String keyOf(Decision decision) {
        String what = decision.score().map(SetScore::shown).orElse(decision.confirmed() + decision.file());
        return DigestUtils.sha256Hex(
                        String.join("\n", decision.student().replaceFirst("^0+", ""), decision.problem(), what))
                .substring(0, 16);
    }
}
