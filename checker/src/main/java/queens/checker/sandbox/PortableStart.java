package queens.checker.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.checker.JudgeException;
import queens.checker.cache.Cache;
import queens.support.tasks.Memo;

/** Starts a job with no sandbox, in surroundings that are as near to the sandbox's as the system allows. */
final class PortableStart {
    private static final Pattern RUNTIME_SETTING =
            Pattern.compile("(JAVA_TOOL|JDK_JAVA|_JAVA|NODE)_OPTIONS|GO(FLAGS|OS|ARCH)|TERM|(PYTHON|PYPY|MONO_)\\w*+");

    /** macOS allows about 64 MiB. */
    private static final String RAISE_STACK =
            "ulimit -s \"$0\" 2>/dev/null || ulimit -s \"$(ulimit -H -s)\"; exec \"$@\"";

    /** So that a sample sees the memory limit passed before the stack ends. */
    private static final long SPARE_STACK = 64 * RunLimits.MIB;

    private final Cache cache;
    private final List<String> fixedAddresses;
    private final Memo<List<Object>, String> withStack = new Memo<>();

    PortableStart(Cache cache) throws IOException {
        this.cache = cache;
        this.fixedAddresses = fixedAddressPrefix(cache.newScratch());
    }

    /** With no input, its standard input is a pipe from the judge. */
    Process start(Job job, Optional<byte[]> input, Path scratch) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command(job))
                .directory((job.writes() ? job.folder() : Files.createDirectory(scratch.resolve("work"))).toFile());
        if (input.isPresent()) {
            builder.redirectInput(
                    Files.write(scratch.resolve("input"), input.get()).toFile());
        }
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(RUNTIME_SETTING.asMatchPredicate());
        job.environment().forEach((name, value) -> {
            if (!name.equals("PATH")) {
                environment.put(name, value);
            } else if (Processes.WINDOWS) {
                WindowsHost.putFirstOnPath(environment, value);
            }
        });
        if (Processes.WINDOWS && job.mode() != Job.Mode.COMPILER) {
            WindowsHost.hideShell(environment, scratch);
        }
        return builder.start();
    }

    /** A file that cannot be executed gets no prefix, whose failure would pass for the program's own exit status. */
    private List<String> command(Job job) throws IOException {
        List<String> command = new ArrayList<>(job.command());
        File executable = new File(command.get(0));
        long memory = job.limits().memoryBytes();
        if (job.mode() == Job.Mode.COMPILER || !executable.canExecute()) {
            return command;
        }
        if (!Processes.WINDOWS) {
            command.addAll(0, List.of("/bin/sh", "-c", RAISE_STACK, "" + (memory + SPARE_STACK) / 1024));
            command.addAll(0, fixedAddresses);
        } else if (executable.toPath().startsWith(cache.root())) {
            command.set(
                    0,
                    withStack.get(
                            List.of(executable, memory),
                            () -> Files.write(
                                            cache.newScratch().resolve(executable.getName()),
                                            WindowsHost.withStack(Files.readAllBytes(executable.toPath()), memory))
                                    .toString()));
        }
        return command;
    }

    /** The words to put before a command so that its addresses repeat; none where the system cannot do that. */
    private static List<String> fixedAddressPrefix(Path emptyFolder) throws IOException {
        Optional<Path> setarch = Processes.onPath("setarch");
        try {
            if (setarch.isPresent()) {
                Processes.ask(List.of(setarch.get().toString(), "-R", "true"), emptyFolder);
                return List.of(setarch.get().toString(), "-R");
            }
        } catch (JudgeException refusedInThisContainer) {
            // Programs still run, at random addresses, and doctor says so.
        }
        return List.of();
    }
}
