package queens.suite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The tests of a suite, or of any folder or zip of inputs and answers. It is never empty, and lacks no answer. */
public final class TestSet implements Closeable {
    private final String label;
    private final FileTree tree;
    private final String root;
    private final List<TestCase> tests = new ArrayList<>();
    private final List<String> notes;
    private final Optional<SuiteInfo> info;

    private TestSet(String label, FileTree tree, Optional<SuiteInfo> around) throws IOException {
        this.label = label;
        this.tree = tree;
        List<FileTree.Entry> infos = tree.files().values().stream()
                .filter(entry -> Names.fileName(entry.name()).equals(SuiteInfo.FILE))
                .toList();
        if (infos.size() > 1) {
            throw new RequestException(label + " holds several suites; name one, such as "
                    + Names.folder(infos.get(0).name()));
        }
        root = infos.isEmpty() ? "" : Names.folder(infos.get(0).name());
        info = infos.isEmpty()
                ? around
                : Optional.of(SuiteInfo.parse(
                        infos.get(0).content(), label + "/" + infos.get(0).name()));
        TestFiles files = TestFiles.in(tree);
        notes = files.notes();
        for (TestFiles.Pair pair : files.pairs()) {
            FileTree.Entry answer = pair.answer()
                    .orElseThrow(() ->
                            new RequestException(label + ": " + pair.input().name() + " has no answer; expected "
                                    + pair.answerName() + " (`queens regenerate` writes missing answers)"));
            String name = pair.name().startsWith(root) ? pair.name().substring(root.length()) : pair.name();
            boolean sample = Names.parts(name).stream().anyMatch(part -> part.startsWith("sample"));
            tests.add(new TestCase(name, sample, pair.input().content(), answer.content()));
        }
        if (tests.isEmpty()) {
            throw new RequestException(label
                    + " has no tests: expected files such as 1.in with 1.ans or 1.out, or input1.txt with output1.txt");
        }
    }

    public static TestSet open(Path path) throws IOException {
        FileTree tree = FileTree.open(path, FileTree.Links.FOLLOW);
        try {
            return new TestSet(
                    path.toString(), tree, Files.isDirectory(path) ? SuiteInfo.around(path) : Optional.empty());
        } catch (IOException | RuntimeException e) {
            tree.close();
            throw e;
        }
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
        return Collections.unmodifiableList(tests);
    }

    /** Files that look like tests but were passed over. */
    public List<String> notes() {
        return notes;
    }

    /** Present for a suite in our own layout. */
    public Optional<SuiteInfo> info() {
        return info;
    }

    /** The limits that the set states, else the contest's. */
    public Limits limits() {
        return info.map(SuiteInfo::limits).orElse(Limits.DEFAULT);
    }

    public Optional<Manifest> manifest() throws IOException {
        Optional<FileTree.Entry> file = tree.find(root + Manifest.FILE);
        return file.isPresent()
                ? Manifest.parse(file.get().content(), label + "/" + file.get().name())
                : Optional.empty();
    }

    /** The files under {@code submissions/}, by their names below it, such as {@code accepted/Main.java}. */
    public SortedMap<String, FileTree.Entry> submissions() {
        String folder = root + "submissions/";
        SortedMap<String, FileTree.Entry> files = new TreeMap<>(Names.NATURAL_ORDER);
        tree.files().forEach((name, entry) -> {
            if (name.startsWith(folder)) {
                files.put(name.substring(folder.length()), entry);
            }
        });
        return files;
    }

    @Override
    public void close() throws IOException {
        tree.close();
    }
}
