package queens.workbench.grade.handin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import queens.checker.JudgeException;
import queens.checker.project.FailedContent;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.archive.Archives;
import queens.support.message.Messages;

/** Opens the archives in one hand-in, within limits. */
final class Unpacker {

    private static final int MAX_DEPTH = 2;
    private static final int MAX_ARCHIVES = 20;
    private static final int MAX_FILES = 5000;

    private final List<FileTree.Entry> files = new ArrayList<>();
    private final List<Refusal> refusals = new ArrayList<>();
    private final InnerArchives opener;
    private int archives;

    Unpacker(InnerArchives opener) {
        this.opener = opener;
    }

    List<FileTree.Entry> files() {
        return files;
    }

    List<Refusal> refusals() {
        return refusals;
    }

    void add(FileTree.Entry file, int depth) {
        if (!Archives.isNamedAsOne(file.name())) {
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
        if (Litter.covers(name)) {
            opener.litter.add(name);
        } else {
            refusals.add(new Refusal(name, reason));
        }
    }

    private void addAllIn(FileTree.Entry zip, int depth) {
        try {
            List<FileTree.Entry> inside = new ArrayList<>();
            opener.open(zip, inside::add, this::refuse);
            if (files.size() + inside.size() > MAX_FILES) {
                refuse(zip.name(), Message.of("grade.too-many-files", MAX_FILES));
            } else {
                inside.forEach(file -> add(file, depth + 1));
            }
        } catch (JudgeException e) {
            files.add(FailedContent.entry(zip.name(), e.message()));
        } catch (IOException e) {
            refuse(zip.name(), Messages.renaming(Messages.describe(e), zip.name(), Message.of("grade.that-zip")));
        }
    }
}
