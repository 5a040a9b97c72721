package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Languages;
import queens.problem.catalogue.Problems;
import queens.spec.Spec;
import queens.suite.FileTree;
import queens.suite.TestSet;
import queens.support.message.Messages;
import queens.workbench.Exam;

/** Sets up, on another core, the slowest classes that a command needs, while the command line is still being read. */
final class Preloader {
    private Preloader() {}

    static void start(String command) {
        if (!command.equals("check") && !command.equals("validate")) {
            return;
        }
        Thread thread = new Thread(command.equals("check") ? Preloader::load : Preloader::loadSpec, "queens-preloader");
        thread.setDaemon(true);
        thread.start();
    }

    /** Preparing one tiny test sets up most of what any test needs. */
    private static void load() {
        Object[] unused = {
            Languages.builtIn(), DigestUtils.sha256Hex(""), ProcessHandle.current(), new CompletableFuture<Void>()
        };
        Map<String, byte[]> files = Map.of("1.in", "1\n1\n".getBytes(UTF_8), "1.ans", "0\n".getBytes(UTF_8));
        try (TestSet set = TestSet.of(Messages.NONE, FileTree.of(files))) {
            new Exam(set, Problems.of(set, Optional.empty())).tests();
        } catch (IOException onlyAWarmUp) {
            // The real job would meet the same failure, and report it.
        }
    }

    private static void loadSpec() {
        try {
            Spec.parse("n\na_1 ... a_n\n\n1 <= a_i <= n <= 2*10^3".getBytes(UTF_8), "")
                    .inputs()
                    .read("1\n1\n".getBytes(UTF_8), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
