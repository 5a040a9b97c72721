package queens.generator.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import queens.generator.AnswerKey;
import queens.suite.Count;
import queens.suite.FileTree;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** Weighs whether the answers that a folder has are stale ones of this problem, or the right ones of another. */
public final class OldAnswers {
    private static final int QUOTED_LENGTH = 40;

    private final Path folder;
    private final AnswerKey key;
    private final List<TestFiles.Pair> wrong = new ArrayList<>();
    private int given;
    private int rightAndTelling;

    public OldAnswers(Path folder, AnswerKey key) {
        this.folder = folder;
        this.key = key;
    }

    /** Refuses an answer file that could not be an answer to this problem at all. */
    public void requireForm(TestFiles files) throws IOException {
        for (TestFiles.Pair pair : files.pairs()) {
            for (FileTree.Entry answer : pair.answer().stream().toList()) {
                String text = answer.content().testText();
                if (!text.isBlank() && !key.hasForm(answer.content())) {
                    throw refusal(Message.of(
                            "regenerate.wrong-form", folder + "/" + answer.name(), key.form(), quoted(text)));
                }
            }
        }
    }

    /** Takes in a test whose old answer is not blank. Agreeing on 0 tells nothing: it is a common answer to anything. */
    public void add(TestFiles.Pair test, AnswerKey.Answer right) throws IOException {
        given++;
        if (!right.agreesWithOld()) {
            wrong.add(test);
        } else if (!Count.in(right.content().testText()).equals(OptionalLong.of(0))) {
            rightAndTelling++;
        }
    }

    /** For the answers that queens did not write: someone had a reason for them, and the solution may be wrong. */
    public void requireMostAgree() throws RequestException {
        if (mostlyDisagree()) {
            throw refusal(Message.of("regenerate.not-ours", folder, disagreement()));
        }
    }

    private boolean mostlyDisagree() {
        return wrong.size() > rightAndTelling;
    }

    private Message disagreement() {
        return given - wrong.size() > rightAndTelling
                ? Message.of(
                        "regenerate.disagree-despite",
                        wrong.size(),
                        given,
                        key.problemId(),
                        Message.of("regenerate.zero-proves-nothing"))
                : Message.of("regenerate.disagree", wrong.size(), given, key.problemId());
    }

    /** Checks a guessed problem against every answer, since the guess looked at only some of them. */
    public void requireFit() throws IOException {
        Map<String, Integer> fitting = new TreeMap<>();
        for (TestFiles.Pair test : wrong) {
            key.otherProblemsThatFit(test).forEach(other -> fitting.merge(other, 1, Integer::sum));
        }
        for (Map.Entry<String, Integer> other : fitting.entrySet()) {
            if (2 * other.getValue() >= wrong.size()) {
                throw new RequestException(
                        Message.of("regenerate.fits-other", folder, key.problemId(), other.getKey()));
            }
        }
        if (mostlyDisagree()) {
            throw refusal(Message.of("regenerate.unknown-problem", folder, disagreement()));
        }
    }

    public static RequestException refusal(Message reason) {
        return new RequestException(Messages.lines(List.of(reason, Message.of("regenerate.way-out"))));
    }

    private static String quoted(String text) {
        String stripped = text.strip();
        String start = stripped.substring(0, Math.min(stripped.length(), QUOTED_LENGTH));
        return start.replaceAll("\\s+", " ").replaceAll("\\p{C}", "?")
                + (stripped.length() > QUOTED_LENGTH ? "..." : "");
    }
}
