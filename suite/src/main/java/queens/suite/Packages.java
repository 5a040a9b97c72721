package queens.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import queens.suite.parts.ProblemParts;
import queens.support.Message;

/** What the other modules need of a {@link TestSet} beyond the API. */
public final class Packages {
    private Packages() {}

    /** Opens tests. {@code pick} is the number or title of one problem, for a file that holds several. */
    public static TestSet open(Path path, Optional<String> pick) throws IOException {
        return TestSet.open(path, pick);
    }

    public static ProblemParts partsOf(TestSet set) {
        return set.layout().parts();
    }

    /** Why queens cannot judge this package at all, such as an interactor. */
    public static Optional<Message> refusal(TestSet set) {
        return set.layout().refusal();
    }

    /** Gives a test that has a {@link TestRecipe} the files that were made for it. */
    public static void supply(TestSet set, TestCase made) {
        set.layout().replace(made);
    }

    /** Present for a suite in our own layout, and for a package that was exported from a built-in problem. */
    public static Optional<SuiteSettings> settingsOf(TestSet set) {
        return set.settings;
    }
}
