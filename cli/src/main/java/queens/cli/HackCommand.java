package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.board.Board;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.generator.Generator;
import queens.generator.SuiteRequest;
import queens.suite.Limits;
import queens.suite.Manifest;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.support.files.FileBatch;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.hack.Hack;

@Command(
        name = "hack",
        description = "Find a small board that a program gets wrong.",
        footer = {
            "  queens hack my.cpp",
            "  queens hack my.cpp --time 30 --out wrong.in",
            "  queens hack suspect.py --add-to tests"
        })
final class HackCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PROGRAM", description = "A source, a folder of sources, or an executable.")
    private Path program = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Save the board that it fails on; - is standard output.")
    private @Nullable Path out;

    @Option(
            names = "--add-to",
            paramLabel = "DIR",
            description = "Add that board to a suite, whose problem, bound and limits then apply.")
    private @Nullable Path suite;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "How long to search (default: 10). Shrinking may take as long again.")
    private Duration time = Duration.ofSeconds(10);

    @Option(names = "--seed", paramLabel = "N", description = "Seed of the random boards (default: 1).")
    private long seed = SuiteRequest.DEFAULT_SEED;

    @Option(
            names = "--max-n",
            paramLabel = "N",
            description = "The largest board to try (default: 8; 12 for n-queens).")
    private @Nullable Integer maxSize;

    @Mixin
    private ProblemOption problemOption = new ProblemOption();

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    HackCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Submission submission = Submission.of(program);
        Hack.Request request = request();
        Reports<Input> reports =
                new Reports<Input>(terminal, Reports.present(program, suite)).add("--out", out, Input::canonicalText);
        Terminal screen = reports.screen();
        Hack hack;
        try (Judge judge = JudgeOptions.open(judgeOptions.settings(Optional.of(request.problem()), reports.paths()))) {
            screen.print("Hacking " + Excerpt.name(submission.name()) + " on " + request.problem() + "; limits: "
                    + request.limits() + "; " + judge.confinement());
            screen.flush();
            hack = Hack.run(judge, submission, request);
        }
        hack.build().notes().forEach(note -> screen.print("note: " + note));
        if (hack.build().verdict() == Verdict.JE) {
            throw new JudgeException(hack.build().message());
        }
        if (hack.build().verdict() == Verdict.CE) {
            CheckView.printBuildFailure(hack.build(), screen);
            return Exit.REJECTED;
        }
        if (hack.counterexample().isEmpty()) {
            screen.print(
                    Terminal.Colour.GREEN,
                    "No failure found: tried " + hack.boardsTried() + " boards with n up to " + hack.largestSize()
                            + ".");
            return Exit.OK;
        }
        Hack.Counterexample found = hack.counterexample().get();
        print(found, hack.boardsTried(), request, screen);
        reports.write(found.input());
        if (suite != null) {
            String purpose = "found by hacking " + Excerpt.name(String.valueOf(program.getFileName()));
            screen.print("The suite has this board as "
                    + Generator.addHack(suite, found.input().board(), purpose) + ".");
        }
        return Exit.REJECTED;
    }

    private Hack.Request request() throws IOException {
        Problem problem = problemOption.orDefault();
        SuiteInfo info = new SuiteInfo(problem, problem.contestSize(), Limits.DEFAULT, "");
        if (suite != null) {
            Path folder = suite;
            info = SuiteInfo.in(folder)
                    .orElseThrow(() -> new RequestException(folder + " is not a suite: it has no " + SuiteInfo.FILE
                            + " (`queens generate --include` makes one from any tests)"));
            try (TestSet set = TestSet.open(folder)) {
                Exam.problemOf(set, problemOption.asked());
            }
            FileBatch.requireWritable(folder.resolve(Manifest.FILE));
        }
        int bound = maxSize == null
                ? info.maxSize()
                : Converters.within("--max-n", maxSize, 1, suite == null ? problem.sizeLimit() : info.maxSize());
        return new Hack.Request(info.problem(), bound, limits.over(info.limits(), terminal), time, seed);
    }

    private void print(Hack.Counterexample found, int boardsTried, Hack.Request request, Terminal screen) {
        Board board = found.input().board();
        screen.print(
                Terminal.Colour.RED,
                "\n" + found.result().verdict() + " on this board (n = " + board.size() + ", " + board.blockedCount()
                        + " blocked), the smallest of " + boardsTried + " tried:");
        CheckView.printFailure(found.result(), Optional.of(found.input()), screen);
        found.explanation().ifPresent(explanation -> screen.print("Why: " + explanation.text() + "."));
        screen.print(
                found.confirmed()
                        ? "Confirmed by a second run."
                        : "A second run passed, so the program's result varies: look for uninitialised memory, or a time near the limit.");
        String solve =
                "queens solve" + (request.problem() == Problem.TWO_N_QUEENS ? "" : " --problem " + request.problem());
        screen.print(
                out == null
                        ? "To reproduce: give the board above to the program as its input (--out FILE saves it); `"
                                + solve + "` prints the right count."
                        : "To reproduce: give " + Excerpt.name(out.toString()) + " to the program as its input; `"
                                + solve + "` on that file prints the right count.");
    }
}
