package queens.suite.format;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.files.Names;

/** What a reader finds out about a tree of tests. It starts empty, and the reader fills it in. */
public final class Layout {
    static final Message CHECKER = Message.of("package.checker");
    static final Message INTERACTOR = Message.of("package.interactor");

    private final FileTree tree;
    private final String root;
    private final List<TestCase> tests = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private final List<FileTree> opened = new ArrayList<>();
    private Optional<Message> specialJudging = Optional.empty();

    private final Set<String> listedNames = new HashSet<>();
    private final Set<Duration> times = new TreeSet<>();
    private final Set<Integer> memories = new TreeSet<>();

    Layout(FileTree tree, String root) {
        this.tree = tree;
        this.root = root;
    }

    public FileTree tree() {
        return tree;
    }

    /** The folder that the set's own files are in, with its final slash; empty for the top. */
    public String root() {
        return root;
    }

    public List<TestCase> tests() {
        return Collections.unmodifiableList(tests);
    }

    public List<Message> notes() {
        return Collections.unmodifiableList(notes);
    }

    /** The archives inside the tree that tests are read from. They must be closed with it. */
    public List<FileTree> opened() {
        return Collections.unmodifiableList(opened);
    }

    /** Why comparing tokens is not enough, if it is not. */
    public Optional<Message> specialJudging() {
        return specialJudging;
    }

    void add(TestCase test) {
        tests.add(test);
    }

    void note(Message note) {
        notes.add(note);
    }

    void keepOpen(FileTree archive) {
        opened.add(archive);
    }

    public Optional<FileTree.Entry> file(String name) {
        return tree.find(root + name);
    }

    boolean hasFolder(String name) {
        return tree.files().keySet().stream().anyMatch(file -> file.startsWith(root + name + "/"));
    }

    void timeLimit(double seconds) {
        times.add(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    void memoryLimit(double mib) {
        memories.add((int) Math.ceil(mib));
    }

    /** One set of limits serves all tests, so where they differ it is the most generous. */
    Limits limits() {
        if (times.size() > 1 || memories.size() > 1) {
            notes.add(Message.of("package.different-limits"));
        }
        return new Limits(
                times.isEmpty() ? Limits.DEFAULT.time() : Collections.max(times),
                memories.isEmpty() ? Limits.DEFAULT.memoryMib() : Collections.max(memories));
    }

    /** Records that comparing tokens would give wrong verdicts. */
    void needs(boolean holds, Message what) {
        if (holds && specialJudging.isEmpty()) {
            specialJudging = Optional.of(Message.of("package.needs", what));
        }
    }

    /** Takes the tests that pair up by name under these folders of the root. */
    void findTests(String... folders) throws IOException {
        TestFiles files =
                TestFiles.in(tree, name -> Stream.of(folders).anyMatch(folder -> name.startsWith(root + folder)));
        notes.addAll(files.notes());
        for (TestFiles.Pair pair : files.pairs()) {
            FileTree.Entry answer = pair.answer()
                    .orElseThrow(() ->
                            missing(Message.of("package.no-answer", pair.input().name(), pair.answerName())));
            String name = pair.name().substring(root.length());
            tests.add(new TestCase(
                    name,
                    name.matches("(?s)(.*/)?(samples?[-_ ]?\\d{0,2}/.*|sample[^/]*)"),
                    pair.input().content(),
                    answer.content()));
        }
    }

    /** Takes a test that a package lists by its files' names. */
    void addListed(Function<String, Optional<FileTree.Entry>> files, String input, String answer, boolean sample)
            throws IOException {
        List<Content> contents = new ArrayList<>();
        for (String name : List.of(input, answer)) {
            contents.add(files.apply(name)
                    .orElseThrow(() -> missing(Message.of("package.lacks-file", name)))
                    .content());
        }
        String name = Names.withoutExtension(input);
        boolean taken = !listedNames.add(name);
        tests.add(
                new TestCase(taken ? name + "#" + (tests.size() + 1) : name, sample, contents.get(0), contents.get(1)));
    }

    /** An interactive problem has no answers, and that is the reason to give. */
    public RequestException missing(Message what) {
        return new RequestException(specialJudging.orElse(what));
    }

    private final ProblemParts parts = new ProblemParts();

    public ProblemParts parts() {
        return parts;
    }

    public void replace(TestCase made) {
        tests.replaceAll(test -> test.name().equals(made.name()) ? made : test);
    }
}
