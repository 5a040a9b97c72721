package queens.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import queens.board.Problem;
import queens.generator.store.AnswerRewriter;
import queens.suite.Count;
import queens.support.Message;

/**
 * Recomputes the answers in any folder of tests. It never writes an input, and writes nothing if one is bad or
 * if the answers look like another problem's.
 */
public final class Regenerator {
    /**
     * A file that is out of date.
     *
     * @param before what an answer file held; empty if it was missing, and for the manifest
     * @param after the right answer; empty for the manifest
     */
    public record Change(String file, Optional<String> before, OptionalLong after) {}

    /** The folder's tests and what was, or would be, changed. */
    public record Result(Problem problem, int tests, List<Change> changes, List<Message> notes) {}

    private Regenerator() {}

    /**
     * Brings a folder's answers and manifest up to date.
     *
     * @param asked if empty, the suite's own problem, else the one that the answers fit, else 2n-queens
     * @param write false to only find out what is stale
     */
    public static Result regenerate(Path folder, Optional<Problem> asked, boolean write) throws IOException {
        return regenerate(folder, asked, write, false);
    }

    /** With {@code force}, even answers that look like another problem's are replaced. */
    public static Result regenerate(Path folder, Optional<Problem> asked, boolean write, boolean force)
            throws IOException {
        AnswerRewriter.Result<QueensAnswerKey> result = AnswerRewriter.rewrite(
                folder, (tree, files) -> QueensAnswerKey.find(folder, tree, files, asked), write, force);
        List<Change> changes = result.changes().stream()
                .map(change -> new Change(
                        change.file(), change.before(), Count.in(change.after().orElse(""))))
                .toList();
        return new Result(result.key().problem(), result.tests(), changes, List.copyOf(result.notes()));
    }
}
