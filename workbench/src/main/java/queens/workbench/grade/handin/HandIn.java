package queens.workbench.grade.handin;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.workbench.grade.platform.Origin;

/**
 * One file or folder of a class's download, or one attempt on a platform.
 *
 * @param path where it is in the download
 * @param owner whose it says it is: its name without the extension, or the name that a platform gave it
 * @param origin present if the owner is known from a login, whatever the files say
 * @param accounts the platform's ids for its owner, or those that it may be named for as a repository
 * @param modified when it was last changed, if the download says
 * @param files by their paths in the download, with those of its own archives
 * @param refusals what was left out of it, and why
 */
public record HandIn(
        String path,
        String owner,
        Optional<Origin> origin,
        List<String> accounts,
        Optional<Instant> modified,
        List<FileTree.Entry> files,
        List<Refusal> refusals) {
    /** The same for all of one login's attempts, and different for any other hand-in. */
    String sender() {
        return origin.map(known -> known.accounts().get(known.accounts().size() - 1))
                .orElse(path);
    }

    public String stamp() {
        return origin.map(Origin::stamp).orElse("");
    }

    public HandIn withFiles(List<FileTree.Entry> others) {
        return new HandIn(path, owner, origin, accounts, modified, others, refusals);
    }

    /** The paths of its files, or its own if it has none. */
    public Stream<String> fileNames() {
        return files.isEmpty() ? Stream.of(path) : files.stream().map(FileTree.Entry::name);
    }
}
