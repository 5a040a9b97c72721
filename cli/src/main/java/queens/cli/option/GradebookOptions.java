package queens.cli.option;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.cli.terminal.Outputs;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.grade.Gradebook;
import queens.workbench.report.fill.ColumnOptions;
import queens.workbench.report.fill.GradebookFile;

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

    @Option(names = "--scale", paramLabel = "WORD=SCORE,...", descriptionKey = "help.grade.scale")
    private @Nullable String scale;

    /** Empty if no gradebook is asked for. */
    public Optional<GradebookFile> file(@Nullable Path roster, Optional<String> assignment, Outputs<Gradebook> outputs)
            throws IOException {
        Path target = file;
        if (target == null) {
            if (column != null || outOf != null || scale != null) {
                throw new RequestException(Message.of(
                        "cli.needs-option",
                        column != null ? "--column" : outOf != null ? "--out-of" : "--scale",
                        "--gradebook"));
            }
            return Optional.empty();
        }
        outputs.reserve("--gradebook", target);
        if (roster == null && (column != null || scale != null)) {
            throw new RequestException(
                    Message.of("cli.needs-option", column != null ? "--column" : "--scale", "--roster"));
        }
        return Optional.of(
                roster == null
                        ? GradebookFile.plain(target, Optional.ofNullable(outOf))
                        : GradebookFile.copyOf(
                                roster,
                                target,
                                new ColumnOptions(
                                        Optional.ofNullable(column),
                                        Optional.ofNullable(outOf),
                                        Optional.ofNullable(scale),
                                        assignment)));
    }
}
