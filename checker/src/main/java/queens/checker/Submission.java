package queens.checker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;

/**
 * What someone handed in.
 *
 * @param name what reports call it
 * @param files by relative name; those that are not sources of a known language are ignored
 * @param mayBeExecutable whether a lone file may be a program that is ready to run
 * @param start the source whose program is meant; empty for the judge to pick one
 */
public record Submission(String name, List<FileTree.Entry> files, boolean mayBeExecutable, Optional<String> start) {
    public Submission {
        files = List.copyOf(files);
    }

    public Submission(String name, List<FileTree.Entry> files, boolean mayBeExecutable) {
        this(name, files, mayBeExecutable, Optional.empty());
    }

    /** Of the programs in these files, the one that starts at this source. */
    public Submission startingAt(String source) {
        return new Submission(name, files, mayBeExecutable, Optional.of(source));
    }

    /** The same program with its sources edited or added to. */
    public Submission withFiles(List<FileTree.Entry> others) {
        return new Submission(name, others, false, start);
    }

    /** A source file, an executable, or a folder of sources. */
    public static Submission of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (FileTree tree = FileTree.open(path, FileTree.Links.REFUSE)) {
                return new Submission(path.toString(), List.copyOf(tree.files().values()), false);
            }
        }
        long size = Files.size(path);
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new RequestException(Message.of("compile.unreadable", path));
        }
        if (Names.extension(path.toString()).equals(".zip")) {
            throw new RequestException(Message.of("compile.zip", path));
        }
        FileTree.Entry file = new FileTree.Entry(
                String.valueOf(path.getFileName()), size, () -> Files.readAllBytes(path), Optional.of(path));
        return new Submission(path.toString(), List.of(file), true);
    }

    /** One source file that is not on disk; its name gives the language. */
    public static Submission ofText(String fileName, String source) {
        return new Submission(
                fileName,
                List.of(new FileTree.Entry(fileName, source.length(), Content.of(source), Optional.empty())),
                false);
    }
}
