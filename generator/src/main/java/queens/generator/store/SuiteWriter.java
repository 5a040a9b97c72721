package queens.generator.store;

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
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.generator.Family;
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

/** Writes a suite of any problem, in bytes. Nothing in the folder changes before {@link #commit}. */
public final class SuiteWriter implements Closeable {
    /** The manifest's family for a test that the next forced run may replace. */
    public static final String GENERATED = "generated";

    private static final Pattern NUMBERED = Pattern.compile("^(?:sample|secret)/(?:group\\d++/)?(\\d{1,6})-");

    private final Path folder;
    private final Manifest manifest;
    private final FileBatch batch;
    /** Each test's input file, by the test's name. */
    private final Map<String, Content> present = new TreeMap<>();

    private final Set<String> annotated;
    private final Set<String> dropped = new HashSet<>();
    private final BitSet numbers = new BitSet();

    /**
     * A test to write. All its words are English, as everything in a suite is.
     *
     * @param place its folder, such as {@code secret/}
     */
    public record NewTest(
            String place, String family, String seed, int size, Content input, Content answer, String purpose) {}

    public SuiteWriter(Path folder, FolderLock lock) throws IOException {
        this.folder = folder;
        this.manifest = SuiteFolder.ownManifest(folder);
        try (FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW)) {
            annotated = GeneratedFiles.annotatedIn(tree);
            for (FileTree.Entry file : tree.files().values()) {
                if (file.name().matches("(?s)(sample|secret)/.*\\.in")) {
                    present.put(Names.withoutExtension(file.name()), file.content());
                }
            }
        }
        this.batch = new FileBatch(lock);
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

    /** Brings a test's row up to date, and says whether that changed it. A generated test that was edited becomes the setter's. */
    public static boolean record(Manifest manifest, String test, byte[] input, byte[] answer) {
        String digest = DigestUtils.sha256Hex(input);
        if (isGenerated(manifest.family(test)) && !manifest.inputSha256(test).equals(digest)) {
            manifest.describe(test, SuiteFolder.EDITED, "", "changed after it was generated");
        }
        return manifest.record(test, digest, Map.of("answer", GeneratedFiles.shown(answer)));
    }

    /** Drops the tests that were generated, and have not been edited since. */
    public void dropGenerated() throws IOException {
        for (String test : manifest.tests()) {
            Content input = present.get(test);
            if (!isGenerated(manifest.family(test))) {
                continue;
            }
            if (input != null
                    && (annotated.contains(test)
                            || !DigestUtils.sha256Hex(input.read()).equals(manifest.inputSha256(test)))) {
                manifest.describe(test, SuiteFolder.EDITED, "", "changed after it was generated");
            } else {
                if (present.remove(test) != null) {
                    dropped.add(test);
                    GeneratedFiles.release(folder, test, manifest, batch);
                }
                manifest.remove(test);
            }
        }
    }

    /** The inputs that the suite has, by their tests' names. */
    public Map<String, Content> inputs() {
        return Map.copyOf(present);
    }

    /** Keeps a test that the suite has already from being replaced. */
    public void keep(String test, String family, String purpose) {
        if (isGenerated(manifest.family(test)) && !test.startsWith("sample/")) {
            manifest.describe(test, family, "", purpose);
        }
    }

    /** Adds a test under the lowest free number, and returns its name. */
    public String add(NewTest test, int digits) throws IOException {
        if (numbers.isEmpty()) {
            numbers.set(0);
            present.keySet().stream()
                    .map(NUMBERED::matcher)
                    .filter(Matcher::lookingAt)
                    .forEach(name -> numbers.set(Integer.parseInt(name.group(1))));
        }
        int number = numbers.nextClearBit(0);
        numbers.set(number);
        String name = String.format(Locale.ROOT, "%s%0" + digits + "d-%s", test.place(), number, test.family());
        byte[] input = test.input().read();
        byte[] answer = test.answer().read();
        batch.add(folder.resolve(name + ".in"), input);
        batch.add(folder.resolve(name + ".ans"), answer);
        manifest.describe(name, test.family(), test.seed(), test.purpose());
        manifest.record(
                name,
                DigestUtils.sha256Hex(input),
                Map.of("n", test.size() > 0 ? "" + test.size() : "", "answer", GeneratedFiles.shown(answer)));
        present.put(name, test.input());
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

    public void describe(SuiteInfo settings) throws IOException {
        Path file = folder.resolve(SuiteInfo.FILE);
        batch.add(
                file,
                SuiteFolder.withOwnLines(file, settings.text(), SuiteInfo.PART_KEYS),
                FileBatch.Earlier.DISPENSABLE);
    }

    /** Says which files were kept, if any. */
    public List<Message> commit() throws IOException {
        manifest.addTo(batch, folder);
        for (String test : dropped) {
            if (!present.containsKey(test)) {
                batch.delete(folder.resolve(test + ".in"));
                batch.delete(folder.resolve(test + ".ans"));
            }
        }
        return batch.commit();
    }

    @Override
    public void close() throws IOException {
        batch.close();
    }

    /** A board family's tests are the generator's too, in a suite that gains subtasks. */
    private static boolean isGenerated(String family) {
        return family.equals(GENERATED) || Family.byId(family).isPresent();
    }
}
