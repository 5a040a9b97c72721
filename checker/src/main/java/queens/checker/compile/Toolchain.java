package queens.checker.compile;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.cache.Cache;
import queens.checker.project.LanguageDefinition;
import queens.checker.project.LanguageTable;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Processes;
import queens.support.Message;
import queens.support.files.UserFolders;
import queens.support.message.Messages;

/**
 * A language's compiler or runtime as it is installed here.
 *
 * @param tool the executable itself, not a version manager's shim
 * @param version the first line that it says of itself
 * @param access what it must read and execute
 */
record Toolchain(LanguageDefinition language, Path tool, String version, Access access) {
    private static final String OWN_JAVA = "{java}";
    private static final List<String> HOME_PARTS =
            List.of("bin", "lib", "lib64", "libexec", "include", "conf", "release");

    static Toolchain find(LanguageDefinition language, Cache cache) throws IOException {
        Message reason =
                Message.of("languages.no-tool", Messages.join(Message.of("support.or"), language.words("tool")));
        for (String name : language.words("tool")) {
            try {
                if (name.equals(OWN_JAVA)) {
                    return ownJava(language);
                }
                Optional<Path> found = Processes.onPath(name);
                if (found.isPresent()) {
                    return locate(language, found.get(), cache.newScratch());
                }
            } catch (JudgeException e) {
                reason = e.message();
            }
        }
        throw new JudgeException(Message.of(
                "languages.cannot-judge", language.name(), Messages.clauses(List.of(reason, language.installHint()))));
    }

    /**
     * The interpreter that a script names. If it is a version of a language's tool, such as python3.12, that language
     * knows how to get past a version manager's shim and what the interpreter must read.
     */
    static Toolchain ofInterpreter(Path found, LanguageTable languages, Cache cache) throws IOException {
        String name = String.valueOf(found.getFileName()).replaceFirst("(?<=\\d)\\.\\d++$", "");
        for (LanguageDefinition language : languages.all()) {
            if (language.words("tool").contains(name)) {
                return locate(language, found, cache.newScratch());
            }
        }
        return new Toolchain(
                languages.executable(), found, "", access(languages.executable(), found, homeAbove(found)));
    }

    private static List<Path> homeAbove(Path tool) {
        Path folder = requireNonNull(Access.real(tool).getParent());
        return folder.endsWith("bin") ? List.of(requireNonNull(folder.getParent())) : List.of();
    }

    /** Changes whenever the tool or the language's settings do. */
    String identity() {
        File real = Access.real(tool).toFile();
        return String.join("\0", real.getPath(), "" + real.lastModified(), version, language.definition());
    }

    /** The whole environment of its commands. */
    Map<String, String> environment() {
        Map<String, String> variables =
                new HashMap<>(Map.of("PATH", tool.getParent() + ":/usr/bin:/bin", "LANG", "C.UTF-8"));
        variables.putAll(language.environment());
        return variables;
    }

    /** A command of the language with {@code {tool}} filled in, and its executable as an absolute path. */
    List<String> command(String key, Map<String, List<String>> given) {
        Map<String, List<String>> values = new HashMap<>(given);
        values.put("tool", List.of(tool.toString()));
        List<String> command = language.command(key, values);
        if (!command.isEmpty()) {
            command.set(0, Processes.onPath(command.get(0)).map(Path::toString).orElse(command.get(0)));
        }
        return command;
    }

    private static Toolchain ownJava(LanguageDefinition language) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new JudgeException(Message.of("languages.no-javac"));
        }
        Path home = Path.of(System.getProperty("java.home"));
        Path java = home.resolve("bin").resolve(Processes.WINDOWS ? "java.exe" : "java");
        return new Toolchain(language, java, "Java " + Runtime.version(), access(language, java, List.of(home)));
    }

    /** Asks in an empty folder, where no version file of a hand-in can choose the tool. */
    private static Toolchain locate(LanguageDefinition language, Path found, Path emptyFolder) throws IOException {
        Path tool = found;
        List<Path> homes = new ArrayList<>();
        List<String> locate = language.command("locate", Map.of("tool", List.of(found.toString())));
        for (String line : locate.isEmpty()
                ? List.<String>of()
                : Processes.ask(locate, emptyFolder).lines().toList()) {
            Path path = Path.of(line.strip());
            if (Files.isRegularFile(path)) {
                tool = path;
            } else if (path.isAbsolute() && Files.isDirectory(path)) {
                homes.add(path);
                Path inHome = path.resolve("bin").resolve(found.getFileName());
                tool = tool.equals(found) && Files.isExecutable(inHome) ? inHome : tool;
            }
        }
        homes.addAll(homeAbove(tool));
        List<String> version = language.text("version").isEmpty()
                ? List.of(tool.toString(), "--version")
                : language.command("version", Map.of("tool", List.of(tool.toString())));
        return new Toolchain(
                language,
                tool,
                Processes.ask(version, emptyFolder)
                        .lines()
                        .findFirst()
                        .orElse("")
                        .strip(),
                access(language, tool, homes));
    }

    /** Only the parts of an installation that hold code, and of the user's own folders only the libraries. */
    private static Access access(LanguageDefinition language, Path tool, List<Path> homes) throws IOException {
        Optional<Path> user = UserFolders.home().map(Access::real);
        List<Path> code = new ArrayList<>(List.of(Access.real(tool)));
        for (Path home : homes.stream().map(Access::real).toList()) {
            boolean shared = home.getParent() == null
                    || user.filter(own -> own.startsWith(home) || home.equals(own.resolve(".local")))
                            .isPresent();
            (shared ? List.of("lib") : HOME_PARTS).forEach(part -> code.add(home.resolve(part)));
            code.addAll(matching(home.resolve(System.getProperty("os.arch").replace("amd64", "x86_64")) + "-*"));
        }
        for (String pattern : language.words("reads")) {
            code.addAll(matching(pattern));
        }
        return Access.system()
                .executing(code.stream().filter(Files::exists).map(Access::real).toList());
    }

    /** A final star stands for the rest of a name. */
    private static List<Path> matching(String pattern) throws IOException {
        if (!pattern.endsWith("*")) {
            return List.of(Path.of(pattern));
        }
        Path prefix = Path.of(pattern.substring(0, pattern.length() - 1)).toAbsolutePath();
        Path folder = prefix.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> entry.toString().startsWith(prefix.toString()))
                    .toList();
        }
    }
}
