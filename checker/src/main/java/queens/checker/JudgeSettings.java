package queens.checker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.support.Message;
import queens.support.cache.UserFolders;
import queens.support.message.InvalidValueException;

/** How a {@link Judge} works. Immutable: each {@code with} method returns a changed copy. */
public final class JudgeSettings {
    final Languages languages;
    /** Empty for a user with no home to write in, who gets a temporary one. */
    final Optional<Path> cache;

    final boolean confined;
    final int jobs;
    final List<Path> secrets;
    final List<String> preferredWords;
    final Memory memory;

    /** Whether runs and compile errors are remembered in the cache, so that a regrade is quick. */
    public enum Memory {
        NONE,
        /** Everything is run afresh, and remembered for next time. */
        RECORD,
        REUSE
    }

    private JudgeSettings(
            Languages languages,
            Optional<Path> cache,
            boolean confined,
            int jobs,
            List<Path> secrets,
            List<String> preferredWords,
            Memory memory) {
        this.memory = memory;
        this.languages = languages;
        this.cache = cache;
        this.confined = confined;
        this.jobs = jobs;
        this.secrets = List.copyOf(secrets);
        this.preferredWords = List.copyOf(preferredWords);
    }

    /** The built-in languages, the user's cache, the sandbox, and a job for each core. */
    public static JudgeSettings defaults() {
        return new JudgeSettings(
                Languages.builtIn(),
                UserFolders.cache().filter(JudgeSettings::mayWrite),
                true,
                Runtime.getRuntime().availableProcessors(),
                List.of(),
                List.of("main"),
                Memory.NONE);
    }

    /** Whether the folder can be written, or made. */
    private static boolean mayWrite(Path folder) {
        Path parent = folder.getParent();
        return (Files.exists(folder) || parent == null) ? Files.isWritable(folder) : mayWrite(parent);
    }

    public JudgeSettings withLanguages(Languages languages) {
        return new JudgeSettings(languages, cache, confined, jobs, secrets, preferredWords, memory);
    }

    public JudgeSettings withCache(Path cache) {
        return new JudgeSettings(languages, Optional.of(cache), confined, jobs, secrets, preferredWords, memory);
    }

    /** False runs programs with all of the user's rights. */
    public JudgeSettings withSandbox(boolean confined) {
        return new JudgeSettings(languages, cache, confined, jobs, secrets, preferredWords, memory);
    }

    public JudgeSettings withMemory(Memory memory) {
        return new JudgeSettings(languages, cache, confined, jobs, secrets, preferredWords, memory);
    }

    public JudgeSettings withJobs(int jobs) {
        if (jobs < 1) {
            throw new InvalidValueException(Message.of("engine.too-few-jobs", jobs));
        }
        return new JudgeSettings(languages, cache, confined, jobs, secrets, preferredWords, memory);
    }

    /** Tests, submissions and reports: the judge refuses to run if the sandbox could not hide one of them. */
    public JudgeSettings withSecrets(List<Path> secrets) {
        return new JudgeSettings(languages, cache, confined, jobs, secrets, preferredWords, memory);
    }

    /** Of several programs in one submission, the one with the earliest of these lower-case words in its name is judged. */
    public JudgeSettings withPreferredWords(List<String> preferredWords) {
        return new JudgeSettings(languages, cache, confined, jobs, secrets, preferredWords, memory);
    }
}
