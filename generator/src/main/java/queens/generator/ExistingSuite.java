package queens.generator;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.suite.Content;
import queens.suite.SuiteInfo;

/**
 * What a folder has before a suite is written there.
 *
 * @param settings empty for a new suite
 * @param kept the tests that stay, whatever the plan: included, edited, added by hand or by a hack
 */
public record ExistingSuite(Path folder, Optional<SuiteInfo> settings, List<StoredTest> kept) {
    /** A test in the folder. Its family is the manifest's, and empty if that has no row for it. */
    public record StoredTest(String name, String family, Path file) {
        public Content input() {
            return () -> Files.readAllBytes(file);
        }
    }
}
