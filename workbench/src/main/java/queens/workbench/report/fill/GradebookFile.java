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
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.grade.roster.RosterReader;

/** The file that a class's scores go into. Make it before the judging: all that can be refused is refused then. */
public final class GradebookFile {
    private final Path target;
    private final List<Message> warnings;
    private final Filler filler;

    private interface Filler {
        FilledRoster.Result fill(Gradebook book, Locale locale) throws IOException;
    }

    private GradebookFile(Path target, List<Message> warnings, Filler filler) {
        this.target = target;
        this.warnings = List.copyOf(warnings);
        this.filler = filler;
    }

    /**
     * A copy of the roster that the class is graded with.
     *
     * @param outOf the points for a full score, if the sheet does not say
     */
    public static GradebookFile copyOf(Path roster, Path target, Optional<String> column, Optional<BigDecimal> outOf)
            throws IOException {
        TermGradebook term = TermGradebook.of(RosterReader.read(roster), target);
        return new GradebookFile(target, term.notes(), new FilledRoster(term.roster(), target, column, outOf)::fill);
    }

    /** A new table, for a class with no roster. */
    public static GradebookFile plain(Path target, Optional<BigDecimal> outOf) throws IOException {
        if (Files.isRegularFile(target) && RosterGuard.isRoster(target)) {
            throw new RequestException(Message.of("fill.is-a-roster", target));
        }
        if (!Names.extension(target.toString()).matches("\\.xlsx|\\.csv")) {
            throw new RequestException(Message.of("fill.needs-roster"));
        }
        return new GradebookFile(target, List.of(), (book, locale) -> {
            byte[] bytes = FilledRoster.ofResults(book, target, outOf, locale);
            return new FilledRoster.Result(() -> bytes, List.of());
        });
    }

    /** What the teacher should know of the gradebook that is there already. */
    public List<Message> warnings() {
        return warnings;
    }

    /** Writes the scores, and says what was written, left blank and kept. */
    public List<Message> write(Gradebook book, Locale locale) throws IOException {
        FilledRoster.Result result = filler.fill(book, locale);
        return Lists.concat(EarlierCopy.replace(target, result.content().read()), result.notes());
    }
}
