package queens.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.board.Problem;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.JudgeSettings;
import queens.checker.Languages;
import queens.support.files.UserFolders;
import queens.workbench.check.Check;

/** The options of every command that runs programs. */
final class JudgeOptions {
    private static final int MAX_JOBS = 256;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Programs to run side by side (default: one for each core).")
    private int jobs = Math.min(MAX_JOBS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--no-sandbox",
            description = "Run programs unconfined, with all your rights. Needed on macOS and Windows.")
    private boolean noSandbox;

    @Option(
            names = "--languages",
            paramLabel = "FILE",
            description =
                    "Adds languages, or changes flags and time factors (default: ~/.config/queens/languages.properties, if it exists).")
    private @Nullable Path languages;

    /** The secrets are the paths that the sandbox must hide. */
    JudgeSettings settings(Optional<Problem> problem, List<Path> secrets) throws IOException {
        JudgeSettings settings = Check.settings(problem)
                .withSandbox(!noSandbox)
                .withJobs(Converters.within("--jobs", jobs, 1, MAX_JOBS))
                .withSecrets(secrets);
        Optional<Path> file = Optional.ofNullable(languages)
                .or(() -> UserFolders.config()
                        .map(folder -> folder.resolve("languages.properties"))
                        .filter(Files::exists));
        return file.isPresent() ? settings.withLanguages(Languages.load(file.get())) : settings;
    }

    /** Opens a judge that Ctrl-C closes too. */
    static Judge open(JudgeSettings settings) throws IOException {
        Judge judge = Judge.open(settings);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                judge.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        return judge;
    }

    /** For commands that run only programs the user trusts: where there is no sandbox, they say so and go on. */
    static Judge openEvenUnconfined(JudgeSettings settings, Consumer<String> whyUnconfined) throws IOException {
        try {
            return open(settings);
        } catch (JudgeException e) {
            if (!e.isNoSandbox()) {
                throw e;
            }
            whyUnconfined.accept(e.noSandboxReason().toString());
            return open(settings.withSandbox(false));
        }
    }
}
