package queens.problem.custom;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.board.Problem;
import queens.checker.compare.Comparison;
import queens.problem.InputCheck;
import queens.problem.InputSource;
import queens.problem.Packaging;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.Relative;
import queens.problem.WrongProgram;
import queens.suite.Content;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.support.Message;

/** A problem that is known only by its tests. */
public final class CustomProblem implements ProblemDefinition {
    private final Message tests;

    /** {@code tests} is what errors call them. */
    public CustomProblem(Message tests) {
        this.tests = tests;
    }

    @Override
    public Optional<String> id() {
        return Optional.empty();
    }

    @Override
    public Message title() {
        return Message.of("problem.another");
    }

    @Override
    public Optional<Problem> inApi() {
        return Optional.empty();
    }

    @Override
    public int usualBound() {
        return sizeLimit();
    }

    @Override
    public int sizeLimit() {
        return 100;
    }

    @Override
    public List<String> fileNameWords() {
        return List.of("queen", "皇后", "main");
    }

    @Override
    public ProblemInput readInput(Content saved, String source) {
        return new FileInput(saved);
    }

    @Override
    public Optional<Content> readAnswer(Content saved) {
        return Optional.of(saved);
    }

    @Override
    public InputCheck validate(byte[] saved, String source, int bound) throws IOException {
        throw absent();
    }

    @Override
    public Content answer(ProblemInput input) throws IOException {
        throw absent();
    }

    @Override
    public boolean isQuick(ProblemInput input) {
        return false;
    }

    @Override
    public Comparison comparison() {
        return Comparison.TOKENS;
    }

    @Override
    public InputSource inputs() throws IOException {
        throw absent();
    }

    @Override
    public List<WrongProgram> wrongPrograms() {
        return List.of();
    }

    @Override
    public Map<WrongProgram, ProblemInput> catchingInputs(List<WrongProgram> mistakes, int bound) {
        return Map.of();
    }

    @Override
    public List<Relative> relatives() {
        return List.of();
    }

    @Override
    public Packaging packaging(int bound, List<ProblemInput> tests) throws IOException {
        throw absent();
    }

    @Override
    public TestSet builtInTests() throws IOException {
        throw absent();
    }

    private RequestException absent() {
        return new RequestException(Message.of("problem.not-queens", tests));
    }
}
