package queens.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** For a checkout's queens.cmd, which cannot compare file times itself: exits with 1 if a source is newer than the jar. */
final class Freshness {
    private Freshness() {}

    /** The arguments are the checkout and the jar. */
    public static void main(String[] arguments) throws IOException {
        File root = new File(arguments[0]);
        long built = new File(arguments[1]).lastModified();
        List<File> sources = new ArrayList<>(List.of(new File(root, "pom.xml"), new File(root, "testdata")));
        for (File module : requireNonNull(root.listFiles())) {
            sources.addAll(List.of(new File(module, "pom.xml"), new File(module, "src/main")));
        }
        for (File source : sources.stream().filter(File::exists).toList()) {
            try (Stream<Path> files = Files.walk(source.toPath())) {
                if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
                    System.exit(1);
                }
            }
        }
    }
}
