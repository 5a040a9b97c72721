package queens.workbench.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.OverridesFile;
import queens.workbench.grade.roster.Roster;
import queens.workbench.score.Score;

/**
 * How a class is graded. Each {@code with} method returns a changed copy.
 *
 * @param latePenalty the percentage to take off late work
 * @param teachersFiles files and folders that may lie among the hand-ins but are none, such as the roster
 * @param flags whether to look for copies and look-up tables, and for {@linkplain Gradebook#advice advice}
 * @param freshFailures whether to look for a small input that can be shown to each student who fails only secret tests
 */
public record GradeOptions(
        Roster roster,
        List<Decision> overrides,
        BigDecimal latePenalty,
        List<Path> teachersFiles,
        boolean flags,
        boolean freshFailures) {
    public GradeOptions {
        overrides = List.copyOf(overrides);
        teachersFiles = List.copyOf(teachersFiles);
        Score.requirePercent(latePenalty);
    }

    /** With flags, and with no roster, overrides or late penalty. */
    public static GradeOptions defaults() {
        return new GradeOptions(Roster.NONE, List.of(), BigDecimal.ZERO, List.of(), true, false);
    }

    public GradeOptions withRoster(Roster students) {
        return new GradeOptions(students, overrides, latePenalty, teachersFiles, flags, freshFailures);
    }

    /** Reads the teacher's decisions from an overrides file. */
    public GradeOptions withOverrides(Path file) throws IOException {
        return new GradeOptions(roster, OverridesFile.read(file), latePenalty, teachersFiles, flags, freshFailures);
    }

    public GradeOptions withLatePenalty(BigDecimal percent) {
        return new GradeOptions(roster, overrides, percent, teachersFiles, flags, freshFailures);
    }

    public GradeOptions withTeachersFiles(List<Path> files) {
        return new GradeOptions(roster, overrides, latePenalty, files, flags, freshFailures);
    }

    public GradeOptions withFlags(boolean on) {
        return new GradeOptions(roster, overrides, latePenalty, teachersFiles, on, freshFailures);
    }

    public GradeOptions withFreshFailures(boolean on) {
        return new GradeOptions(roster, overrides, latePenalty, teachersFiles, flags, on);
    }
}
