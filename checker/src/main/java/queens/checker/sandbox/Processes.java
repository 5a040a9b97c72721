package queens.checker.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import queens.checker.JudgeException;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Finds and runs the machine's own tools. Nothing of a submission's goes through here. */
public final class Processes {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    /** The status of a child that got the terminal's Ctrl-C, which it may notice before the judge does. */
    static final int CTRL_C = 130;

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Processes() {}

    /** The encoding in which this JVM hands file names to the system. */
    static Charset fileNameCharset() {
        return Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    }

    /** The first executable of this name, which may also be an absolute path. */
    public static Optional<Path> onPath(String name) {
        for (String folder :
                Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            try {
                Path file = Path.of(folder).resolve(WINDOWS && !name.endsWith(".exe") ? name + ".exe" : name);
                // A relative entry could lead to a hand-in, and ccache needs a cache that the sandbox hides.
                if (file.isAbsolute()
                        && Files.isRegularFile(file)
                        && Files.isExecutable(file)
                        && !Access.real(file).endsWith("ccache")) {
                    return Optional.of(file);
                }
            } catch (InvalidPathException unusableEntry) {
                // A shell passes over such an entry too.
            }
        }
        return Optional.empty();
    }

    /** Runs a command unconfined with the user's environment, and returns its standard output. */
    public static String ask(List<String> command, Path folder) throws IOException {
        return ask(command, folder, false);
    }

    /** The same, but its standard error if it has no output, since that is where some tools say their version. */
    public static String askVersion(List<String> command, Path folder) throws IOException {
        return ask(command, folder, true);
    }

    private static String ask(List<String> command, Path folder, boolean orErrors) throws IOException {
        Path output = Files.createTempFile(folder, ".output", "");
        Path errors = Files.createTempFile(folder, ".errors", "");
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectOutput(output.toFile())
                    .redirectError(errors.toFile())
                    .start();
            process.getOutputStream().close();
            boolean ended = await(process, PATIENCE);
            if (ended && process.exitValue() == CTRL_C) {
                throw new InterruptedIOException("interrupted");
            }
            if (!ended || process.exitValue() != 0) {
                throw new JudgeException(Message.of(
                        "engine.tool-failed",
                        command.get(0),
                        Excerpt.line(new String(Files.readAllBytes(errors), UTF_8), 300)));
            }
            return new String(
                    Files.readAllBytes(orErrors && Files.size(output) == 0 ? errors : output), fileNameCharset());
        } finally {
            Files.deleteIfExists(output);
            Files.deleteIfExists(errors);
        }
    }

    /** Waits for a process, and kills it if it outlasts the wait. */
    private static boolean await(Process process, Duration patience) throws InterruptedIOException {
        try {
            return process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            if (process.isAlive()) {
                process.destroyForcibly();
            }
        }
    }
}
