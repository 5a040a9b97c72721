package queens.generator.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.SuiteLock;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;
import queens.support.files.Names;
import queens.support.files.Receipts;
import queens.support.message.Messages;
import queens.support.text.TestText;

/**
 * Brings the answers and the manifest in a folder of tests up to date, for any problem. It never writes an input, and
 * writes nothing if an input is invalid or the new answers are in doubt. Every answer that it replaces is kept.
 */
public final class AnswerRewriter {
    /** Says which problem a folder is for. It is asked once the folder is locked and listed. */
    public interface KeyFinder<K extends AnswerKey> {
        K keyFor(FileTree tree, TestFiles files) throws IOException;
    }

    /**
     * A file that is out of date. The texts have no white space at either end.
     *
     * @param before what an answer file held; empty if it was missing, and for the manifest
     * @param after the right answer; empty for the manifest
     */
    public record Change(String file, Optional<String> before, Optional<String> after) {}

    /** The key that was used, the number of tests, and what was or would be changed. */
    public record Result<K extends AnswerKey>(K key, int tests, List<Change> changes, List<Message> notes) {}

    private record Stale(TestFiles.Pair files, AnswerKey.Answer answer, Change change) {}

    private static final String ADDED = "added";

    private final Path folder;
    private final boolean force;

    /** Empty when the folder is only checked. */
    private final Optional<FileBatch> batch;

    private AnswerRewriter(Path folder, boolean force, Optional<FileBatch> batch) {
        this.folder = folder;
        this.force = force;
        this.batch = batch;
    }

    /**
     * Rewrites what is stale.
     *
     * @param write false to only find out what is stale
     * @param force goes on even if the new answers are in doubt
     */
    public static <K extends AnswerKey> Result<K> rewrite(
            Path folder, KeyFinder<K> finder, boolean write, boolean force) throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new RequestException(Message.of("regenerate.not-a-folder", folder));
        }
        if (!write) {
            return new AnswerRewriter(folder, force, Optional.empty()).run(finder);
        }
        try (FolderLock lock = SuiteLock.around(folder);
                FileBatch batch = new FileBatch(lock)) {
            Result<K> result = new AnswerRewriter(folder, force, Optional.of(batch)).run(finder);
            List<Message> notes = Stream.concat(result.notes().stream(), batch.commit().stream())
                    .toList();
            return new Result<>(result.key(), result.tests(), result.changes(), notes);
        }
    }

    private <K extends AnswerKey> Result<K> run(KeyFinder<K> finder) throws IOException {
        try (FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW)) {
            TestFiles files = testsIn(tree);
            K key = finder.keyFor(tree, files);
            boolean stated = key.basis() == AnswerKey.Basis.STATED;
            OldAnswers old = new OldAnswers(folder, key);
            // When a suite is only checked, a garbled answer is reported as stale.
            if (!force && (batch.isPresent() || !stated)) {
                old.requireForm(files);
            }
            List<AnswerKey.Answer> answers = key.answers(files.pairs().stream()
                    .map(pair -> new AnswerKey.Test(
                            pair.name(),
                            folder + "/" + pair.input().name(),
                            pair.input().path().orElseThrow()))
                    .toList());
            List<Stale> stale = compare(files.pairs(), answers, old);
            if (!force && key.basis() == AnswerKey.Basis.GUESSED) {
                old.requireFit();
            }

            if (!force && batch.isPresent() && !stale.isEmpty() && !(stated && key.isBuiltIn())) {
                requireNoDoubt(key, files.pairs(), answers, stale);
            }
            List<Change> changes = new ArrayList<>();
            for (Stale test : stale) {
                changes.add(test.change());
                if (batch.isPresent()) {
                    batch.get().add(answerPath(test.files()), test.answer().bytes(), FileBatch.Earlier.PRECIOUS);
                }
            }
            Optional<Manifest> manifest = Manifest.in(folder);
            if (manifest.isPresent() && update(manifest.get(), files.pairs(), answers)) {
                changes.add(new Change(Manifest.FILE, Optional.empty(), Optional.empty()));
                if (batch.isPresent()) {
                    manifest.get().addTo(batch.get(), folder);
                }
            }
            return new Result<>(key, answers.size(), List.copyOf(changes), files.notes());
        }
    }

    private TestFiles testsIn(FileTree tree) throws IOException {
        SuiteLock.requireFinished(folder, tree);
        TestFiles files = TestFiles.in(tree);
        if (files.pairs().isEmpty()) {
            throw new RequestException(Message.of("regenerate.no-inputs", folder));
        }
        for (String name : tree.files().keySet()) {
            if (name.endsWith("/" + SuiteInfo.FILE)) {
                throw new RequestException(
                        Message.of("regenerate.inner-suite", folder, folder.resolve(Names.folder(name))));
            }
        }
        return files;
    }

    private static List<Stale> compare(List<TestFiles.Pair> pairs, List<AnswerKey.Answer> answers, OldAnswers old)
            throws IOException {
        List<Stale> stale = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            TestFiles.Pair pair = pairs.get(i);
            AnswerKey.Answer answer = answers.get(i);
            Optional<String> before = Optional.empty();
            if (pair.answer().isPresent()) {
                byte[] bytes = pair.answer().get().content().read();
                before = Optional.of(text(bytes));
                if (!before.get().isEmpty()) {
                    old.add(answer, bytes);
                }
            }
            Optional<String> after = Optional.of(text(answer.bytes()));
            if (!before.equals(after)) {
                stale.add(new Stale(pair, answer, new Change(pair.answerName(), before, after)));
            }
        }
        return stale;
    }

    private static String text(byte[] answer) {
        return TestText.ofFile(answer).strip();
    }

    private void requireNoDoubt(
            AnswerKey key, List<TestFiles.Pair> pairs, List<AnswerKey.Answer> answers, List<Stale> stale)
            throws IOException {
        Path suite = SuiteInfo.folderAround(folder).orElse(folder);
        Manifest manifest = Manifest.in(suite).orElseGet(Manifest::new);
        Path within = suite.toRealPath().relativize(folder.toRealPath());
        Receipts receipts = new Receipts();
        OldAnswers theirs = new OldAnswers(folder, key);
        for (int i = 0; i < pairs.size(); i++) {
            TestFiles.Pair pair = pairs.get(i);
            byte[] old =
                    pair.answer().isPresent() ? pair.answer().get().content().read() : new byte[0];
            String test = (within + "/").replace(File.separatorChar, '/').replaceFirst("^/", "") + pair.name();
            boolean generated = !List.of("", ADDED).contains(manifest.family(test))
                    && manifest.answer(test).equals(GeneratedFiles.shown(old));
            if (!text(old).isEmpty() && !generated && !receipts.cover(answerPath(pair))) {
                theirs.add(answers.get(i), old);
            }
        }
        theirs.requireMostAgree();
        List<Message> dissent = key.dissent(stale.stream()
                .map(test -> new TestCase(
                        test.files().name(), false, test.files().input().content(), test.answer()::bytes))
                .toList());
        if (!dissent.isEmpty()) {
            throw OldAnswers.refusal(Messages.lines(dissent));
        }
    }

    private Path answerPath(TestFiles.Pair pair) {
        Path input = pair.input().path().orElseThrow();
        boolean beside =
                Names.folder(pair.answerName()).equals(Names.folder(pair.input().name()));
        return pair.answer()
                .flatMap(FileTree.Entry::path)
                .orElseGet(() -> beside
                        ? input.resolveSibling(Names.fileName(pair.answerName()))
                        : folder.resolve(pair.answerName()));
    }

    private static boolean update(Manifest manifest, List<TestFiles.Pair> pairs, List<AnswerKey.Answer> answers) {
        Set<String> gone = new HashSet<>(manifest.tests());
        pairs.forEach(pair -> gone.remove(pair.name()));
        gone.forEach(manifest::remove);
        Set<String> listed = Set.copyOf(manifest.tests());
        boolean changed = !gone.isEmpty();
        for (int i = 0; i < pairs.size(); i++) {
            if (!listed.contains(pairs.get(i).name())) {
                manifest.describe(pairs.get(i).name(), ADDED, "", "added by the setter");
                changed = true;
            }
            changed |= answers.get(i).recordIn(manifest);
        }
        return changed;
    }
}
