package queens.checker.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.cache.Cache;
import queens.checker.project.SourceSet;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.support.tasks.Memo;

/** The compilers of one judge. Each is looked for once, when its language is first needed. */
public final class Compilers {
    private final Cache cache;
    private final RunnerPool runners;
    private final boolean confined;
    private final List<Path> secrets;
    private final RunLimits limits;
    private final Memo<Language, CompilerSession> sessions = new Memo<>();

    /** The secrets are the paths that no compiler or program may read. */
    public Compilers(Cache cache, RunnerPool runners, boolean confined, List<Path> secrets, RunLimits limits) {
        this.limits = limits;
        this.cache = cache;
        this.runners = runners;
        this.confined = confined;
        this.secrets = secrets;
    }

    /** Builds one program in the first of these ways that works, or finds it in the cache. */
    public BuiltProgram build(List<SourceSet> ways) throws IOException {
        return new Compilation(session(ways.get(0).language()), cache).build(ways, true);
    }

    /** Runs the compiler even if the cache has the program. */
    public BuiltProgram buildAfresh(SourceSet sources) throws IOException {
        return new Compilation(session(sources.language()), cache).build(List.of(sources), false);
    }

    /** Empty unless the submission is an executable, which needs no compiler. */
    public Optional<BuiltProgram> ready(Submission submission, Languages languages) throws IOException {
        return ReadyProgram.of(submission, languages, cache, secrets);
    }

    /** Throws a {@link JudgeException} that says what to install if the language's tool is missing. */
    public String version(Language language) throws IOException {
        return session(language).toolchain().version();
    }

    private CompilerSession session(Language language) throws IOException {
        return sessions.get(language, () -> {
            Toolchain toolchain = Toolchain.find(language, cache);
            toolchain.access().requireHidden(secrets);
            return new CompilerSession(toolchain, cache, runners, confined, limits);
        });
    }
}
