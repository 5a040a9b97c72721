package queens.workbench.grade.handin;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import queens.checker.JudgeException;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.archive.Archives;
import queens.support.files.Names;
import queens.support.tasks.Mishap;
import queens.support.text.Excerpt;

/** Opens the archives inside a download. None stays in memory, so a class costs no more than its largest hand-in. */
public final class InnerArchives implements Closeable {
    private final List<Closeable> unpacked = new ArrayList<>();

    /** What was left out of them as litter, by its path in the download. */
    final Set<String> litter = new HashSet<>();

    /**
     * Hands over an archive's files and refusals, named as if it were a folder. A {@link JudgeException} says that queens
     * failed on it, and any other exception that the archive is at fault.
     */
    void open(FileTree.Entry archive, Consumer<FileTree.Entry> files, BiConsumer<String, Message> refusals)
            throws IOException {
        Optional<Message> failure = Mishap.containUnforeseen(
                () -> {
                    list(archive, files, refusals);
                    return Optional.empty();
                },
                mishap -> Optional.of(mishap.why()));
        if (failure.isPresent()) {
            throw new JudgeException(
                    Message.of("archive.cannot-unpack", Excerpt.name(Names.fileName(archive.name())), failure.get()));
        }
    }

    private void list(FileTree.Entry archive, Consumer<FileTree.Entry> files, BiConsumer<String, Message> refusals)
            throws IOException {
        byte[] bytes = archive.content().read();
        boolean whole = Archives.isUnpackedWhole(bytes);
        FileTree tree =
                FileTree.openZip(new FileTree.Entry(archive.name(), bytes.length, () -> bytes, Optional.empty()));
        tree.refusals().forEach((name, reason) -> refusals.accept(archive.name() + "/" + name, reason));
        tree.litter().forEach(name -> litter.add(archive.name() + "/" + name));
        for (FileTree.Entry inner : tree.files().values()) {
            files.accept(new FileTree.Entry(
                    archive.name() + "/" + inner.name(),
                    inner.size(),
                    whole ? inner.content() : reopening(archive, inner.name()),
                    Optional.empty(),
                    inner.modified()));
        }
        if (whole) {
            unpacked.add(tree);
        } else {
            tree.close();
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(unpacked.toArray(Closeable[]::new));
    }

    private static Content reopening(FileTree.Entry zip, String name) {
        return () -> {
            try (FileTree tree = FileTree.openZip(zip)) {
                return tree.find(name)
                        .orElseThrow(() -> new RequestException(Message.of("grade.zip-changed", zip.name())))
                        .content()
                        .read();
            }
        };
    }
}
