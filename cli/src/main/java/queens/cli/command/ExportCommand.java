package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.cli.option.JudgeOptions;
import queens.cli.option.LimitOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Terminal;
import queens.support.Lists;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.export.ExportFormat;
import queens.workbench.export.Parcel;
import queens.workbench.export.UnfitSuiteException;

@Command(
        name = "export",
        footer = {
            "  queens export tests --format hydro --out queens.zip",
            "  queens export tests --format fps --out queens.xml",
            "  queens export tests --format luogu --out data.zip --statement statement.md"
        })
final class ExportCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "TESTS", descriptionKey = "help.export.argument")
    private Path tests = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "JUDGE",
            required = true,
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            descriptionKey = "help.export.format")
    private ExportFormat format = ExportFormat.ICPC;

    @Option(names = "--out", paramLabel = "FILE", required = true, descriptionKey = "help.export.out")
    private Path out = Path.of("");

    @Option(names = "--statement", paramLabel = "FILE", descriptionKey = "help.export.statement")
    private @Nullable Path statement;

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Mixin
    private PartOptions.PickOption pick = new PartOptions.PickOption();

    @Mixin
    private PartOptions.CheckerOption checker = new PartOptions.CheckerOption();

    @Mixin
    private PartOptions.SolutionOption solution = new PartOptions.SolutionOption();

    @Mixin
    private PartOptions.ValidatorOption validator = new PartOptions.ValidatorOption();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    @Mixin
    private LimitOptions limits = new LimitOptions();

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (!Outputs.isStdout(out)) {
            format.requireFileName(out);
        }
        ProblemRequest request = PartOptions.request(List.of(problem, pick, checker, solution, validator));
        Outputs<Parcel> outputs = new Outputs<Parcel>(terminal, Lists.concat(List.of(tests), request.paths()))
                .bytes("--out", out, format::pack)
                .data("--statement", statement, (parcel, locale) -> parcel.statement());
        try (Session session = new Session(request, judgeOptions.opener(outputs.paths()))) {
            Parcel parcel = Parcel.of(session, tests, limits.change(terminal), format);
            outputs.write(parcel);
            format.warnings(parcel).forEach(terminal::warn);
            outputs.screen()
                    .print(Message.of(
                            "view.exported", parcel.size(), format, Excerpt.name(out.toString()), format.nextStep()));
            return Exit.OK;
        } catch (UnfitSuiteException e) {
            terminal.error(e.message());
            return Exit.REJECTED;
        }
    }
}
