package queens.workbench.grade.handin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Opens the zips in one hand-in, within limits. A file stays packed until it is read, so a class costs no memory. */
final class Unpacker {

    private static final int MAX_DEPTH = 2;
    private static final int MAX_ARCHIVES = 20;
    private static final int MAX_FILES = 5000;
    private static final Set<String> OTHER_ARCHIVES = Set.of(".rar", ".7z", ".tar", ".gz", ".tgz");

    private final List<FileTree.Entry> files = new ArrayList<>();
    private final List<Message> refusals = new ArrayList<>();
    private int archives;

    static boolean isZip(String name) {
        return Names.extension(name).equals(".zip");
    }

    List<FileTree.Entry> files() {
        return files;
    }

    List<Message> refusals() {
        return refusals;
    }

    void add(FileTree.Entry file, int depth) {
        if (OTHER_ARCHIVES.contains(Names.extension(file.name()))) {
            refuse(file.name(), Message.of("grade.only-zips"));
        } else if (!isZip(file.name())) {
            files.add(file);
        } else if (depth == MAX_DEPTH) {
            refuse(file.name(), Message.of("grade.nested-too-deep", MAX_DEPTH));
        } else if (++archives > MAX_ARCHIVES) {
            refuse(file.name(), Message.of("grade.too-many-archives", MAX_ARCHIVES));
        } else {
            addAllIn(file, depth);
        }
    }

    void refuse(String name, Message reason) {
        if (refusals.size() < MAX_ARCHIVES) {
            refusals.add(Refusal.of(Excerpt.line(name, 200), reason));
        }
    }

    /** Hands over a zip's files and refusals, named as if it were a folder. */
    static void open(FileTree.Entry zip, Consumer<FileTree.Entry> files, BiConsumer<String, Message> refusals)
            throws IOException {
        try (FileTree tree = FileTree.openZip(zip)) {
            tree.refusals().forEach((name, reason) -> refusals.accept(zip.name() + "/" + name, reason));
            for (FileTree.Entry inner : tree.files().values()) {
                files.accept(new FileTree.Entry(
                        zip.name() + "/" + inner.name(), inner.size(), reopening(zip, inner.name()), Optional.empty()));
            }
        }
    }

    private void addAllIn(FileTree.Entry zip, int depth) {
        try {
            List<FileTree.Entry> inside = new ArrayList<>();
            open(zip, inside::add, this::refuse);
            if (files.size() + inside.size() > MAX_FILES) {
                refuse(zip.name(), Message.of("grade.too-many-files", MAX_FILES));
            } else {
                inside.forEach(file -> add(file, depth + 1));
            }
        } catch (IOException e) {
            refuse(zip.name(), Messages.renaming(Messages.describe(e), zip.name(), Message.of("grade.that-zip")));
        }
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
