package queens.suite.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;

/** What a reader finds out about a tree of tests. It starts empty, and the reader fills it in. */
public final class Layout {
    private final FileTree tree;
    private final String root;
    private final String scope;
    private final List<TestCase> tests = new ArrayList<>();
    private final SortedMap<String, FileTree.Entry> examples = new TreeMap<>(Names.NATURAL_ORDER);
    private final ProblemParts.Builder parts = new ProblemParts.Builder();
    private final StatedLimits stated = new StatedLimits();
    private final Origins origins = new Origins();
    private final LeftOvers leftOvers = new LeftOvers();
    private final Set<Message> notes = new LinkedHashSet<>();
    private final List<FileTree> opened = new ArrayList<>();
    private Optional<Message> unsupported = Optional.empty();
    private Optional<Message> lackingAnswer = Optional.empty();

    private final Set<String> listedNames = new HashSet<>();

    public Layout(FileTree tree, String root) {
        this(tree, root, "");
    }

    Layout(FileTree tree, String root, String scope) {
        this.tree = tree;
        this.root = root;
        this.scope = scope;
    }

    public FileTree tree() {
        return tree;
    }

    /** The folder that the set's own files are in, with its final slash; empty for the top. */
    public String root() {
        return root;
    }

    /** How the names of this problem's files begin, in a tree that holds other problems too. Otherwise empty. */
    public String scope() {
        return scope;
    }

    public List<TestCase> tests() {
        return Collections.unmodifiableList(tests);
    }

    public ProblemParts.Builder parts() {
        return parts;
    }

    public Origins origins() {
        return origins;
    }

    /** The example programs' files that the reader found, by names such as {@code accepted/a.cpp}. */
    public SortedMap<String, FileTree.Entry> examples() {
        return Collections.unmodifiableSortedMap(examples);
    }

    public List<Message> notes() {
        return List.copyOf(notes);
    }

    /** The archives inside the tree that tests are read from. They must be closed with it. */
    public List<FileTree> opened() {
        return Collections.unmodifiableList(opened);
    }

    /** Why the package cannot be judged at all, if it cannot. */
    public Optional<Message> refusal() {
        return unsupported.map(what -> Message.of("package.refused", what));
    }

    /** Why comparing tokens is not enough, if it is not. */
    public Optional<Message> specialJudging() {
        return refusal().or(() -> Needs.beyondTokens(parts.build()).map(what -> Message.of("package.needs", what)));
    }

    public void add(TestCase test) {
        tests.add(test);
    }

    public void replace(TestCase made) {
        tests.replaceAll(test -> test.name().equals(made.name()) ? made : test);
    }

    public void sortTests() {
        sortTests(Names.NATURAL_ORDER);
    }

    public void sortTests(Comparator<String> byName) {
        tests.sort(Comparator.comparing(TestCase::name, byName));
    }

    public void addExample(String name, FileTree.Entry file) {
        examples.put(name, file);
    }

    public void note(Message note) {
        notes.add(note);
    }

    public void keepOpen(FileTree archive) {
        opened.add(archive);
    }

    /** A file that a reader asks for by name counts as used. */
    public Optional<FileTree.Entry> file(String name) {
        Optional<FileTree.Entry> file = tree.find(root + name);
        file.ifPresent(leftOvers::use);
        return file;
    }

    /** Reads a file of settings. Any key in it that the reader neither asks for nor calls harmless is named in a note. */
    public Settings settings(Optional<FileTree.Entry> file) throws IOException {
        return settings(file, Settings.Yaml.V1_1);
    }

    public Settings settings(Optional<FileTree.Entry> file, Settings.Yaml version) throws IOException {
        return leftOvers.read(file, version);
    }

    /** Says that the files whose names below the root match this expression can change no verdict or score. */
    public void harmless(String files) {
        leftOvers.allow(files);
    }

    /** For a setting that is not in a YAML or JSON file, and that the reader does not know. */
    public void leftOver(String name) {
        leftOvers.add(name);
    }

    void noteLeftOvers(boolean bare) {
        leftOvers.note(this, bare).ifPresent(notes::add);
    }

    /** The files at any depth in a folder of the root, renamed to be relative to it. */
    public List<FileTree.Entry> filesIn(String folder) {
        String start = root + folder;
        return tree.files().values().stream()
                .filter(file -> file.name().startsWith(start))
                .map(file -> Programs.renamed(file, file.name().substring(start.length())))
                .toList();
    }

    public boolean hasFolder(String name) {
        return !filesIn(name + "/").isEmpty();
    }

    public StatedLimits stated() {
        return stated;
    }

    Limits limits() {
        return stated.of(tests);
    }

    /** Records that the package needs something that queens does not do. The first such need is the one reported. */
    public void refuseIf(boolean holds, Message what) {
        if (holds && unsupported.isEmpty()) {
            unsupported = Optional.of(what);
        }
    }

    /** Takes each test's checker. The commonest becomes the problem's. */
    public void checkers(Map<String, CheckerSpec> byTest) {
        Map<CheckerSpec, Integer> uses = new LinkedHashMap<>();
        byTest.values().forEach(spec -> uses.merge(spec, 1, Integer::sum));
        uses.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(most -> parts.checker = most.getKey());
        byTest.forEach((test, spec) -> {
            if (!spec.equals(parts.checker)) {
                parts.checkerByTest.put(test, spec);
            }
        });
    }

    /** Takes the tests that pair up by name under these folders of the root. */
    public void findTests(String... folders) throws IOException {
        for (TestFiles.Pair pair : findPairs(folders)) {
            if (pair.answer().isEmpty() && lackingAnswer.isEmpty()) {
                lackingAnswer =
                        Optional.of(Message.of("package.no-answer", pair.input().name(), pair.answerName()));
            }
            tests.add(testOf(pair, pair.answer().map(FileTree.Entry::content).orElseGet(() -> Content.of(""))));
        }
    }

    /** Only an interactor can judge a test that has no answer file. */
    public void requireAnswers() throws RequestException {
        if (lackingAnswer.isPresent() && parts.interaction.isEmpty()) {
            throw missing(lackingAnswer.get());
        }
    }

    /** The inputs under these folders of the root, whether or not they have answers. */
    public List<TestFiles.Pair> findPairs(String... folders) throws IOException {
        TestFiles files = TestFiles.in(
                tree, scope, name -> Stream.of(folders).anyMatch(folder -> name.startsWith(root + folder)));
        notes.addAll(files.notes());
        return files.pairs();
    }

    public TestCase testOf(TestFiles.Pair pair, Content answer) {
        String name = pair.name().substring(root.length());
        return new TestCase(name, isSample(name), pair.input().content(), answer);
    }

    /** Whether a bare test's name says that it is a sample. */
    public static boolean isSample(String name) {
        return name.matches("(?s)(.*/)?(samples?[-_ ]?\\d{0,2}/.*|sample[^/]*)");
    }

    /** The name for the next test that a package lists: its input's, or its number if it has no input file. */
    public String nameListed(String input) {
        String name = input.isEmpty() ? String.valueOf(tests.size() + 1) : Names.withoutExtension(input);
        return listedNames.add(name) ? name : name + "#" + (tests.size() + 1);
    }

    /** The content of a file that a listed test names. */
    public Content listed(Optional<FileTree.Entry> file, String name) throws RequestException {
        return file.orElseThrow(() -> missing(Message.of("package.lacks-file", name)))
                .content();
    }

    /** A file that the package names as a program or a part of one. */
    public FileTree.Entry programFile(String name) throws RequestException {
        return file(name).orElseThrow(() -> missing(Message.of("package.lacks-program", name)));
    }

    /** Stands for a test's file until its recipe has been run. */
    public static Content notMade(String test) {
        return () -> {
            throw new RequestException(Message.of("package.not-made", test));
        };
    }

    /** An interactive problem has no answers, and that is the reason to give. */
    public RequestException missing(Message what) {
        return new RequestException(refusal().orElse(what));
    }
}
