package queens.suite.format;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.GraderCode;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.testing.Fixtures;

/** Writes a small package, and words what was read from it so that a test can compare it with one string. */
final class Opened {
    private Opened() {}

    /** Files as names and texts, in which | ends a line. A name with no text after it, ending in *, is a test with its answer. */
    static Path write(Path dir, String... files) throws IOException {
        for (int i = 0; i < files.length; i++) {
            String name = files[i];
            if (name.endsWith("*")) {
                Fixtures.write(dir, name.replace("*", ".in"), "1\n", name.replace("*", ".ans"), "2\n");
            } else {
                Fixtures.write(dir, name, files[++i].replace('|', '\n'));
            }
        }
        return dir;
    }

    /** A folder holds nothing open, so the set needs no closing. */
    static TestSet set(Path dir, String... files) throws IOException {
        return TestSet.open(write(dir, files));
    }

    static ProblemParts parts(Path dir, String... files) throws IOException {
        return set(dir, files).parts();
    }

    /** Such as {@code a 30 MIN 2, b 70 SUM 1/3 [a]}: the number of tests, or their weights if those are not all 1. */
    static String subtasks(ProblemParts parts) {
        return parts.subtasks().stream()
                .map(subtask -> subtask.name() + " " + subtask.points() + " " + subtask.rule() + " "
                        + (Set.copyOf(subtask.tests().values()).equals(Set.of(BigDecimal.ONE))
                                ? String.valueOf(subtask.tests().size())
                                : subtask.tests().values().stream()
                                        .map(BigDecimal::toString)
                                        .collect(Collectors.joining("/")))
                        + (subtask.requires().isEmpty() ? "" : " " + subtask.requires()))
                .collect(Collectors.joining(", "));
    }

    static String program(SetterProgram program) {
        return Stream.concat(program.files().stream().map(FileTree.Entry::name), program.arguments().stream())
                .collect(Collectors.joining(" "));
    }

    static String checker(CheckerSpec spec) {
        return spec instanceof CheckerSpec.Custom custom
                ? custom.convention() + " " + program(custom.program())
                        + (custom.options().containsKey("points")
                                ? " of " + custom.options().get("points")
                                : "")
                : spec.toString();
    }

    /** The interactor, the named files, then each grader's languages, files, and text round the submission. */
    static String harness(ProblemParts parts) {
        List<String> words = new ArrayList<>();
        parts.interaction().ifPresent(talk -> words.add(talk.style() + " " + program(talk.program())));
        parts.files().input().ifPresent(words::add);
        parts.files().output().ifPresent(words::add);
        for (GraderCode grader : parts.graders()) {
            words.add(grader.extensions().toString());
            grader.files().forEach(file -> words.add(file.name()));
            if (!(grader.before() + grader.after()).isEmpty()) {
                words.add(grader.before().strip() + "_" + grader.after().strip());
            }
        }
        return String.join(" ", words);
    }
}
