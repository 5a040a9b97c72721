package queens.checker;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queens.suite.Limits;

/** A submission after its build, which {@link Judge#run} can run if the build succeeded. */
public final class Program {
    private final Build build;
    private final @Nullable Launch launch;

    /**
     * How to start it.
     *
     * @param folder where its files are
     * @param cached the cache entries that it needs
     * @param ownNames from staged file names to the student's
     */
    record Launch(
            Language language,
            Function<Limits, List<String>> command,
            Map<String, String> environment,
            Access access,
            Path folder,
            List<Path> cached,
            Map<String, String> ownNames,
            Ruling.MemorySigns signs) {}

    Program(Build build, @Nullable Launch launch) {
        this.build = build;
        this.launch = launch;
    }

    public Build build() {
        return build;
    }

    Program withChoice(String choice) {
        return new Program(build.withChoice(choice), launch);
    }

    Launch launch() {
        if (launch == null) {
            throw new IllegalStateException("this program did not build: " + build.message());
        }
        return launch;
    }
}
