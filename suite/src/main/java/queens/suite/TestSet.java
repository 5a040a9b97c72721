package queens.suite;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import queens.suite.format.Layout;
import queens.suite.format.Layouts;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.StatementFile;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;

/**
 * The tests of a suite, of an online judge's package, or of any folder or zip of inputs and answers. It is never
 * empty, and lacks no answer.
 */
public final class TestSet implements Closeable {
    private final Message title;

    private final Optional<SuiteInfo> info;
    private Limits limits;
    private Optional<TimeRule> timeRule;
    private final Optional<Allowance> allowance;
    private final Layout layout;
    private final ProblemParts parts;

    private TestSet(
            Message title, FileTree tree, Optional<SuiteInfo> around, Optional<String> pick, boolean needsAnswers)
            throws IOException {
        this.title = title;
        try {
            Layouts.Found found = Layouts.read(tree, pick);
            Optional<FileTree.Entry> description = found.description();
            info = description.isPresent()
                    ? SuiteInfo.describedBy(
                            description.get().content(), description.get().name(), found.limits())
                    : around;
            limits = info.map(SuiteInfo::limits).orElse(found.limits());
            allowance = found.allowance();
            layout = found.layout();
            timeRule = layout.stated().timeRule();
            parts = layout.parts().build();
            if (needsAnswers) {
                layout.requireAnswers();
            }
            if (layout.tests().isEmpty()) {
                throw layout.missing(Message.of("suite.no-tests"));
            }
        } catch (IOException e) {
            tree.close();
            throw new RequestException(Message.of("support.about", title, Messages.describe(e)), e);
        }
    }

    private TestSet(Message title, TestFile file, Optional<SuiteInfo> around) {
        this.title = title;
        info = around;
        limits = info.map(SuiteInfo::limits).orElse(Limits.DEFAULT);
        allowance = Optional.empty();
        timeRule = Optional.empty();
        layout = new Layout(FileTree.of(Map.of()), "");
        file.tests().forEach(layout::add);
        file.notes().forEach(layout::note);
        parts = layout.parts().build();
    }

    /** Opens a folder, a zip, an FPS file or a {@link TestFile}. */
    public static TestSet open(Path path) throws IOException {
        return open(path, Optional.empty());
    }

    /** {@code pick} is the number or title of one problem, for a file that holds several. */
    public static TestSet open(Path path, Optional<String> pick) throws IOException {
        return open(path, pick, true);
    }

    /** For tests that an interactor will judge, a missing answer file counts as an empty one. */
    public static TestSet open(Path path, Optional<String> pick, boolean needsAnswers) throws IOException {
        Optional<TestFile> file = TestFile.at(path);
        if (file.isPresent()) {
            if (file.get().lone() && needsAnswers) {
                throw new RequestException(Message.of("samples.lone-input", path));
            }
            if (!pick.orElse("1").equals("1")) {
                throw new RequestException(Message.of("support.about", path, Message.of("package.nothing-to-pick")));
            }
            boolean paired = TestFile.answersBeside(path).stream().anyMatch(Files::isRegularFile);
            return new TestSet(
                    Messages.text(path.toString()),
                    file.get(),
                    paired
                            ? suiteAround(
                                    path.toAbsolutePath().resolveSibling(".").normalize())
                            : Optional.empty());
        }
        boolean folder = Files.isDirectory(path);
        FileTree tree = !folder && Names.extension(path.toString()).equals(".xml")
                ? FileTree.ofFile(path)
                : FileTree.open(path, FileTree.Links.FOLLOW);
        if (folder) {
            SuiteLock.requireFinished(path, tree);
        }
        Optional<SuiteInfo> around =
                folder && !Files.exists(path.resolve(SuiteInfo.FILE)) ? suiteAround(path) : Optional.empty();
        return new TestSet(Messages.text(path.toString()), tree, around, pick, needsAnswers);
    }

    private static Optional<SuiteInfo> suiteAround(Path folder) throws IOException {
        Optional<SuiteInfo> around = SuiteInfo.around(folder);
        // A part of a suite lacks the suite's checker and subtasks.
        if (around.filter(suite -> !suite.parts().isEmpty()).isPresent()) {
            throw new RequestException(Message.of(
                    "suite.needs-whole-suite",
                    SuiteInfo.folderAround(folder).orElse(folder).resolve(SuiteInfo.FILE)));
        }
        return around;
    }

    /** The tests in a tree, which closing this set closes. */
    public static TestSet of(Message title, FileTree tree) throws IOException {
        return new TestSet(title, tree, Optional.empty(), Optional.empty(), true);
    }

    /** What to call this set in messages and reports. */
    public Message title() {
        return title;
    }

    /** The last part of the set's path, which tells nothing of the folders above it. */
    public String shortName() {
        String name = new File(title.toString())
                .getAbsoluteFile()
                .toPath()
                .normalize()
                .toFile()
                .getName();
        return name.replaceFirst("(?i)\\.(zip|7z|rar|xml|txt|md)$", "");
    }

    public List<TestCase> tests() {
        boolean needsChecker = specialJudging().isPresent();
        return layout.tests().stream()
                .map(test -> new TestCase(test.name(), test.sample(), test.input(), test.answer(), needsChecker))
                .toList();
    }

    /** Its checker, subtasks, statement and programs. */
    public ProblemParts parts() {
        return parts;
    }

    /** Why queens cannot judge this package at all, such as an interactor. */
    public Optional<Message> refusal() {
        return layout.refusal();
    }

    public void requireJudgeable() throws RequestException {
        if (refusal().isPresent()) {
            throw new RequestException(
                    Message.of("suite.cannot-judge", title, refusal().get()));
        }
    }

    /** Gives a test that has a recipe the files that were made for it. */
    public void supply(TestCase made) {
        layout.replace(made);
    }

    /** The files in the folder of a LaTeX statement that it names, such as its pictures, by their names in that folder. */
    public List<FileTree.Entry> statementAttachments() throws IOException {
        List<FileTree.Entry> attachments = new ArrayList<>();
        Collection<FileTree.Entry> files = layout.tree().files().values();
        for (StatementFile statement : parts.statements()) {
            Optional<FileTree.Entry> source = files.stream()
                    .filter(file -> file.content().equals(layout.origins().originalOf(statement.content())))
                    .findFirst();
            if (statement.format() == StatementFile.Format.LATEX && source.isPresent()) {
                String folder = Names.folder(source.get().name());
                String text = statement.content().text();
                for (FileTree.Entry file : files) {
                    String name = file.name().startsWith(folder) ? file.name().substring(folder.length()) : "";
                    if (!name.isEmpty()
                            && !name.startsWith("problem.")
                            && (text.contains(name + "}") || text.contains("{" + Names.withoutExtension(name) + "}"))) {
                        attachments.add(file.named(name));
                    }
                }
            }
        }
        return attachments;
    }

    /** What the user should know, such as files that look like tests but were passed over. */
    public List<Message> notes() {
        return timeRule.isEmpty()
                ? layout.notes()
                : Lists.concat(List.of(Message.of("package.no-time-limit", limits.seconds())), layout.notes());
    }

    /** Present for a suite in our own layout, and for a package that was exported from one. */
    public Optional<SuiteInfo> info() {
        return info;
    }

    /** The limits that the set states, else the contest's. */
    public Limits limits() {
        return limits;
    }

    /** Present while the time limit is only queens' default, since the package leaves it to be derived. */
    public Optional<TimeRule> timeRule() {
        return timeRule;
    }

    /** Gives such a package its time limit. {@code how} is for the user, who may not know where it came from. */
    public void supplyTime(Duration time, Optional<Message> how) {
        limits = limits.withTime(time);
        timeRule = Optional.empty();
        how.ifPresent(layout::note);
    }

    /** What its own judge gives each language. Empty for a suite and for bare tests, which queens judges. */
    public Optional<Allowance> allowance() {
        return allowance;
    }

    /** Why comparing tokens is not enough for this package, if it is not. */
    public Optional<Message> specialJudging() {
        return layout.specialJudging();
    }

    public Optional<Manifest> manifest() throws IOException {
        Optional<FileTree.Entry> file = layout.file(Manifest.FILE);
        return file.isPresent()
                ? Manifest.parse(file.get().content(), title + "/" + file.get().name())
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
