package queens.problem.custom;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.codec.digest.DigestUtils;
import queens.suite.FileTree;
import queens.suite.SuiteInfo;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.files.Backups;

/** Tells whether a suite's spec and generators are still those that made its inputs. */
public final class InputOrigin {
    public static final String KEY = "inputs_from_sha256";

    private InputOrigin() {}

    /** It does not change with the files' names, their line ends, or a spec's comments. */
    public static String digest(ProblemParts parts) throws IOException {
        List<String> origins = new ArrayList<>();
        if (parts.spec().isPresent()) {
            origins.add(CustomProblem.specIn(parts.spec().get()).substance());
        }
        for (SetterProgram generator : parts.generators()) {
            Set<String> files = new TreeSet<>();
            for (FileTree.Entry file : generator.files()) {
                if (!Backups.isBackup(file.name())) {
                    files.add(DigestUtils.sha256Hex(file.content().withoutEditorMarks()));
                }
            }
            origins.add(files + " " + generator.arguments());
        }
        return DigestUtils.sha256Hex(String.join("\n", origins));
    }

    /** {@code parts} are the suite's own. A suite that does not record where its inputs came from is never called stale. */
    public static boolean isStale(Optional<SuiteInfo> suite, ProblemParts parts) throws IOException {
        Optional<String> recorded = suite.flatMap(settings -> settings.part(KEY));
        return recorded.isPresent() && !recorded.get().equals(digest(parts));
    }
}
