package queens.workbench;

import java.io.IOException;
import queens.problem.ProblemDefinition;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;

/** What to tell a user whose answers are stale. */
public final class RegenerateAdvice {
    private RegenerateAdvice() {}

    /** The command, with the options without which it would refuse this set. */
    public static Message of(TestSet set, ProblemDefinition problem) throws IOException {
        boolean garbled = false;
        for (TestCase test : set.tests()) {
            garbled = garbled
                    || (problem.readAnswer(test.answer()).isEmpty()
                            && !test.answer().testText().isBlank());
        }
        boolean stated = set.info().isPresent() || problem.bundle().isEmpty();
        String command = "queens regenerate"
                + (stated ? "" : " --problem " + problem.id().orElseThrow());
        Message advice = garbled ? Message.of("check.advice-force", command) : Message.of("check.advice-run", command);
        return stated ? advice : Message.of("check.advice-if", problem.title(), advice);
    }
}
