package queens.generator.store;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.AnswerKey;
import queens.generator.NewTest;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.TestFiles;

/** The rules for a manifest's rows: what is recorded of a test, and when a generated test becomes the setter's. */
public final class ManifestRows {
    /** The family of a test that the setter put in the folder. */
    public static final String ADDED = "added";

    private static final String EDITED = "edited";

    private final Manifest manifest;

    /** Present for a suite of boards and nothing else, whose rows count the blocked cells too. */
    private final Optional<Problem> boards;

    public ManifestRows(Manifest manifest, Optional<SuiteInfo> settings) {
        this.manifest = manifest;
        this.boards = settings.filter(suite -> suite.parts().isEmpty()).flatMap(SuiteInfo::counted);
    }

    /** Makes the rows those of these tests, with these answers. Says whether that changed anything. */
    public boolean update(List<TestFiles.Pair> tests, List<AnswerKey.Answer> answers) throws IOException {
        Set<String> listed = Set.copyOf(manifest.tests());
        Set<String> gone = new HashSet<>(listed);
        tests.forEach(test -> gone.remove(test.name()));
        gone.forEach(manifest::remove);
        boolean changed = !gone.isEmpty();
        for (int i = 0; i < tests.size(); i++) {
            String test = tests.get(i).name();
            byte[] input = tests.get(i).input().content().read();
            if (!listed.contains(test)) {
                manifest.describe(test, ADDED, "", "added by the setter");
                changed = true;
            } else if (NewTest.isGenerated(manifest.family(test)) && isEdit(test, input)) {
                markEdited(test);
            }
            changed |= record(test, input, answers.get(i).content().read(), Map.of());
        }
        return changed;
    }

    /** Whether this is another input than the row's. A board is the same however it was saved, and an empty one is just damaged. */
    boolean isEdit(String test, byte[] input) {
        String recorded = manifest.inputSha256(test);
        if (recorded.equals(DigestUtils.sha256Hex(input)) || (boards.isPresent() && input.length == 0)) {
            return false;
        }
        return boardIn(input)
                .filter(board -> recorded.equals(DigestUtils.sha256Hex(board.canonicalText())))
                .isEmpty();
    }

    void markEdited(String test) {
        manifest.describe(test, EDITED, "", "changed after it was generated");
    }

    /** Records these cells and what follows from a test's files, and says whether that changed its row. */
    boolean record(String test, byte[] input, byte[] answer, Map<String, String> known) {
        Map<String, String> cells = new HashMap<>(known);
        cells.put("answer", GeneratedFiles.shown(answer));
        boardIn(input)
                .map(Input::board)
                .ifPresent(board -> cells.putAll(Map.of("n", "" + board.size(), "blocked", "" + board.blockedCount())));
        return manifest.record(test, DigestUtils.sha256Hex(input), cells);
    }

    private Optional<Input> boardIn(byte[] input) {
        try {
            return boards.isEmpty() ? Optional.empty() : Optional.of(BoardParser.parse(input, "", boards.get()));
        } catch (BoardFormatException notABoard) {
            // Whoever needs the board reports this, with the file's name.
            return Optional.empty();
        }
    }
}
