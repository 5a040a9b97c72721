package queens.generator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Problem;
import queens.board.Rules;
import queens.generator.boards.BoardAnswers;
import queens.solver.Solver;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.FileTree;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;

/** The answers to a queens problem: an input is a board, and an answer is one count. */
public record QueensAnswerKey(Path folder, Problem problem, AnswerKey.Basis basis) implements AnswerKey {

    /** The key for the folder's own problem, else the one asked for, else the one that its answers fit. */
    public static QueensAnswerKey find(Path folder, FileTree tree, TestFiles files, Optional<Problem> asked)
            throws IOException {
        Optional<Problem> stated = SuiteInfo.around(folder).flatMap(SuiteInfo::counted);
        if (stated.isEmpty()) {
            stated = SuiteInfo.markedIn(tree).flatMap(SuiteInfo::counted);
        }
        if (stated.isEmpty()) {
            if (asked.isEmpty()
                    && BoardLikeness.arePlainlyOthers(files.pairs().stream()
                            .flatMap(pair -> pair.input().path().stream())
                            .toList())) {
                throw new RequestException(Message.of("regenerate.needs-solution", folder));
            }
            return asked.isPresent()
                    ? new QueensAnswerKey(folder, asked.get(), Basis.ASKED)
                    : new QueensAnswerKey(folder, guess(files), Basis.GUESSED);
        }
        if (asked.isPresent() && !stated.equals(asked)) {
            throw new RequestException(Message.of("regenerate.other-problem", folder, stated.get(), asked.get()));
        }
        return new QueensAnswerKey(folder, stated.get(), Basis.STATED);
    }

    private static Problem guess(TestFiles files) throws IOException {
        List<TestCase> answered = files.pairs().stream()
                .flatMap(pair -> pair.answer().stream()
                        .map(answer ->
                                new TestCase(pair.name(), false, pair.input().content(), answer.content())))
                .toList();
        return ProblemDetector.detect(answered).orElse(Problem.DEFAULT);
    }

    @Override
    public String problemId() {
        return problem.id();
    }

    @Override
    public boolean isBuiltIn() {
        return true;
    }

    @Override
    public Message form() {
        return Message.of("regenerate.one-count");
    }

    @Override
    public boolean hasForm(Content old) throws IOException {
        return Count.in(old.testText()).isPresent();
    }

    @Override
    public List<Answer> answers(List<TestFiles.Pair> tests) throws IOException {
        List<Board> boards = new ArrayList<>();
        List<Message> faults = new ArrayList<>();
        for (TestFiles.Pair test : tests) {
            try {
                boards.add(boardOf(test));
            } catch (BoardFormatException e) {
                faults.add(e.message());
            }
        }
        AnswerKey.requireNone(faults);
        Map<Board, Long> counts = BoardAnswers.ofAll(boards, board -> Solver.count(problem, board));
        List<Answer> answers = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            long count = requireNonNull(counts.get(boards.get(i)));
            answers.add(new Answer(BoardAnswers.file(count), states(tests.get(i), count)));
        }
        return answers;
    }

    /** Only problems with fewer colours are tried: they take the same boards, and are quicker to count. */
    @Override
    public List<String> otherProblemsThatFit(TestFiles.Pair test) throws IOException {
        List<String> fitting = new ArrayList<>();
        for (Problem other : Problem.values()) {
            if (Rules.of(other).colours() < Rules.of(problem).colours()
                    && states(test, Solver.count(other, boardOf(test)))) {
                fitting.add(other.id());
            }
        }
        return fitting;
    }

    private Board boardOf(TestFiles.Pair test) throws IOException {
        try (InputStream in = Files.newInputStream(test.input().path().orElseThrow())) {
            return BoardParser.parse(
                            in.readNBytes(BoardParser.MAX_BYTES + 1),
                            folder + "/" + test.input().name(),
                            problem)
                    .board();
        }
    }

    private static boolean states(TestFiles.Pair test, long count) throws IOException {
        return test.answer().isPresent()
                && Count.in(test.answer().get().content().testText()).equals(OptionalLong.of(count));
    }
}
