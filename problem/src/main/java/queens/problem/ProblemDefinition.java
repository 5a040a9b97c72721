package queens.problem;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.board.Board;
import queens.board.Problem;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.suite.parts.ProblemParts;
import queens.support.Message;

/**
 * Everything that the jobs need of a problem. A part may be absent: asking for it then throws a
 * {@link RequestException} that says how to supply it.
 */
public interface ProblemDefinition {
    /** Its name for --problem and in reports; empty for a setter's own problem. */
    Optional<String> id();

    /** What pages and messages call it. */
    Message title();

    /** The constant that names it in the Java API, if it has one. */
    Optional<Problem> inApi();

    /** The bound on an input's size where the tests state none. */
    int usualBound();

    /** The largest size that can be read and solved. */
    int sizeLimit();

    /** Of several programs in one hand-in, the one named with the earliest of these is judged. */
    List<String> fileNameWords();

    /** Reads an input however it was saved. {@code source} names it in errors. */
    ProblemInput readInput(Content saved, String source) throws IOException;

    /** Reads an answer however it was saved; empty if no input could have that answer. */
    Optional<Content> readAnswer(Content saved) throws IOException;

    /** The strict reading of an input. */
    InputCheck validate(byte[] saved, String source, int bound) throws IOException;

    Content answer(ProblemInput input) throws IOException;

    /** Whether the answer comes so quickly that it is worth checking before every use. */
    boolean isQuick(ProblemInput input);

    Comparison comparison() throws IOException;

    InputSource inputs() throws IOException;

    /** The known mistakes, the commonest first. */
    List<WrongProgram> wrongPrograms();

    /** A small input within the bound that catches each mistake. Those that none is found for are left out. */
    Map<WrongProgram, ProblemInput> catchingInputs(List<WrongProgram> mistakes, int bound);

    /** The other problems that a program may have been written for. */
    List<Relative> relatives();

    /** What a package for an online judge holds besides these tests. */
    Packaging packaging(int bound, List<ProblemInput> tests) throws IOException;

    /** The setter's programs, subtasks and statement. */
    ProblemParts parts();

    /** The same problem with a package's or the command line's checker, subtasks and so on. */
    ProblemDefinition with(ProblemParts parts, SetterTools tools);

    /** Whether {@link #answer} works. If not, the answer files are all there is to go by. */
    default boolean canAnswer() {
        return true;
    }

    /** Whether {@link #inputs} works. */
    default boolean canGenerate() {
        return true;
    }

    /** What its input and output are, in a few words. */
    default Message summary() {
        return title();
    }

    /** The limits of a new suite. */
    default Limits usualLimits() {
        return Limits.DEFAULT;
    }

    /** Whether those limits are ours, because the original judge's are not known. */
    default boolean hasOwnLimits() {
        return false;
    }

    /** Whether every answer is one count. */
    default boolean answersAreCounts() {
        return false;
    }

    /** Whether an answer file says what {@link #answer} gave, whatever a setter's checker would let pass. */
    default boolean agrees(ProblemInput input, Content stated, Content solved) throws IOException {
        return Comparison.TOKENS
                        .compare(input.content().read(), solved.read(), stated.read())
                        .verdict()
                == Verdict.AC;
    }

    /** Empty for a problem whose tests are drawn from a setter's generator. */
    default Optional<SuitePlanner> planner() {
        return Optional.empty();
    }

    /** The board of an input that is one board and nothing else. */
    default Optional<Board> boardOf(ProblemInput input) {
        return Optional.empty();
    }

    /** The input that asks about one board, if the problem can say that. */
    default Optional<ProblemInput> inputFor(Board board) {
        return Optional.empty();
    }

    /** Why a table of the open boards' answers would let a slow search pass these tests, if it would. */
    default Optional<Message> tableWouldPass(List<ProblemInput> tests) {
        return Optional.empty();
    }

    /** The tests to use when the user names none. */
    TestSet builtInTests() throws IOException;

    default void requireBound(int bound) throws RequestException {
        if (bound < 1 || bound > sizeLimit()) {
            throw new RequestException(Message.of("problem.bad-bound", sizeLimit(), title()));
        }
    }
}
