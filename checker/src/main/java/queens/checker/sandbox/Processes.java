package queens.checker.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import queens.checker.JudgeException;
import queens.checker.cache.Cache;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/** Finds and runs the machine's own tools. Nothing of a submission's goes through here. */
public final class Processes {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    /** The status of a child that got the terminal's Ctrl-C, which it may notice before the judge does. */
    static final int CTRL_C = 130;

    static final int WINDOWS_CTRL_C = 0xC000013A;

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Processes() {}

    /** The encoding in which this JVM hands file names to the system. */
    static Charset fileNameCharset() {
        return Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    }

    /** The first executable of this name, which may also be an absolute path. On Windows, installers' folders count too. */
    public static Optional<Path> onPath(String name) {
        List<String> folders = new ArrayList<>(
                List.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)));
        if (WINDOWS) {
            folders.replaceAll(folder -> folder.replace("\"", ""));
            folders.addAll(WindowsHost.installFolders(System::getenv));
        }
        for (String folder : folders) {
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
            ProcessBuilder builder = new ProcessBuilder(command);
            if (WINDOWS) {
                WindowsHost.putFirstOnPath(builder.environment(), new File(command.get(0)).getParent());
            }
            Process process = builder.directory(folder.toFile())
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
                        Excerpt.line(TestText.of(Files.readAllBytes(errors)), 300)));
            }
            return new String(
                    Files.readAllBytes(orErrors && Files.size(output) == 0 ? errors : output), fileNameCharset());
        } finally {
            // On Windows a child or a virus scanner may hold them for a moment. They then go with the folder.
            Cache.delete(output);
            Cache.delete(errors);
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
