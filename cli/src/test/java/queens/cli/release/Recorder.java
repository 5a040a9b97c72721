package queens.cli.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import picocli.CommandLine.Model.CommandSpec;
import queens.cli.Cli;
import queens.testing.Fixtures;
import queens.workbench.BuiltIn;

/** Fills a release's folder from the unpacked release. docs/architecture.md has the command. */
public final class Recorder {
    static final String COLUMN = "setter_note";
    static final String COMMENT = "# Agreed with the jury: do not lower the limits.";

    static final String EDITED_INPUT = "4\n7 9 9 8\n";

    private final Path installed;
    private final Release release;
    private final Path work;

    private Recorder(Path installed, Release release, Path work) {
        this.installed = installed;
        this.release = release;
        this.work = work;
    }

    public static void main(String[] arguments) throws Exception {
        Path installed = Path.of(arguments[0]).toRealPath();
        Path loaded = Path.of(BuiltIn.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        require(loaded.toRealPath().startsWith(installed), "the release's jar must come first on the class path");
        // The test helpers expect what Maven would tell them.
        System.setProperty("queens.root", "");
        Path work = Files.createTempDirectory("release");
        try {
            new Recorder(installed, new Release(Path.of(arguments[1]).toAbsolutePath()), work).recordAll();
        } finally {
            try (var files = Files.walk(work)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private void recordAll() throws IOException, InterruptedException {
        recordSuite();
        recordOwnCourse();
        write("contents/suite.zip.txt", Release.contents(release.file("suite.zip")));
        Files.createDirectories(release.file("packages"));
        CommandSpec export = Cli.grammar().subcommands().get("export").getCommandSpec();
        for (String format : export.findOption("--format").completionCandidates()) {
            String name = format + (format.equals("fps") ? ".xml" : ".zip");
            Path file = release.file("packages/" + name);
            queens(0, "export", "suite", "--format", format, "--out", file);
            write("contents/" + name + ".txt", Release.contents(file));
        }
        checkLanguages();
        Pins pins = new Pins(release, work.resolve("pins"));
        for (String name : pins.names()) {
            write("pins/" + name, pins.observe(name));
        }
    }

    /** A setter's day. Paths are relative, so that none of this machine's gets into a file. */
    private void recordSuite() throws IOException, InterruptedException {
        Fixtures.write(work, "old/1.in", "5\n1 1 1 1 1\n1 1 0 1 1\n1 1 1 1 1\n1 1 1 1 1\n0 1 1 1 1\n");
        Fixtures.write(work, "old/1.ans", "12\n", "sly.c", Programs.SLY);
        queens(0, "generate", "--out", "suite", "--seed", 7, "--max-n", 6, "--count", 10, "--include", "old");
        queens(1, "hack", "sly.c", "--add-to", "suite");
        Path suite = work.resolve("suite");
        Fixtures.write(suite, "secret/04-open.in", "5\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 0 1 1 1\n1 1 1 1 1\n");
        Fixtures.write(suite, "submissions/accepted/right.c", Programs.RIGHT);
        Fixtures.write(suite, "submissions/wrong_answer/sly.c", Programs.SLY);
        // Limits that are not the defaults, or a reader that lost them would go unnoticed.
        String properties = Files.readString(suite.resolve("suite.properties"))
                .replace("time_limit_seconds=1\n", "time_limit_seconds=2\n")
                .replace("memory_limit_mib=512", "memory_limit_mib=256");
        Fixtures.write(suite, "suite.properties", COMMENT + "\n" + properties);
        queens(0, "regenerate", "suite");
        String manifest = Files.readAllLines(suite.resolve("manifest.csv")).stream()
                .map(row ->
                        row + "," + (row.startsWith("test,") ? COLUMN : "once " + row.substring(0, row.indexOf(','))))
                .collect(Collectors.joining("\n", "", "\n"));
        Fixtures.write(suite, "manifest.csv", manifest);
        // The release has the last word, so that every file is as it writes it.
        queens(0, "generate", "--out", "suite", "--force");
        pack(suite, release.file("suite.zip"));
    }

    private void recordOwnCourse() throws IOException, InterruptedException {
        OwnCourse.writeSources(work);
        String programs = "--generator gen.c --solution sol.c --validator valid.c --checker check.c --wrong short.c";
        queens(0, (Object[]) ("generate --out own --subtasks 2:30,5:70 --count 8 " + programs).split(" ", -1));
        Fixtures.write(work, "own/secret/group2/08-generated.in", EDITED_INPUT);
        queens(0, "regenerate", "own");
        Files.createDirectories(release.file("own"));
        pack(work.resolve("own"), release.file(OwnCourse.SUITE));

        OwnCourse.writeClass(work);
        queens(0, "grade", "class", "--roster", "roster.csv", "--tests", "own", "--overrides", "overrides.csv");
        String started = Files.readString(work.resolve("overrides.csv"));
        Fixtures.write(release.folder(), OwnCourse.OVERRIDES, started + OwnCourse.DECISIONS);
        write(OwnCourse.MARKS, OwnCourse.marks(release, work.resolve("marks")));
    }

    private static void pack(Path suite, Path archive) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(archive), UTF_8)) {
            for (var file : Fixtures.snapshot(suite).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue().getBytes(ISO_8859_1));
            }
        }
    }

    /** A person writes this file, so the release can only vouch for it. */
    private void checkLanguages() throws IOException, InterruptedException {
        Path file = release.file("languages.properties");
        String text = Files.readString(file);
        String document = Files.readString(installed.resolve("docs/languages.md"));
        document.substring(document.indexOf("| Key |"))
                .lines()
                .filter(row -> row.startsWith("| `"))
                .flatMap(row -> Pattern.compile("`(\\w+)`")
                        .matcher(row.substring(0, row.indexOf('|', 1)))
                        .results())
                .forEach(
                        key -> require(text.contains("course." + key.group(1) + " ="), file + " lacks " + key.group()));
        queens(0, "check", Programs.inCourseLanguage(work.resolve("course")), "--tests", "suite", "--languages", file);
    }

    private void queens(int status, Object... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(Stream.of(installed.resolve("bin/queens")), Stream.of(arguments))
                .map(Object::toString)
                .toList();
        Process process =
                new ProcessBuilder(command).directory(work.toFile()).inheritIO().start();
        require(process.waitFor() == status, command + " should exit with " + status);
    }

    private void write(String name, List<String> lines) throws IOException {
        Fixtures.write(release.folder(), name, String.join("\n", lines) + "\n");
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalStateException(message);
        }
    }
}
