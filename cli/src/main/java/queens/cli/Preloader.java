package queens.cli;

import java.text.Normalizer;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Languages;

/** Sets up, on another core, the slowest classes that a judge needs, while the command line is still being read. */
final class Preloader {
    private Preloader() {}

    static void start() {
        Thread thread = new Thread(Preloader::load, "queens-preloader");
        thread.setDaemon(true);
        thread.start();
    }

    private static void load() {
        Object[] unused = {
            Languages.builtIn(),
            Normalizer.normalize("0", Normalizer.Form.NFKC),
            DigestUtils.sha256Hex(""),
            ProcessHandle.current(),
            new CompletableFuture<Void>()
        };
    }
}
