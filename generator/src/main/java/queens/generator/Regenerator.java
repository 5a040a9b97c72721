package queens.generator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.board.Problem;
import queens.generator.store.GeneratedFiles;
import queens.generator.store.ManifestRows;
import queens.generator.store.OldAnswers;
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
public final class Regenerator {
    /**
     * How far to go.
     *
     * @param write false to only find out what is stale
     * @param force goes on even if the new answers are in doubt
     */
    public record Options(boolean write, boolean force) {}

    /**
     * A file that is out of date. The texts have no white space at either end.
     *
     * @param before what an answer file held; empty if it was missing, and for the manifest
     * @param after the right answer; empty for the manifest
     */
    public record Change(String file, Optional<String> before, Optional<String> after) {}

    /** The problem's name, the number of tests, and what was or would be changed. */
    public record Result(String problem, int tests, List<Change> changes, List<Message> notes) {}

    private record Stale(TestFiles.Pair files, AnswerKey.Answer answer, Change change) {}

    private final Path folder;
    private final boolean force;

    /** Empty when the folder is only checked. */
    private final Optional<FileBatch> batch;

    private Regenerator(Path folder, boolean force, Optional<FileBatch> batch) {
        this.folder = folder;
        this.force = force;
        this.batch = batch;
    }

    /** For 2n-queens or n-queens: the suite's own problem, else the one asked for, else the one that the answers fit. */
    public static Result regenerate(Path folder, Optional<Problem> asked, Options options) throws IOException {
        return regenerate(folder, (top, tree, files) -> QueensAnswerKey.find(top, tree, files, asked), options);
    }

    public static Result regenerate(Path folder, AnswerKey.Finder finder, Options options) throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new RequestException(Message.of("regenerate.not-a-folder", folder));
        }
        if (!options.write()) {
            return new Regenerator(folder, options.force(), Optional.empty()).run(finder);
        }
        try (FolderLock lock = SuiteLock.around(folder);
                FileBatch batch = new FileBatch(lock)) {
            return new Regenerator(folder, options.force(), Optional.of(batch)).run(finder);
        }
    }

    private Result run(AnswerKey.Finder finder) throws IOException {
        try (FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW)) {
            TestFiles files = testsIn(tree);
            AnswerKey key = finder.keyFor(folder, tree, files);
            boolean stated = key.basis() == AnswerKey.Basis.STATED;
            OldAnswers old = new OldAnswers(folder, key);
            // When a suite is only checked, a garbled answer is reported as stale.
            if (!force && (batch.isPresent() || !stated)) {
                old.requireForm(files);
            }
            List<AnswerKey.Answer> answers = key.answers(files.pairs());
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
                    batch.get()
                            .add(
                                    answerPath(test.files()),
                                    test.answer().content().read(),
                                    FileBatch.Earlier.PRECIOUS);
                }
            }
            Optional<Manifest> manifest = Manifest.in(folder);
            if (manifest.isPresent()
                    && new ManifestRows(manifest.get(), SuiteInfo.around(folder)).update(files.pairs(), answers)) {
                changes.add(new Change(Manifest.FILE, Optional.empty(), Optional.empty()));
                if (batch.isPresent()) {
                    manifest.get().addTo(batch.get(), folder);
                }
            }
            List<Message> notes = new ArrayList<>(files.notes());
            if (batch.isPresent()) {
                notes.addAll(batch.get().commit());
            }
            return new Result(key.problemId(), answers.size(), List.copyOf(changes), List.copyOf(notes));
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
                before = Optional.of(text(pair.answer().get().content().read()));
                if (!before.get().isEmpty()) {
                    old.add(pair, answer);
                }
            }
            Optional<String> after = Optional.of(text(answer.content().read()));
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
            boolean generated = !List.of("", ManifestRows.ADDED).contains(manifest.family(test))
                    && manifest.answer(test).equals(GeneratedFiles.shown(old));
            if (!text(old).isEmpty() && !generated && !receipts.cover(answerPath(pair))) {
                theirs.add(pair, answers.get(i));
            }
        }
        theirs.requireMostAgree();
        List<Message> dissent = key.dissent(stale.stream()
                .map(test -> new TestCase(
                        test.files().name(),
                        false,
                        test.files().input().content(),
                        test.answer().content()))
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
}
