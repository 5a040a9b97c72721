package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import queens.testing.Fixtures;

/** Runs real processes for the end-to-end tests. */
final class Shell {
    private Shell() {}

    static ProcessBuilder builder(Path folder, Object... command) {
        return new ProcessBuilder(Stream.of(command).map(Object::toString).toList()).directory(folder.toFile());
    }

    static Cli run(Path folder, Object... command) throws Exception {
        return run(builder(folder, command));
    }

    static Cli run(ProcessBuilder builder) throws Exception {
        Path out = Files.createTempFile("out", "");
        Path err = Files.createTempFile("err", "");
        var process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the command ended")
                    .isTrue();
            return new Cli(
                    process.exitValue(),
                    new String(Files.readAllBytes(out), UTF_8),
                    new String(Files.readAllBytes(err), UTF_8));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    static Path jar() {
        return Fixtures.ROOT.resolve("cli/target/queens.jar");
    }

    static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** Waits up to a minute for something that should happen at once. */
    static void await(String what, BooleanSupplier happened) throws InterruptedException {
        for (int i = 0; i < 1200 && !happened.getAsBoolean(); i++) {
            Thread.sleep(50);
        }
        assertThat(happened.getAsBoolean()).as(what).isTrue();
    }
}
