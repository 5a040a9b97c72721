package queens.suite;

import java.io.Closeable;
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
import queens.support.files.Names;

/** What a reader finds out about a tree of tests. It starts empty, and the reader fills it in. */
final class Layout {
    final FileTree tree;
    /** The folder that the set's own files are in, with its final slash; empty for the top. */
    final String root;

    final List<TestCase> tests = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final List<Closeable> opened = new ArrayList<>();
    Optional<String> specialJudging = Optional.empty();

    private final Set<String> listedNames = new HashSet<>();
    private final Set<Duration> times = new TreeSet<>();
    private final Set<Integer> memories = new TreeSet<>();

    Layout(FileTree tree, String root) {
        this.tree = tree;
        this.root = root;
    }

    Optional<FileTree.Entry> file(String name) {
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
            notes.add("the package's tests have different limits; the largest apply to all of them");
        }
        return new Limits(
                times.isEmpty() ? Limits.DEFAULT.time() : Collections.max(times),
                memories.isEmpty() ? Limits.DEFAULT.memoryMib() : Collections.max(memories));
    }

    /** Records that comparing tokens would give wrong verdicts. */
    void needs(boolean holds, String what) {
        if (holds && specialJudging.isEmpty()) {
            specialJudging =
                    Optional.of("it needs " + what + ", and queens only compares standard output token by token");
        }
    }

    /** Takes the tests that pair up by name under these folders of the root. */
    void findTests(String... folders) throws IOException {
        TestFiles files =
                TestFiles.in(tree, name -> Stream.of(folders).anyMatch(folder -> name.startsWith(root + folder)));
        notes.addAll(files.notes());
        for (TestFiles.Pair pair : files.pairs()) {
            FileTree.Entry answer = pair.answer()
                    .orElseThrow(() -> missing(pair.input().name() + " has no answer; expected " + pair.answerName()
                            + " (`queens regenerate` writes missing answers)"));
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
                    .orElseThrow(() -> missing("a listed test lacks its file \"" + name + "\""))
                    .content());
        }
        String name = Names.withoutExtension(input);
        boolean taken = !listedNames.add(name);
        tests.add(
                new TestCase(taken ? name + "#" + (tests.size() + 1) : name, sample, contents.get(0), contents.get(1)));
    }

    /** An interactive problem has no answers, and that is the reason to give. */
    RequestException missing(String what) {
        return new RequestException(specialJudging.orElse(what));
    }
}
