package queens.workbench.report.fill;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.grade.roster.RosterReader;
import queens.workbench.grade.sheet.WrittenSheet;

/** The file that a class's scores go into. Make it before the judging: all that can be refused is refused then. */
public final class GradebookFile {
    private final Path target;
    private final List<Message> warnings;
    private final Filler filler;
    /** The column that the scores go into without the teacher's having named it. */
    private final Optional<ScoreColumn> assumed;

    private final Optional<String> assignment;
    private final Optional<BigDecimal> outOf;

    private interface Filler {
        WrittenSheet fill(Gradebook book, Locale locale) throws IOException;
    }

    private GradebookFile(
            Path target,
            List<Message> warnings,
            Optional<ScoreColumn> assumed,
            Optional<String> assignment,
            Optional<BigDecimal> outOf,
            Filler filler) {
        this.assignment = assignment;
        this.outOf = outOf;
        this.assumed = assumed;
        this.target = target;
        this.warnings = List.copyOf(warnings);
        this.filler = filler;
    }

    /** A copy of the roster that the class is graded with. */
    public static GradebookFile copyOf(Path roster, Path target, ColumnOptions options) throws IOException {
        TermGradebook term = TermGradebook.of(RosterReader.read(roster), target);
        ScoreColumn column = ScoreColumn.in(
                term.roster(),
                options.name()
                        .or(() -> options.assignment().filter(title -> ScoreColumn.canBeCalled(term.roster(), title))));
        FilledRoster filled = new FilledRoster(term.roster(), column, target, options);
        return new GradebookFile(
                target,
                term.notes(),
                Optional.of(column).filter(any -> options.name().isEmpty()),
                options.assignment(),
                filled.outOf(),
                filled::fill);
    }

    /** A new table, for a class with no roster. */
    public static GradebookFile plain(Path target, Optional<BigDecimal> outOf) throws IOException {
        if (Files.isRegularFile(target) && RosterGuard.isRoster(target)) {
            throw new RequestException(Message.of("fill.is-a-roster", target));
        }
        if (!Names.extension(target.toString()).matches("\\.xlsx|\\.csv")) {
            throw new RequestException(Message.of("fill.needs-roster"));
        }
        return new GradebookFile(target, List.of(), Optional.empty(), Optional.empty(), outOf, (book, locale) -> {
            byte[] bytes = FilledRoster.ofResults(book, target, outOf, locale);
            return new WrittenSheet(() -> bytes, List.of());
        });
    }

    /** Refuses judging that stops at a failure, since the later tests' points would be lost. */
    public void requireWholeScores(CheckOptions judging) throws RequestException {
        if (judging.failFast()) {
            throw new RequestException(Message.of("fill.fail-fast", target));
        }
    }

    /** Refuses a download that is for another assignment than the column, unless the teacher named the column. */
    public void requireSameAssignment(Path download, Classroom classroom) throws RequestException {
        if (assumed.isPresent()) {
            TitleGuard.check(
                    assumed.get(),
                    download,
                    classroom.titles().isEmpty() ? assignment.stream().toList() : classroom.titles());
        }
    }

    /** The points that a full score gets in it; empty if it takes no numbers, or only percentages. */
    public Optional<BigDecimal> outOf() {
        return outOf;
    }

    /** What the teacher should know of the gradebook that is there already. */
    public List<Message> warnings() {
        return warnings;
    }

    /** Writes the scores, and says what was written, left blank and kept. */
    public List<Message> write(Gradebook book, Locale locale) throws IOException {
        requireWholeScores(
                CheckOptions.defaults().withFailFast(book.check().conditions().failFast()));
        WrittenSheet result = filler.fill(book, locale);
        return Lists.concat(EarlierCopy.replace(target, result.content().read()), result.notes());
    }
}
