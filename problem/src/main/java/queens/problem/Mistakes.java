package queens.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.support.Message;

/** The part of a problem that knows how programs for it go wrong. */
public interface Mistakes {
    /** The known mistakes, the commonest first. */
    List<WrongProgram> wrongPrograms();

    /** A small input within the bound that catches each mistake. Those that none is found for are left out. */
    Map<WrongProgram, ProblemInput> catchingInputs(List<WrongProgram> mistakes, int bound);

    /** The other problems that a program may have been written for. */
    default List<RelatedProblem> relatives() {
        return List.of();
    }

    /** Why a table of the open boards' answers would let a slow search pass these tests, if it would. */
    Optional<Message> tableWouldPass(List<ProblemInput> tests);
}
