package queens.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Terminal;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.Gradebook;
import queens.workbench.report.CsvReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

/** The options that check and grade share. */
public final class ExamOptions {
    @Option(names = "--assignment", paramLabel = "FILE", descriptionKey = "help.assignment")
    public @Nullable Path assignment;

    @Mixin
    ExerciseOptions exercise = new ExerciseOptions();

    @Mixin
    public JudgeOptions judge = new JudgeOptions();

    @Option(names = "--fail-fast", descriptionKey = "help.fail-fast")
    public boolean failFast;

    @Mixin
    public ReportOptions reports = new ReportOptions();

    @Option(names = "--junit", paramLabel = "FILE", descriptionKey = "help.junit")
    public @Nullable Path junit;

    @Option(names = "--hide-secret", descriptionKey = "help.hide-secret")
    public boolean hideSecret;

    /** The reports that were asked for. */
    public List<Path> reportFiles() {
        return Outputs.present(reports.csv, reports.json, reports.html, junit);
    }

    public CheckOptions judging() {
        return CheckOptions.defaults().withFailFast(failFast).withHideSecret(hideSecret);
    }

    public boolean asksForReport() {
        return reports.csv != null || reports.json != null || reports.html != null || junit != null;
    }

    /** The reports of a class, or of one student's lab. */
    public Outputs<Gradebook> gradebookReports(Terminal terminal, List<Path> inputs, Outputs.Renderer<Gradebook> page)
            throws IOException {
        return new Outputs<Gradebook>(terminal, inputs)
                .csv(reports.csv, CsvReport::of)
                .data("--json", reports.json, JsonReport::of)
                .data("--junit", junit, JunitReport::of)
                .page("--html", reports.html, page);
    }
}
