package queens.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.checker.JudgeSettings;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.workbench.Session;
import queens.workbench.check.Judges;

/** The options of every command that runs programs. */
public final class JudgeOptions {
    private static final int MAX_JOBS = 256;

    @Option(names = "--jobs", paramLabel = "N", descriptionKey = "help.jobs")
    private int jobs = Math.min(MAX_JOBS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--no-sandbox", descriptionKey = "help.no-sandbox")
    private boolean noSandbox;

    @Option(names = "--languages", paramLabel = "FILE", descriptionKey = "help.languages")
    private @Nullable Path languages;

    /** The secrets are the paths that the sandbox must hide. */
    public JudgeSettings settings(ProblemDefinition problem, List<Path> secrets) throws IOException {
        return Judges.settings(problem, Optional.ofNullable(languages))
                .withSandbox(!noSandbox)
                .withJobs(Converters.within("--jobs", jobs, 1, MAX_JOBS))
                .withSecrets(secrets);
    }

    /** Opens the judge that a session needs, confined unless told otherwise. */
    public Session.JudgeOpener opener(List<Path> secrets) throws IOException {
        return opener(secrets, JudgeSettings.Memory.NONE);
    }

    public Session.JudgeOpener opener(List<Path> secrets, JudgeSettings.Memory memory) throws IOException {
        // Bad options are refused at once, even if no program is run in the end.
        return Judges.opener(settings(Problems.DEFAULT, secrets).withMemory(memory));
    }
}
