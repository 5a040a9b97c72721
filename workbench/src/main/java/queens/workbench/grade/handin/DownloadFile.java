package queens.workbench.grade.handin;

import java.util.Optional;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.message.Messages;

/** A file of the download by its whole path, or the reason why it was not taken in. */
record DownloadFile(String path, Optional<FileTree.Entry> entry, Message refusal) {
    static DownloadFile of(FileTree.Entry entry) {
        return new DownloadFile(entry.name(), Optional.of(entry), Messages.NONE);
    }

    static DownloadFile refused(String path, Message reason) {
        return new DownloadFile(path, Optional.empty(), reason);
    }
}
