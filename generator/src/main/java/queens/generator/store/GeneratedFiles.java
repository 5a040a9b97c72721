package queens.generator.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.support.files.Backups;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.text.Excerpt;

/** Tells the files of a generated test from what a setter did to them. */
public final class GeneratedFiles {
    private static final int ANSWER_SHOWN = 40;

    private GeneratedFiles() {}

    /** The tests that have a file besides the input and the answer, such as NAME.desc, which is the setter's work. */
    static Set<String> annotatedIn(FileTree tree) {
        return tree.files().keySet().stream()
                .filter(name -> !name.endsWith(".in") && !name.endsWith(".ans") && !Backups.isBackup(name))
                .map(name -> Names.folder(name) + Names.fileName(name).replaceFirst("(?s)\\..*", ""))
                .collect(Collectors.toSet());
    }

    /** For a test whose input is as it was generated. Its answer may have been corrected, unless the manifest has all of it. */
    static void release(Path folder, String test, Manifest manifest, FileBatch batch) throws IOException {
        batch.regard(folder.resolve(test + ".in"), FileBatch.Earlier.DISPENSABLE);
        Path answer = folder.resolve(test + ".ans");
        if (Files.isRegularFile(answer)
                && Files.size(answer) <= 2 * ANSWER_SHOWN
                && Excerpt.line(new String(Files.readAllBytes(answer), UTF_8), Integer.MAX_VALUE)
                        .equals(manifest.answer(test))) {
            batch.regard(answer, FileBatch.Earlier.DISPENSABLE);
        }
    }

    /** The start of an answer, for the manifest. */
    public static String shown(byte[] answer) {
        return Excerpt.line(new String(answer, 0, Math.min(answer.length, 1000), UTF_8), ANSWER_SHOWN);
    }
}
