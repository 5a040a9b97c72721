package queens.cli.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.testing.Fixtures;

/** The folder that {@link Recorder} filled for one release. */
record Release(Path folder) {
    static List<Release> all() throws IOException {
        try (var folders = Files.list(Fixtures.ROOT.resolve("cli/src/test/resources"))) {
            return folders.filter(folder -> folder.getFileName().toString().startsWith("release-"))
                    .sorted()
                    .map(Release::new)
                    .toList();
        }
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    List<String> lines(String name) throws IOException {
        return Files.readAllLines(file(name));
    }

    List<String> namesIn(String subfolder) throws IOException {
        try (var files = Files.list(file(subfolder))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    Path unpackSuite(Path target) throws IOException {
        return unpack(file("suite.zip"), target);
    }

    static Path unpack(Path archive, Path target) throws IOException {
        try (var zip = new ZipInputStream(Files.newInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    Fixtures.write(target, entry.getName(), zip.readAllBytes());
                }
            }
        }
        return target;
    }

    /** All that opening a suite or a package yields, a fact on each line. */
    static List<String> contents(Path path) throws IOException {
        List<String> lines = new ArrayList<>();
        try (TestSet set = TestSet.open(path)) {
            lines.add("limits " + set.limits().time().toMillis() + " ms "
                    + set.limits().memoryMib() + " MiB");
            set.info()
                    .ifPresent(
                            info -> lines.add("problem " + info.problem().orElse("custom") + " max_n " + info.bound()));
            for (TestCase test : set.tests()) {
                lines.add("test " + test.name() + (test.sample() ? " sample " : " secret ")
                        + sha256(test.input().read()) + " "
                        + sha256(test.answer().read()));
            }
            for (var example : set.submissions().entrySet()) {
                lines.add("example " + example.getKey() + " "
                        + sha256(example.getValue().content().read()));
            }
        }
        return lines;
    }

    static String sha256(byte[] bytes) {
        return DigestUtils.sha256Hex(bytes);
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
