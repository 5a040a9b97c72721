package queens.workbench.grade.handin;

import java.util.List;
import queens.suite.FileTree;
import queens.support.Message;

/**
 * One file or folder of a class's download.
 *
 * @param path where it is in the download
 * @param owner whose it says it is: its name without the extension, or the name that Moodle gave it
 * @param namedByMoodle whether the owner is known from a login, whatever the files say
 * @param files by their paths in the download, with those of its own archives
 * @param refusals what was left out of it, and why
 */
public record HandIn(
        String path, String owner, boolean namedByMoodle, List<FileTree.Entry> files, List<Message> refusals) {}
