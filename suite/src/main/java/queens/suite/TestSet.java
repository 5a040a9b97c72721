package queens.suite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import queens.suite.format.Layout;
import queens.suite.format.Layouts;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;

/**
 * The tests of a suite, of an online judge's package, or of any folder or zip of inputs and answers. It is never
 * empty, and lacks no answer.
 */
public final class TestSet implements Closeable {
    private final Message title;
    final Optional<SuiteSettings> settings;
    private final Optional<SuiteInfo> info;
    private final Limits limits;
    private final Layout layout;

    private TestSet(Message title, FileTree tree, Optional<SuiteInfo> around, Optional<String> pick)
            throws IOException {
        this.title = title;
        try {
            Layouts.Found found = Layouts.read(tree, pick);
            Optional<FileTree.Entry> description = found.description();
            settings = description.isPresent()
                    ? SuiteSettings.describedBy(description.get(), found.limits())
                    : around.map(SuiteSettings::of);
            info = settings.isPresent() ? settings.get().inApi() : Optional.empty();
            limits = settings.map(SuiteSettings::limits).orElse(found.limits());
            layout = found.layout();
            if (layout.tests().isEmpty()) {
                throw layout.missing(Message.of("suite.no-tests"));
            }
        } catch (IOException e) {
            tree.close();
            throw new RequestException(Message.of("support.about", title, Messages.describe(e)), e);
        }
    }

    /** Opens a folder, a zip or an FPS file. */
    public static TestSet open(Path path) throws IOException {
        return open(path, Optional.empty());
    }

    static TestSet open(Path path, Optional<String> pick) throws IOException {
        boolean folder = Files.isDirectory(path);
        FileTree tree = !folder && Names.extension(path.toString()).equals(".xml")
                ? FileTree.ofFile(path)
                : FileTree.open(path, FileTree.Links.FOLLOW);
        if (folder) {
            SuiteLock.requireFinished(path, tree);
        }
        return new TestSet(
                Messages.text(path.toString()),
                tree,
                folder && !Files.exists(path.resolve(SuiteInfo.FILE)) ? SuiteInfo.around(path) : Optional.empty(),
                pick);
    }

    /** The tests in a tree, which closing this set closes. */
    public static TestSet of(String label, FileTree tree) throws IOException {
        return of(Messages.text(label), tree);
    }

    /** The same, with a name that has words in it. */
    public static TestSet of(Message title, FileTree tree) throws IOException {
        return new TestSet(title, tree, Optional.empty(), Optional.empty());
    }

    /** What to call this set in messages and reports. */
    public Message title() {
        return title;
    }

    /** {@link #title} in English. */
    public String label() {
        return title.toString();
    }

    public List<TestCase> tests() {
        return layout.tests();
    }

    /** What the user should know, such as files that look like tests but were passed over. */
    public List<String> notes() {
        return Messages.inEnglish(layout.notes());
    }

    /** Present for a suite in our own layout, and for a package that was exported from one. */
    public Optional<SuiteInfo> info() {
        return info;
    }

    /** The limits that the set states, else the contest's. */
    public Limits limits() {
        return limits;
    }

    /** Why comparing tokens is not enough for this package, if it is not. */
    public Optional<String> specialJudging() {
        return specialJudgingMessage().map(Message::toString);
    }

    /** {@link #specialJudging} in any language. */
    public Optional<Message> specialJudgingMessage() {
        return layout.specialJudging();
    }

    public Optional<Manifest> manifest() throws IOException {
        Optional<FileTree.Entry> file = layout.file(Manifest.FILE);
        return file.isPresent()
                ? Manifest.parse(
                        file.get().content(), label() + "/" + file.get().name())
                : Optional.empty();
    }

    /** The example programs' files, by names such as {@code accepted/Main.java}. */
    public SortedMap<String, FileTree.Entry> submissions() {
        String folder = layout.root() + "submissions/";
        SortedMap<String, FileTree.Entry> files = new TreeMap<>(Names.NATURAL_ORDER);
        layout.tree().files().forEach((name, entry) -> {
            if (name.startsWith(folder)) {
                files.put(name.substring(folder.length()), entry);
            }
        });
        files.putAll(layout.examples());
        return files;
    }

    Layout layout() {
        return layout;
    }

    @Override
    public void close() throws IOException {
        for (Closeable inner : layout.opened()) {
            inner.close();
        }
        layout.tree().close();
    }
}
