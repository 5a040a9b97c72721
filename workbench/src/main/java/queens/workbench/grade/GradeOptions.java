package queens.workbench.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.workbench.grade.lab.LatePolicy;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.OverridesFile;
import queens.workbench.grade.roster.Roster;

/**
 * How a class is graded. Each {@code with} method returns a changed copy.
 *
 * @param outOf the points for a full score in the gradebook's column, by which a set score may be ambiguous
 * @param starter the sources, folders and archives that were handed out
 * @param teachersFiles files and folders that may lie among the hand-ins but are none, such as the roster
 * @param flags whether to look for copies and look-up tables, and for {@linkplain Gradebook#advice advice}
 * @param freshFailures whether to look for a small input that can be shown to each student who fails only secret tests
 */
public record GradeOptions(
        Roster roster,
        List<Decision> overrides,
        Optional<BigDecimal> outOf,
        LatePolicy late,
        List<Path> starter,
        List<Path> teachersFiles,
        boolean flags,
        boolean freshFailures) {
    public GradeOptions {
        overrides = List.copyOf(overrides);
        starter = List.copyOf(starter);
        teachersFiles = List.copyOf(teachersFiles);
    }

    /** With flags, and with no roster, overrides or late penalty. */
    public static GradeOptions defaults() {
        return new GradeOptions(
                Roster.NONE, List.of(), Optional.empty(), LatePolicy.NONE, List.of(), List.of(), true, false);
    }

    public GradeOptions withRoster(Roster students) {
        return new GradeOptions(students, overrides, outOf, late, starter, teachersFiles, flags, freshFailures);
    }

    /** Reads the teacher's decisions from an overrides file. */
    public GradeOptions withOverrides(Path file) throws IOException {
        return new GradeOptions(
                roster, OverridesFile.read(file), outOf, late, starter, teachersFiles, flags, freshFailures);
    }

    public GradeOptions withOutOf(BigDecimal points) {
        return new GradeOptions(
                roster, overrides, Optional.of(points), late, starter, teachersFiles, flags, freshFailures);
    }

    /** The percentage to take off any late work, once. */
    public GradeOptions withLatePenalty(BigDecimal percent) {
        return withLate(new LatePolicy(late.deadline(), late.grace(), percent, late.perDay()));
    }

    public GradeOptions withLate(LatePolicy policy) {
        return new GradeOptions(roster, overrides, outOf, policy, starter, teachersFiles, flags, freshFailures);
    }

    public GradeOptions withStarter(List<Path> code) {
        return new GradeOptions(roster, overrides, outOf, late, code, teachersFiles, flags, freshFailures);
    }

    public GradeOptions withTeachersFiles(List<Path> files) {
        return new GradeOptions(roster, overrides, outOf, late, starter, files, flags, freshFailures);
    }

    public GradeOptions withFlags(boolean on) {
        return new GradeOptions(roster, overrides, outOf, late, starter, teachersFiles, on, freshFailures);
    }

    public GradeOptions withFreshFailures(boolean on) {
        return new GradeOptions(roster, overrides, outOf, late, starter, teachersFiles, flags, on);
    }
}
