package queens.cli.option;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.fill.EarlierCopy;
import queens.workbench.grade.fill.FilledRoster;
import queens.workbench.grade.fill.TermGradebook;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.grade.roster.RosterSheet;

/** The options that write the scores into a copy of the roster. */
public final class GradebookOptions {
    @Option(names = "--gradebook", paramLabel = "FILE", descriptionKey = "help.grade.gradebook")
    public @Nullable Path file;

    @Option(names = "--column", paramLabel = "NAME", descriptionKey = "help.grade.column")
    private @Nullable String column;

    @Option(
            names = "--out-of",
            paramLabel = "N",
            descriptionKey = "help.grade.out-of",
            converter = Converters.Points.class)
    private @Nullable BigDecimal outOf;

    public interface Writer {
        void write(Gradebook book) throws IOException;
    }

    /** Refuses now whatever could not be written after the judging. */
    public Writer prepare(Optional<RosterSheet> roster, Outputs<Gradebook> outputs, Terminal terminal)
            throws IOException {
        Path target = file;
        if (target == null) {
            if (column != null || outOf != null) {
                throw new RequestException(
                        Message.of("cli.needs-option", column != null ? "--column" : "--out-of", "--gradebook"));
            }
            return book -> {};
        }
        outputs.reserve("--gradebook", target);
        Optional<BigDecimal> most = Optional.ofNullable(outOf);
        Locale locale = terminal.language().forPeople();
        if (roster.isPresent()) {
            TermGradebook term = TermGradebook.of(roster.get(), target);
            FilledRoster filled = new FilledRoster(term.roster(), target, Optional.ofNullable(column), most);
            return book -> {
                FilledRoster.Result result = filled.fill(book, locale);
                save(target, result.content().read(), terminal);
                term.notes().forEach(terminal::warn);
                result.notes().forEach(terminal::note);
            };
        }
        if (column != null) {
            throw new RequestException(Message.of("cli.needs-option", "--column", "--roster"));
        }
        if (Files.isRegularFile(target) && RosterGuard.isRoster(target)) {
            throw new RequestException(Message.of("fill.is-a-roster", target));
        }
        if (!Names.extension(target.toString()).matches("\\.xlsx|\\.csv")) {
            throw new RequestException(Message.of("fill.needs-roster"));
        }
        return book -> save(target, FilledRoster.ofResults(book, target, most, locale), terminal);
    }

    private static void save(Path target, byte[] bytes, Terminal terminal) throws IOException {
        EarlierCopy.replace(target, bytes).forEach(terminal::note);
    }
}
