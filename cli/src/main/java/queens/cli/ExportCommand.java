package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.support.files.Names;
import queens.support.text.Excerpt;
import queens.workbench.Advice;
import queens.workbench.export.ExportFormat;
import queens.workbench.export.Parcel;
import queens.workbench.verify.Inspection;

@Command(
        name = "export",
        description = "Write a package for an online judge.",
        footer = {
            "  queens export tests --format hydro --out queens.zip",
            "  queens export tests --format fps --out queens.xml",
            "  queens export tests --format luogu --out data.zip --statement statement.md"
        })
final class ExportCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "TESTS", description = "A suite, another judge's package, or any folder or zip of tests.")
    private Path tests = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "JUDGE",
            required = true,
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private ExportFormat format = ExportFormat.ICPC;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The package: one zip, or for fps one XML file.")
    private Path out = Path.of("");

    @Option(
            names = "--statement",
            paramLabel = "FILE",
            description = "Also write the statement as Markdown, to paste into a site.")
    private @Nullable Path statement;

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Mixin
    private LimitOptions limits = new LimitOptions();

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (format == ExportFormat.FPS
                && !out.toString().equals("-")
                && !Names.extension(out.toString()).equals(".xml")) {
            throw new RequestException("fps is one XML file, which is known by its name; end " + out + " in .xml");
        }
        Reports<Parcel> reports = new Reports<Parcel>(terminal, List.of(tests))
                .addBytes("--out", out, format::pack)
                .add("--statement", statement, Parcel::statement);
        try (TestSet set = TestSet.open(tests)) {
            Inspection inspection = Inspection.of(set, problem.asked(), Optional.empty());
            if (!inspection.faults().isEmpty()) {
                terminal.error(String.join("\n", inspection.faults()) + "\nnothing was exported; "
                        + (inspection.tests().size() < set.tests().size() ? "mend the inputs by hand; then " : "")
                        + Advice.regenerate(set, inspection.problem()));
                return Exit.REJECTED;
            }
            Parcel parcel = Parcel.of(set, inspection, limits.over(set.limits(), terminal));
            reports.write(parcel);
            set.notes().forEach(terminal::warn);
            parcel.warnings(format).forEach(terminal::warn);
            reports.screen()
                    .print("Wrote " + Terminal.count(parcel.size(), "test") + " for " + format + " to "
                            + Excerpt.name(out.toString()) + ".\n" + format.advice());
            return Exit.OK;
        }
    }
}
