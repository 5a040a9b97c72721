package queens.workbench;

import java.io.IOException;
import queens.board.Problem;
import queens.suite.Count;
import queens.suite.TestCase;
import queens.suite.TestSet;

/** What to tell a user whose answers are stale. */
public final class Advice {
    private Advice() {}

    /** The command, with the options without which it would refuse this set. */
    public static String regenerate(TestSet set, Problem problem) throws IOException {
        boolean garbled = false;
        for (TestCase test : set.tests()) {
            garbled = garbled || Count.isSomethingElse(test.answer().text());
        }
        boolean stated = set.info().isPresent();
        return (stated ? "" : "if the tests are for " + problem + ", ") + "run `queens regenerate"
                + (stated ? "" : " --problem " + problem) + (garbled ? " --force`, which keeps the old answers" : "`");
    }
}
