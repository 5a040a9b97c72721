package queens.checker.compile;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import queens.checker.Language;
import queens.checker.cache.Cache;
import queens.checker.sandbox.Access;
import queens.suite.Limits;

/**
 * How to start a program that has built.
 *
 * @param folder where its files are
 * @param cached the cache entries that it needs
 * @param ownNames from staged file names to the student's
 */
public record Launch(
        Language language,
        Function<Limits, List<String>> command,
        Map<String, String> environment,
        Access access,
        Path folder,
        Path cacheRoot,
        List<Path> cached,
        Map<String, String> ownNames,
        MemorySigns signs) {
    /** What the program printed, such as a stack trace, with the student's own file names and no path of the cache. */
    public String withOwnNames(String text) {
        return text.isEmpty() ? "" : Cache.withoutScratchFolders(cacheRoot, Staging.translate(text, folder, ownNames));
    }
}
