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
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.board.Rules;
import queens.generator.boards.BoardAnswers;
import queens.generator.selection.Candidate;
import queens.generator.store.AnswerKey;
import queens.generator.store.SuiteFolder;
import queens.solver.Solver;
import queens.suite.Count;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.TestText;

/** The answers to a queens problem: an input is a board, and an answer is one count. */
public record QueensAnswerKey(Problem problem, AnswerKey.Basis basis) implements AnswerKey {
    private record Parsed(String name, Input input, String sha256) {}

    /** The key for the folder's own problem, else the one asked for, else the one that its answers fit. */
    public static QueensAnswerKey find(Path folder, FileTree tree, TestFiles files, Optional<Problem> asked)
            throws IOException {
        Optional<Problem> stated = SuiteInfo.around(folder).flatMap(SuiteInfo::counted);
        if (stated.isEmpty()) {
            stated = SuiteInfo.markedIn(tree).flatMap(SuiteInfo::counted);
        }
        if (stated.isEmpty()) {
            return asked.isPresent()
                    ? new QueensAnswerKey(asked.get(), Basis.ASKED)
                    : new QueensAnswerKey(guess(files), Basis.GUESSED);
        }
        if (asked.isPresent() && !stated.equals(asked)) {
            throw new RequestException(Message.of("regenerate.other-problem", folder, stated.get(), asked.get()));
        }
        return new QueensAnswerKey(stated.get(), Basis.STATED);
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
    public boolean hasForm(byte[] old) {
        return countIn(old).isPresent();
    }

    @Override
    public Message whyNotTelling() {
        return Message.of("regenerate.zero-proves-nothing");
    }

    @Override
    public List<Answer> answers(List<AnswerKey.Test> tests) throws IOException {
        List<Parsed> parsed = parseAll(tests);
        Map<Board, Long> counts = BoardAnswers.ofAll(
                parsed.stream().map(test -> test.input().board()).toList(), board -> Solver.count(problem, board));
        return parsed.stream()
                .<Answer>map(test -> new Counted(
                        problem, test, requireNonNull(counts.get(test.input().board()))))
                .toList();
    }

    private List<Parsed> parseAll(List<AnswerKey.Test> tests) throws IOException {
        List<Parsed> parsed = new ArrayList<>();
        List<Message> faults = new ArrayList<>();
        for (AnswerKey.Test test : tests) {
            try (InputStream in = Files.newInputStream(test.input())) {
                byte[] bytes = in.readNBytes(BoardParser.MAX_BYTES + 1);
                parsed.add(new Parsed(
                        test.name(), BoardParser.parse(bytes, test.source(), problem), DigestUtils.sha256Hex(bytes)));
            } catch (BoardFormatException e) {
                faults.add(e.message());
            }
        }
        if (!faults.isEmpty()) {
            throw new RequestException(Message.of("regenerate.bad-inputs", Messages.lines(faults)));
        }
        return parsed;
    }

    private static OptionalLong countIn(byte[] answer) {
        return Count.in(TestText.ofFile(answer));
    }

    private record Counted(Problem problem, Parsed test, long count) implements Answer {
        @Override
        public byte[] bytes() {
            return BoardAnswers.file(count);
        }

        @Override
        public boolean agreesWith(byte[] old) {
            return countIn(old).equals(OptionalLong.of(count));
        }

        /** Most squares of 0 and 1 have no solution, and 0 is a common answer to anything. */
        @Override
        public boolean isTelling() {
            return count != 0;
        }

        /** Only problems with fewer colours are tried: they take the same boards, and are quicker to count. */
        @Override
        public List<String> otherProblemsThatGive(byte[] old) {
            return Stream.of(Problem.values())
                    .filter(other ->
                            Rules.of(other).colours() < Rules.of(problem).colours())
                    .filter(other -> countIn(old)
                            .equals(OptionalLong.of(
                                    Solver.count(other, test.input().board()))))
                    .map(Problem::id)
                    .toList();
        }

        @Override
        public boolean recordIn(Manifest manifest) {
            if (Candidate.isGenerated(manifest.family(test.name()))
                    && manifest.describesAnother(test.name(), test.input(), test.sha256())) {
                manifest.describe(test.name(), SuiteFolder.EDITED, "", "changed after it was generated");
            }
            return manifest.record(test.name(), test.input().board(), test.sha256(), count);
        }
    }
}
