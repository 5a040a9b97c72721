package queens.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queens.testing.Fixtures;
import queens.testing.Needs;

/**
 * Runs commands as a user with a new home and no privileges. Root passes every check of permissions, so under root this
 * is the account "nobody". It may be unable to enter the checkout, and gets a copy of what it needs.
 */
final class OrdinaryUser {
    private static final boolean TESTS_RUN_AS_ROOT =
            System.getProperty("user.name").equals("root");
    private static final int NOBODY = 65534;

    final Path home;
    /** Has the launchers, the test data and a jar that needs no building. */
    final Path checkout;

    OrdinaryUser(Path home) throws Exception {
        this.home = home;
        this.checkout = home.resolve("checkout");
        for (String part :
                List.of("queens", "pom.xml", "cli/pom.xml", "cli/src/dist", "testdata", "cli/target/queens.jar")) {
            copy(Fixtures.ROOT.resolve(part));
        }
        Files.createDirectories(checkout.resolve("cli/src/main"));
        Files.setLastModifiedTime(jar(), Files.getLastModifiedTime(checkout.resolve("cli/src/main")));
        if (TESTS_RUN_AS_ROOT) {
            Needs.that(run(home, "test", "-x", Shell.java()).status() == 0, "a JDK that every user may run");
        }
    }

    private void copy(Path part) throws IOException {
        try (var files = Files.walk(part)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = checkout.resolve(Fixtures.ROOT.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    Path queens() {
        return checkout.resolve("queens");
    }

    Path jar() {
        return checkout.resolve("cli/target/queens.jar");
    }

    /** The folder and all that is in it become the user's. */
    ProcessBuilder builder(Path folder, Object... command) throws IOException {
        var words = new ArrayList<Object>();
        if (TESTS_RUN_AS_ROOT) {
            give(home);
            give(folder);
            words.addAll(List.of(Needs.program("setpriv"), "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
        }
        words.addAll(List.of(command));
        var builder = Shell.builder(folder, words.toArray());
        if (File.separatorChar == '/') {
            builder.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
            builder.environment().put("HOME", home.toString());
        }
        return builder;
    }

    Cli run(Path folder, Object... command) throws Exception {
        return Shell.run(builder(folder, command));
    }

    /** The jar with no launcher around it. */
    Cli runJar(Path folder, Object... arguments) throws Exception {
        return run(
                folder,
                Stream.concat(Stream.of(Shell.java(), "-jar", jar()), Stream.of(arguments))
                        .toArray());
    }

    private static void give(Path path) throws IOException {
        Files.setAttribute(path, "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (var children = Files.list(path)) {
                for (Path child : children.toList()) {
                    give(child);
                }
            }
        }
    }
}
