import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Problem;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.generator.Generator;
import queens.generator.SuiteRequest;
import queens.solver.Solver;
import queens.suite.TestSet;

/** Solves a board, writes a suite, and judges a program on it. Arguments: a new folder, a source, and options. */
public class Example {
    public static void main(String[] arguments) throws IOException {
        Board board = Board.open(8).with(new Cell(0, 0), false);
        System.out.println(Solver.count(Problem.TWO_N_QUEENS, board));

        Path suite = Path.of(arguments[0]);
        Generator.generate(SuiteRequest.of(Problem.TWO_N_QUEENS, 7), suite, false);

        JudgeSettings settings = JudgeSettings.defaults()
                .withSandbox(!List.of(arguments).contains("--no-sandbox"))
                .withSecrets(List.of(suite));
        try (TestSet tests = TestSet.open(suite);
                Judge judge = Judge.open(settings)) {
            Judgement judgement = judge.judge(Submission.of(Path.of(arguments[1])), tests.tests(), tests.limits());
            System.out.println(judgement.verdict() + " " + judgement.passed() + "/" + judgement.total());
        }
    }
}
