package queens.generator.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.generator.ExistingSuite.StoredTest;
import queens.generator.Family;
import queens.generator.NewTest;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;
import queens.support.files.LargeBytes;
import queens.support.files.Names;
import queens.support.text.SavedText;

/** Changes the tests and settings of any suite. Nothing in the folder changes before {@link #commit}. */
public final class SuiteWriter implements Closeable {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(?:sample|secret)/(?:group\\d++/)?(\\d{1,6})-.*");

    private final Path folder;
    private final Manifest manifest;
    private final FileBatch batch;
    private Optional<SuiteInfo> settings;

    /** The tests that have an input. */
    private final Set<String> tests = new TreeSet<>(Names.NATURAL_ORDER);

    /** Those, and the ones that have only an answer. No new test takes one of their numbers. */
    private final Set<String> names = new HashSet<>();

    private final Set<String> annotated;
    private final Set<String> dropped = new HashSet<>();
    private final BitSet numbers = new BitSet();

    public SuiteWriter(Path folder, FolderLock lock) throws IOException {
        this.folder = folder;
        settings = SuiteInfo.in(folder);
        Optional<Manifest> ours = Manifest.in(folder);
        if (ours.isEmpty() && Files.exists(folder.resolve(Manifest.FILE))) {
            throw new RequestException(Message.of("generator.foreign-manifest", folder.resolve(Manifest.FILE)));
        }
        manifest = ours.orElseGet(Manifest::new);
        try (FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW)) {
            annotated = GeneratedFiles.annotatedIn(tree);
            for (String file : tree.files().keySet()) {
                if (file.matches("(?s)(sample|secret)/.*\\.(in|ans)")) {
                    names.add(Names.withoutExtension(file));
                    if (file.endsWith(".in")) {
                        tests.add(Names.withoutExtension(file));
                    }
                }
            }
        }
        batch = new FileBatch(lock);
    }

    /** Refuses a folder that has files. The empty folders and staged files that a killed run leaves are no one's work. */
    public static void requireEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.walk(folder.toRealPath())) {
            if (entries.allMatch(
                    entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) || FolderLock.isTransient(entry))) {
                return;
            }
        } catch (UncheckedIOException unreadable) {
            // What cannot be read is still there.
        }
        throw new RequestException(Message.of("generator.not-empty", folder));
    }

    public Optional<SuiteInfo> settings() {
        return settings;
    }

    /** The tests that the suite would have after a commit. */
    public List<StoredTest> tests() {
        return tests.stream()
                .map(test -> new StoredTest(test, manifest.family(test), folder.resolve(test + ".in")))
                .toList();
    }

    /** Drops the tests that were generated, and that the setter has not renamed, edited or annotated since. */
    public void dropGenerated() throws IOException {
        ManifestRows rows = new ManifestRows(manifest, settings);
        for (String test : manifest.tests()) {
            if (!NewTest.isGenerated(manifest.family(test))
                    || !NUMBERED.matcher(test).matches()) {
                continue;
            }
            // Only names that the folder really has are touched: a manifest may say anything.
            if (tests.contains(test)
                    && (annotated.contains(test)
                            || rows.isEdit(test, Files.readAllBytes(folder.resolve(test + ".in"))))) {
                rows.markEdited(test);
            } else {
                tests.remove(test);
                if (names.remove(test)) {
                    dropped.add(test);
                    GeneratedFiles.release(folder, test, manifest, batch);
                }
                manifest.remove(test);
            }
        }
    }

    /** Keeps a generated test from being replaced, and says whether it had to: every suite has the samples and the open boards. */
    public boolean keepAs(String test, NewTest same) {
        String family = manifest.family(test);
        boolean atRisk =
                NewTest.isGenerated(family) && !family.equals(Family.OPEN.id()) && !test.startsWith(NewTest.SAMPLE);
        if (atRisk) {
            manifest.describe(test, same.family(), "", same.purpose());
        }
        return atRisk;
    }

    /** Adds a test under the lowest free number, padded to the length of {@code numberedUpTo}, and returns its name. */
    public String add(NewTest test, int numberedUpTo) throws IOException {
        if (numbers.isEmpty()) {
            names.stream()
                    .map(NUMBERED::matcher)
                    .filter(Matcher::matches)
                    .forEach(name -> numbers.set(Integer.parseInt(name.group(1))));
        }
        int number = numbers.nextClearBit(1);
        numbers.set(number);
        int digits = Math.max(2, Integer.toString(numberedUpTo).length());
        String name = String.format(Locale.ROOT, "%s%0" + digits + "d-%s", test.place(), number, test.family());
        byte[] input = test.input().read();
        byte[] answer = test.answer().read();
        batch.add(folder.resolve(name + ".in"), input);
        batch.add(folder.resolve(name + ".ans"), answer);
        manifest.describe(name, test.family(), test.seed(), test.purpose());
        new ManifestRows(manifest, settings)
                .record(name, input, answer, Map.of("n", test.size() > 0 ? "" + test.size() : ""));
        tests.add(name);
        dropped.remove(name);
        return name;
    }

    /** Adds a program or a statement. A different file of that name may be the setter's edit, so it is kept as NAME.bak. */
    public void addFile(String name, Content content) throws IOException {
        Path file = folder.resolve(name);
        byte[] bytes = content.read();
        if (!Files.isRegularFile(file) || !LargeBytes.holds(file, bytes)) {
            batch.add(file, bytes, FileBatch.Earlier.PRECIOUS);
        }
    }

    /** Replaces the settings. A setter's comments and own keys stay; the names of a later format's keys are theirs too. */
    public void describe(SuiteInfo fresh) throws IOException {
        Path file = folder.resolve(SuiteInfo.FILE);
        String ours = Stream.concat(
                        fresh.text().lines().map(line -> line.substring(0, line.indexOf('='))),
                        Stream.concat(
                                fresh.partKeys().stream(),
                                settings.stream().flatMap(old -> old.parts().keySet().stream())))
                .collect(Collectors.joining("|"));
        String theirs = (Files.exists(file) ? SavedText.decodeLines(Files.readAllBytes(file)) : "")
                .lines()
                .filter(line -> !line.matches("\\s*(" + ours + ")[\\s=:].*"))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        batch.add(file, (theirs + fresh.text()).getBytes(UTF_8), FileBatch.Earlier.DISPENSABLE);
        settings = Optional.of(fresh);
    }

    /** Says which files were kept, if any. */
    public List<Message> commit() throws IOException {
        manifest.addTo(batch, folder);
        for (String test : dropped) {
            batch.delete(folder.resolve(test + ".in"));
            batch.delete(folder.resolve(test + ".ans"));
        }
        return batch.commit();
    }

    @Override
    public void close() throws IOException {
        batch.close();
    }
}
