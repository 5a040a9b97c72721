package queens.generator.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import queens.suite.Manifest;
import queens.suite.TestCase;
import queens.support.Message;

/** What {@link AnswerRewriter} needs to know of a problem. */
public interface AnswerKey {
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
     * An input to answer.
     *
     * @param name the test's name in the manifest
     * @param source what to call the file in errors
     */
    record Test(String name, String source, Path input) {}

    /** The right answer to one test. */
    interface Answer {
        /** The answer file's bytes. */
        byte[] bytes();

        /** Whether an old answer says the same, however it was saved. */
        boolean agreesWith(byte[] old);

        /** Whether agreeing with this answer is evidence of the problem. A count of 0 is not. */
        boolean isTelling();

        /** The ids of other problems for which an old answer to this input is right. */
        default List<String> otherProblemsThatGive(byte[] old) {
            return List.of();
        }

        /** Updates this test's row, and says whether that changed anything. */
        boolean recordIn(Manifest manifest);
    }

    /** The problem's name in messages. */
    String problemId();

    Basis basis();

    /** Whether the answers come from a built-in solver, and not from a program that may be wrong. */
    boolean isBuiltIn();

    /** The accepted examples that give other answers to these tests, each with the first such test. */
    default List<Message> dissent(List<TestCase> tests) throws IOException {
        return List.of();
    }

    /** What an answer looks like, as a noun phrase: "one count". */
    Message form();

    /** Whether old bytes, which are not blank, could be an answer to this problem at all. */
    boolean hasForm(byte[] old);

    /** Why agreement on answers that are not {@linkplain Answer#isTelling telling} does not count. */
    Message whyNotTelling();

    /**
     * Validates every input, and then gives the answers in the same order.
     *
     * @throws IOException naming each input that is invalid
     */
    List<Answer> answers(List<Test> tests) throws IOException;
}
