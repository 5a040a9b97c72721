package queens.suite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import queens.support.files.Names;

/**
 * The tests of a suite, of an online judge's package, or of any folder or zip of inputs and answers. It is never
 * empty, and lacks no answer.
 */
public final class TestSet implements Closeable {
    private final String label;
    private final Layouts.Found found;
    private final Layout layout;

    private TestSet(String label, FileTree tree, Optional<SuiteInfo> around) throws IOException {
        this.label = label;
        try {
            found = Layouts.read(tree, around);
            layout = found.layout();
            if (layout.tests.isEmpty()) {
                throw layout.missing(
                        "it has no tests; expected files such as 1.in with 1.ans or 1.out, or input1.txt with output1.txt");
            }
        } catch (IOException e) {
            tree.close();
            throw new RequestException(label + ": " + RequestException.describe(e), e);
        }
    }

    /** Opens a folder, a zip or an FPS file. */
    public static TestSet open(Path path) throws IOException {
        boolean folder = Files.isDirectory(path);
        FileTree tree = !folder && Names.extension(path.toString()).equals(".xml")
                ? FileTree.ofFile(path)
                : FileTree.open(path, FileTree.Links.FOLLOW);
        if (folder) {
            SuiteLock.requireFinished(path, tree);
        }
        return new TestSet(path.toString(), tree, folder ? SuiteInfo.around(path) : Optional.empty());
    }

    /** The tests in a tree, which closing this set closes. */
    public static TestSet of(String label, FileTree tree) throws IOException {
        return new TestSet(label, tree, Optional.empty());
    }

    /** What to call this set in messages and reports. */
    public String label() {
        return label;
    }

    public List<TestCase> tests() {
        return Collections.unmodifiableList(layout.tests);
    }

    /** What the user should know, such as files that look like tests but were passed over. */
    public List<String> notes() {
        return Collections.unmodifiableList(layout.notes);
    }

    /** Present for a suite in our own layout, and for a package that was exported from one. */
    public Optional<SuiteInfo> info() {
        return found.info();
    }

    /** The limits that the set states, else the contest's. */
    public Limits limits() {
        return found.limits();
    }

    /** Why comparing tokens is not enough for this package, if it is not. */
    public Optional<String> specialJudging() {
        return layout.specialJudging;
    }

    public Optional<Manifest> manifest() throws IOException {
        Optional<FileTree.Entry> file = layout.file(Manifest.FILE);
        return file.isPresent()
                ? Manifest.parse(file.get().content(), label + "/" + file.get().name())
                : Optional.empty();
    }

    /** The example programs' files, by names such as {@code accepted/Main.java}. Hydro's, in std/, are all accepted. */
    public SortedMap<String, FileTree.Entry> submissions() {
        String folder = layout.root + "submissions/";
        SortedMap<String, FileTree.Entry> files = new TreeMap<>(Names.NATURAL_ORDER);
        layout.tree.files().forEach((name, entry) -> {
            if (name.startsWith(folder)) {
                files.put(name.substring(folder.length()), entry);
            } else if (layout.root.endsWith("testdata/")
                    && Names.folder(name).equals(layout.root.replaceFirst("testdata/$", "std/"))) {
                files.put("accepted/" + Names.fileName(name), entry);
            }
        });
        return files;
    }

    Layout layout() {
        return layout;
    }

    @Override
    public void close() throws IOException {
        for (Closeable inner : layout.opened) {
            inner.close();
        }
        layout.tree.close();
    }
}
