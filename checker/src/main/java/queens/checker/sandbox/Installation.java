package queens.checker.sandbox;

import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where queens itself lies. Its jar holds the built-in answers and a solver, so no program may read it. */
final class Installation {
    /** A checkout's jar is cli/target/queens.jar. */
    private static final int LEVELS_ABOVE_JAR = 3;

    private static final List<Path> FILES = find();

    private Installation() {}

    /**
     * What to grant in place of a path. Landlock cannot take a file back out of a folder that it allows, so a folder
     * that holds the installation gives way to everything else in it.
     */
    static Stream<Path> around(Path allowed) {
        if (FILES.stream().noneMatch(own -> own.startsWith(allowed) && !own.equals(allowed))) {
            return Stream.of(allowed);
        }
        // A link is allowed or not by where it leads.
        return Stream.ofNullable(allowed.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(child -> !Files.isSymbolicLink(child) && !FILES.contains(child))
                .flatMap(Installation::around);
    }

    /** The jar, the test data that came with it, and all of a checkout. */
    private static List<Path> find() {
        CodeSource code = Installation.class.getProtectionDomain().getCodeSource();
        if (code == null || !code.getLocation().getProtocol().equals("file")) {
            return List.of();
        }
        Path jar = Access.real(Path.of(URI.create(code.getLocation().toString().replace(" ", "%20"))));
        List<Path> files = new ArrayList<>(List.of(jar));
        Path folder = jar.getParent();
        for (int up = 0; up < LEVELS_ABOVE_JAR && folder != null; up++, folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("testdata"))) {
                files.add(folder.resolve("testdata"));
                if (Files.exists(folder.resolve("pom.xml"))) {
                    files.add(folder);
                }
                break;
            }
        }
        return files;
    }
}
