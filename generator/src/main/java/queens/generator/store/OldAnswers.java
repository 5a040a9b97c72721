package queens.generator.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import queens.suite.FileTree;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.TestText;

/** Weighs whether the answers that a folder has are stale ones of this problem, or the right ones of another. */
final class OldAnswers {
    private static final int QUOTED_LENGTH = 40;

    private final Path folder;
    private final AnswerKey key;
    private final List<Map.Entry<AnswerKey.Answer, byte[]>> wrong = new ArrayList<>();
    private int given;
    private int rightAndTelling;

    OldAnswers(Path folder, AnswerKey key) {
        this.folder = folder;
        this.key = key;
    }

    /** Refuses an answer file that could not be an answer to this problem at all. */
    void requireForm(TestFiles files) throws IOException {
        for (TestFiles.Pair pair : files.pairs()) {
            for (FileTree.Entry answer : pair.answer().stream().toList()) {
                byte[] bytes = answer.content().read();
                String text = TestText.ofFile(bytes);
                if (!text.isBlank() && !key.hasForm(bytes)) {
                    throw refusal(Message.of(
                            "regenerate.wrong-form", folder + "/" + answer.name(), key.form(), quoted(text)));
                }
            }
        }
    }

    /** Takes in an old answer that is not blank. */
    void add(AnswerKey.Answer right, byte[] old) {
        given++;
        if (!right.agreesWith(old)) {
            wrong.add(Map.entry(right, old));
        } else if (right.isTelling()) {
            rightAndTelling++;
        }
    }

    /** For the answers that queens did not write: someone had a reason for them, and the solution may be wrong. */
    void requireMostAgree() throws RequestException {
        if (mostlyDisagree()) {
            throw refusal(Message.of("regenerate.not-ours", folder, disagreement()));
        }
    }

    private boolean mostlyDisagree() {
        return wrong.size() > rightAndTelling;
    }

    private Message disagreement() {
        return given - wrong.size() > rightAndTelling
                ? Message.of("regenerate.disagree-despite", wrong.size(), given, key.problemId(), key.whyNotTelling())
                : Message.of("regenerate.disagree", wrong.size(), given, key.problemId());
    }

    /** Checks a guessed problem against every answer, since the guess looked at only some of them. */
    void requireFit() throws RequestException {
        Map<String, Integer> fitting = new TreeMap<>();
        wrong.forEach(answer -> answer.getKey()
                .otherProblemsThatGive(answer.getValue())
                .forEach(other -> fitting.merge(other, 1, Integer::sum)));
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

    static RequestException refusal(Message reason) {
        return new RequestException(Messages.lines(List.of(reason, Message.of("regenerate.way-out"))));
    }

    private static String quoted(String text) {
        String stripped = text.strip();
        String start = stripped.substring(0, Math.min(stripped.length(), QUOTED_LENGTH));
        return start.replaceAll("\\s+", " ").replaceAll("\\p{C}", "?")
                + (stripped.length() > QUOTED_LENGTH ? "..." : "");
    }
}
