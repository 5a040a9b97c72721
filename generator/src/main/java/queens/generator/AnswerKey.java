package queens.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** What {@link Regenerator} needs to know of a problem. */
public interface AnswerKey {
    /** Says which problem a folder is for. It is asked once the folder is locked and listed. */
    @FunctionalInterface
    interface Finder {
        AnswerKey keyFor(Path folder, FileTree tree, TestFiles files) throws IOException;
    }

    /** How it is known that a folder's tests are for this problem. The less sure it is, the more guards apply. */
    enum Basis {
        /** The folder says so. */
        STATED,
        /** The user says so. */
        ASKED,
        /** Nothing says so. */
        GUESSED
    }

    /**
     * The right answer to one test.
     *
     * @param agreesWithOld whether the test's answer file says the same, however it was saved
     */
    record Answer(Content content, boolean agreesWithOld) {}

    /** The problem's name in messages. */
    String problemId();

    Basis basis();

    /** Whether the answers come from a built-in solver, and not from a program that may be wrong. */
    boolean isBuiltIn();

    /** What an answer looks like, as a noun phrase: "one count". */
    Message form();

    /** Whether an old answer, which is not blank, could be an answer to this problem at all. */
    boolean hasForm(Content old) throws IOException;

    /** Validates every input, and then gives the answers in the same order. */
    List<Answer> answers(List<TestFiles.Pair> tests) throws IOException;

    /** The accepted examples that give other answers to these tests, each with the first such test. */
    default List<Message> dissent(List<TestCase> tests) throws IOException {
        return List.of();
    }

    /** The ids of other problems for which this test's answer file is right. */
    default List<String> otherProblemsThatFit(TestFiles.Pair test) throws IOException {
        return List.of();
    }

    /** For {@link #answers}: names every invalid input at once. */
    static void requireNone(List<Message> faults) throws RequestException {
        if (!faults.isEmpty()) {
            throw new RequestException(Message.of("regenerate.bad-inputs", Messages.lines(faults)));
        }
    }
}
