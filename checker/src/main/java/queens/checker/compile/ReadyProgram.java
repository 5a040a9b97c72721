package queens.checker.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.checker.Build;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.cache.Cache;
import queens.checker.cache.Inventory;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Processes;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;

/** Takes a file that is an executable already. */
public final class ReadyProgram {
    private ReadyProgram() {}

    /** Empty unless the submission is one executable file on disk that may be run as it is. */
    static Optional<BuiltProgram> of(Submission submission, Languages languages, Cache cache, List<Path> secrets)
            throws IOException {
        if (!submission.mayBeExecutable() || submission.files().size() != 1) {
            return Optional.empty();
        }
        FileTree.Entry file = submission.files().get(0);
        if (file.path().isEmpty() || languages.of(file.name()).isPresent()) {
            return Optional.empty();
        }
        ExecutableFile header = ExecutableFile.read(file.path().get());
        if (header.kind() == ExecutableFile.Kind.NONE) {
            return Optional.empty();
        }
        if (!header.kind().runsHere()) {
            return refused(languages, Message.of("compile.foreign-executable", file.name()));
        }
        // A copy, so that the folder around the original stays hidden.
        Path folder = cache.newScratch();
        Path copy = Files.copy(file.path().get(), folder.resolve(Processes.WINDOWS ? "program.exe" : "program"));
        copy.toFile().setExecutable(true);
        Toolchain runtime = new Toolchain(languages.executable(), copy, "", Access.system());
        List<String> command = new ArrayList<>(List.of(copy.toString()));
        if (header.kind() == ExecutableFile.Kind.SCRIPT) {
            String name = header.interpreter().orElseThrow();
            Optional<Path> interpreter = Processes.onPath(name);
            if (interpreter.isEmpty()) {
                return refused(languages, Message.of("compile.no-interpreter", file.name(), name));
            }
            runtime = Toolchain.ofInterpreter(interpreter.get(), languages, cache);
            runtime.access().requireHidden(secrets);
            command.add(0, runtime.tool().toString());
        } else {
            Cache.requireExecutable(copy);
        }
        Inventory.write(folder);
        Access access = running(runtime.access(), runtime.tool(), folder);
        Build build = new Build(
                Verdict.AC,
                Optional.of(languages.executable()),
                Messages.NONE,
                "",
                List.of(),
                Messages.NONE,
                "",
                List.of());
        return Optional.of(new BuiltProgram(
                build,
                new Launch(
                        languages.executable(),
                        limits -> command,
                        runtime.environment(),
                        access,
                        folder,
                        cache.root(),
                        List.of(folder),
                        Map.of(),
                        new MemorySigns(header.staticBytes(), Optional.of(Pattern.compile("std::bad_alloc"))))));
    }

    /** A script with no extension, such as one that starts {@code #!/usr/bin/env python3}, as a source in its language. */
    public static Submission withLanguageFromFirstLine(Submission submission, Languages languages) throws IOException {
        FileTree.Entry file =
                submission.files().size() == 1 ? submission.files().get(0) : null;
        if (file == null
                || file.size() > 1 << 20
                || languages.of(file.name()).isPresent()
                || !Names.extension(file.name()).isEmpty()) {
            return submission;
        }
        ExecutableFile header = ExecutableFile.of(file.content().read());
        String tool = header.kind() == ExecutableFile.Kind.SCRIPT
                ? Names.fileName(header.interpreter().orElseThrow())
                : "";
        return languages.all().stream()
                .filter(language -> language.words("tool").contains(tool))
                .findFirst()
                .map(language -> new FileTree.Entry(
                        file.name() + language.words("extensions").get(0), file.size(), file.content(), file.path()))
                .map(renamed -> new Submission(submission.name(), List.of(renamed), false))
                .orElse(submission);
    }

    /**
     * What a running program gets: its own folder to read, and nothing to execute but itself and its loader. The
     * loader's name comes from the program, so it counts only if it lies where the program could read anyway.
     */
    static Access running(Access toolchain, Path executable, Path folder) throws IOException {
        List<Path> files = new ArrayList<>(List.of(executable));
        ExecutableFile header =
                Files.isReadable(executable) ? ExecutableFile.read(executable) : ExecutableFile.of(new byte[0]);
        header.interpreter()
                .filter(name -> name.matches("/[\\w./+@-]+"))
                .map(name -> Access.real(Path.of(name)))
                .filter(loader -> Files.isRegularFile(loader)
                        && toolchain.executable().stream().anyMatch(loader::startsWith))
                .ifPresent(files::add);
        return toolchain.executingOnly(files).reading(List.of(folder));
    }

    private static Optional<BuiltProgram> refused(Languages languages, Message why) {
        return Optional.of(BuiltProgram.refused(Verdict.CE, Optional.of(languages.executable()), why));
    }
}
