package queens.workbench.grade.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.message.Messages;

/** A file of the download by its whole path, or the reason why it was not taken in. */
record DownloadFile(String path, Optional<FileTree.Entry> entry, Message refusal) {
    private static final int SMALL_BYTES = 1 << 20;

    static DownloadFile of(FileTree.Entry entry) {
        return new DownloadFile(entry.name(), Optional.of(entry), Messages.NONE);
    }

    static DownloadFile refused(String path, Message reason) {
        return new DownloadFile(path, Optional.empty(), reason);
    }

    /** Under the student's own name for it, and without its time, which is when the platform made the download. */
    DownloadFile uploadedAs(String ownPath, Optional<String> text) {
        return new DownloadFile(
                ownPath,
                entry.map(file -> text.isPresent()
                        ? new FileTree.Entry(
                                ownPath, text.get().getBytes(UTF_8).length, Content.of(text.get()), Optional.empty())
                        : new FileTree.Entry(ownPath, file.size(), file.content(), file.path())),
                refusal);
    }

    String textIfSmall() {
        try {
            return entry.isPresent() && entry.get().size() <= SMALL_BYTES
                    ? entry.get().content().text()
                    : "";
        } catch (IOException reportedWhenItIsJudged) {
            return "";
        }
    }
}
