package queens.workbench.grade.overrides;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.suite.FileTree;
import queens.workbench.grade.handin.HandIn;

/** A short name for what a student handed in. It changes with any file's content, but not with its name or its time. */
public final class HandInVersion {
    private HandInVersion() {}

    /** It starts with a letter, so that no spreadsheet takes it for a number. */
    public static String of(List<HandIn> handIns) {
        return ofFiles(handIns.stream().flatMap(handIn -> handIn.files().stream()));
    }

    public static String ofFiles(Stream<FileTree.Entry> files) {
        String digests = files.map(HandInVersion::digest).sorted().distinct().collect(Collectors.joining());
        return "v" + DigestUtils.sha256Hex(digests).substring(0, 10);
    }

    private static String digest(FileTree.Entry file) {
        try {
            return DigestUtils.sha256Hex(file.content().read());
        } catch (IOException damaged) {
            return "" + file.size();
        }
    }
}
