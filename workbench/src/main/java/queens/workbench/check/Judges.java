package queens.workbench.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.JudgeSettings;
import queens.checker.Languages;
import queens.problem.Bundle;
import queens.problem.ProblemDefinition;
import queens.support.Message;
import queens.support.cache.UserFolders;
import queens.workbench.Session;

/** Opens judges for the commands. */
public final class Judges {
    private Judges() {}

    /**
     * The settings for a problem.
     *
     * @param languagesFile if empty, the user's usual one is read if it exists
     */
    public static JudgeSettings settings(ProblemDefinition problem, Optional<Path> languagesFile) throws IOException {
        JudgeSettings settings = JudgeSettings.defaults().withPreferredWords(preferredWords(problem));
        Optional<Path> file = languagesFile.or(() -> UserFolders.config()
                .map(folder -> folder.resolve("languages.properties"))
                .filter(Files::exists));
        return file.isPresent() ? settings.withLanguages(Languages.load(file.get())) : settings;
    }

    /** Of several programs in one hand-in, the one named with the earliest of these is judged. */
    public static List<String> preferredWords(ProblemDefinition problem) {
        return problem.bundle().map(Bundle::fileNameWords).orElse(List.of("queen", "皇后", "main"));
    }

    /** Opens a judge with these settings for whichever problem a session finds. */
    public static Session.JudgeOpener opener(JudgeSettings settings) {
        return problem -> open(settings.withPreferredWords(preferredWords(problem)));
    }

    /** Opens a judge that Ctrl-C closes too. */
    public static Judge open(JudgeSettings settings) throws IOException {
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

    /** For programs that the user trusts: on a machine that can have no sandbox, it says why and goes on without. */
    public static Judge openEvenUnconfined(JudgeSettings settings, Consumer<Message> whyUnconfined) throws IOException {
        try {
            return open(settings);
        } catch (JudgeException e) {
            if (!e.isNoSandbox()) {
                throw e;
            }
            whyUnconfined.accept(e.noSandboxReason());
            return open(settings.withSandbox(false));
        }
    }
}
