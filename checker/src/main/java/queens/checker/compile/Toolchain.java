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
import java.util.Set;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.cache.Cache;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Processes;
import queens.support.Message;
import queens.support.cache.UserFolders;
import queens.support.message.Messages;

/**
 * A language's compiler or runtime as it is installed here.
 *
 * @param tool the executable itself, not a version manager's shim
 * @param home the folder that it is installed in
 * @param version the first line that it says of itself
 * @param access what it must read and execute
 */
record Toolchain(Language language, Path tool, Path home, String version, Access access) {
    private static final String OWN_JAVA = "{java}";
    private static final String HOME = "{home}/";
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    private static final Path JAVA = JAVA_HOME.resolve("bin").resolve(Processes.WINDOWS ? "java.exe" : "java");
    private static final Set<Path> SYSTEM_HOMES = Set.of(Path.of("/usr"), Path.of("/usr/local"));
    private static final List<String> HOME_PARTS =
            List.of("bin", "lib", "lib64", "libexec", "include", "conf", "release");

    Toolchain(Language language, Path tool, String version, Access access) {
        this(language, tool, firstHome(tool, homeAbove(tool)), version, access);
    }

    static Toolchain find(Language language, Cache cache) throws IOException {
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
    static Toolchain ofInterpreter(Path found, Languages languages, Cache cache) throws IOException {
        String name = String.valueOf(found.getFileName()).replaceFirst("(?<=\\d)\\.\\d++$", "");
        for (Language language : languages.all()) {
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

    private static Path firstHome(Path tool, List<Path> homes) {
        return homes.isEmpty() ? requireNonNull(Access.real(tool).getParent()) : homes.get(0);
    }

    /** Changes whenever the tool or the language's settings do. */
    String identity() {
        File real = Access.real(tool).toFile();
        return String.join(
                "\0",
                real.getPath(),
                "" + real.lastModified(),
                version,
                language.definition(),
                usesOwnJava(language) ? Runtime.version().toString() : "");
    }

    /** The whole environment of its commands. */
    Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>(
                Map.of("PATH", tool.getParent() + (Processes.WINDOWS ? "" : ":/usr/bin:/bin"), "LANG", "C.UTF-8"));
        variables.putAll(language.environment(places(language, tool, home)));
        return variables;
    }

    /** A command of the language with {@code {tool}} filled in, and its executable as an absolute path. */
    List<String> command(String key, Map<String, List<String>> given) {
        Map<String, List<String>> values = new HashMap<>(given);
        values.putAll(places(language, tool, home));
        List<String> command = language.command(key, values);
        if (!command.isEmpty()) {
            command.set(0, Processes.onPath(command.get(0)).map(Path::toString).orElse(command.get(0)));
        }
        return command;
    }

    /** The placeholders that stand for paths. A language's own key named home or java keeps its meaning. */
    private static Map<String, List<String>> places(Language language, Path tool, Path home) {
        Map<String, List<String>> places =
                new HashMap<>(Map.of("home", List.of(home.toString()), "java", List.of(JAVA.toString())));
        places.keySet().removeIf(name -> !language.text(name).isEmpty());
        places.put("tool", List.of(tool.toString()));
        return places;
    }

    private static boolean usesOwnJava(Language language) {
        return language.definition().contains(OWN_JAVA);
    }

    private static Toolchain ownJava(Language language) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new JudgeException(Message.of("languages.no-javac"));
        }
        return new Toolchain(
                language, JAVA, JAVA_HOME, "Java " + Runtime.version(), access(language, JAVA, List.of(JAVA_HOME)));
    }

    /** Asks in an empty folder, where no version file of a hand-in can choose the tool. */
    private static Toolchain locate(Language language, Path found, Path emptyFolder) throws IOException {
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
        Path home = firstHome(tool, homes);
        List<String> version = language.text("version").isEmpty()
                ? List.of(tool.toString(), "--version")
                : language.command("version", places(language, tool, home));
        return new Toolchain(
                language,
                tool,
                home,
                Processes.askVersion(version, emptyFolder)
                        .lines()
                        // Java announces options from the environment first, and Kotlin marks its version as a log
                        // line.
                        .filter(line -> !line.contains("Picked up "))
                        .findFirst()
                        .orElse("")
                        .replaceFirst("^info: ", "")
                        .strip(),
                access(language, tool, homes));
    }

    /** Only the parts of an installation that hold code, and of the user's own folders only the libraries. */
    private static Access access(Language language, Path tool, List<Path> homes) throws IOException {
        List<Path> code = new ArrayList<>(List.of(Access.real(tool)));
        List<Path> all = new ArrayList<>(homes);
        if (usesOwnJava(language)) {
            all.add(JAVA_HOME);
        }
        for (Path home : all.stream().map(Access::real).toList()) {
            (isShared(home) ? List.of("lib") : HOME_PARTS).forEach(part -> code.add(home.resolve(part)));
            code.addAll(matching(home.resolve(System.getProperty("os.arch").replace("amd64", "x86_64")) + "-*"));
        }
        // A tool's {home}/src must never turn out to be /usr/src or ~/src, where people keep their work.
        Optional<Path> ownHome = homes.stream()
                .findFirst()
                .map(Access::real)
                .filter(home -> !isShared(home) && !SYSTEM_HOMES.contains(home));
        for (String pattern : language.words("reads")) {
            if (!pattern.startsWith(HOME)) {
                code.addAll(matching(pattern));
            } else if (ownHome.isPresent()) {
                code.addAll(matching(ownHome.get() + "/" + pattern.substring(HOME.length())));
            }
        }
        return Access.system()
                .executing(code.stream().filter(Files::exists).map(Access::real).toList());
    }

    private static boolean isShared(Path home) {
        return home.getParent() == null
                || UserFolders.home()
                        .map(Access::real)
                        .filter(own -> own.startsWith(home) || home.equals(own.resolve(".local")))
                        .isPresent();
    }

    /** A final star stands for the rest of a name. */
    private static List<Path> matching(String pattern) throws IOException {
        if (Processes.WINDOWS) {
            // There is no sandbox to tell, and a star is no character of a path.
            return List.of();
        }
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
