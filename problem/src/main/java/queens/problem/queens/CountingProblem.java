package queens.problem.queens;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import queens.board.Board;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.board.Validation;
import queens.checker.compare.Comparison;
import queens.generator.SuiteRequest;
import queens.generator.selection.TestChooser;
import queens.problem.BuiltInProblem;
import queens.problem.InputCheck;
import queens.problem.InputSource;
import queens.problem.Packaging;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.RelatedProblem;
import queens.problem.Scale;
import queens.problem.SuitePlanner;
import queens.problem.WrongProgram;
import queens.problem.checkers.Checkers;
import queens.problem.tools.SetterTools;
import queens.solver.Solver;
import queens.solver.mistakes.Mistake;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.message.Messages;

/** 2n-queens and n-queens: the input is a board, and the answer is one count. */
public final class CountingProblem implements BuiltInProblem {
    public static final CountingProblem TWO_N_QUEENS =
            new CountingProblem(Problem.TWO_N_QUEENS, true, List.of("2n", "queen", "皇后", "main"));
    public static final CountingProblem N_QUEENS =
            new CountingProblem(Problem.N_QUEENS, false, List.of("queen", "皇后", "main"));

    private static final List<CountingProblem> BOTH = List.of(TWO_N_QUEENS, N_QUEENS);
    private static final int QUICK_SIZE = 10;

    private final Problem problem;
    private final boolean blocksCells;
    private final List<String> fileNameWords;

    private final ProblemParts parts;
    private final SetterTools tools;

    private CountingProblem(Problem problem, boolean blocksCells, List<String> fileNameWords) {
        this(problem, blocksCells, fileNameWords, ProblemParts.NONE, SetterTools.NONE);
    }

    private CountingProblem(
            Problem problem, boolean blocksCells, List<String> fileNameWords, ProblemParts parts, SetterTools tools) {
        this.parts = parts;
        this.tools = tools;
        this.problem = problem;
        this.blocksCells = blocksCells;
        this.fileNameWords = fileNameWords;
    }

    public static CountingProblem of(Problem problem) {
        return BOTH.stream()
                .filter(definition -> definition.problem == problem)
                .findAny()
                .orElseThrow();
    }

    /** The source of a right C++ program. */
    public String solution() {
        return QueensFiles.solution(problem.id());
    }

    /** Above {@code easySize}, the largest tests must not all be open boards or boards too crowded to take time. */
    public static Optional<Message> lacksHeavyBoard(List<ProblemInput> tests, int easySize) {
        int largest = tests.stream().mapToInt(ProblemInput::size).max().orElse(0);
        boolean lacks =
                largest > easySize && tests.stream().noneMatch(test -> test.size() == largest && test.isNearlyOpen());
        return lacks ? Optional.of(Message.of("problem.table-passes", largest)) : Optional.empty();
    }

    @Override
    public Optional<Message> tableWouldPass(List<ProblemInput> tests) {
        return blocksCells ? lacksHeavyBoard(tests, problem.contestSize()) : Optional.empty();
    }

    @Override
    public Message summary() {
        return Message.of("summary." + problem.id());
    }

    @Override
    public boolean areCounts() {
        return true;
    }

    @Override
    public Optional<Board> boardOf(ProblemInput input) {
        return Optional.of(BoardInput.boardOf(input));
    }

    /** With its rows, even where n alone would do. */
    @Override
    public Optional<ProblemInput> inputFor(Board board) {
        return Optional.of(new BoardInput(new Input(board, false)));
    }

    @Override
    public SuitePlanner planner() {
        return this::plan;
    }

    /** The chooser always plans the samples, so it is given room for those that are taken. */
    private List<SuitePlanner.PlannedTest> plan(int bound, Optional<Integer> count, long seed, List<ProblemInput> taken)
            throws IOException {
        int repeated = (int) TestChooser.samples(problem).stream()
                .map(this::input)
                .filter(taken::contains)
                .count();
        SuiteRequest request = new SuiteRequest(
                problem,
                seed,
                bound,
                count.map(tests -> OptionalInt.of(tests + repeated)).orElse(OptionalInt.empty()),
                List.of(),
                Optional.empty());
        return new TestChooser(request, Mistake.catalogue(problem))
                .plan(List.of(), taken.stream().map(BoardInput::boardOf).toList()).choices().stream()
                        .map(choice -> new SuitePlanner.PlannedTest(
                                input(choice.candidate().board()), choice.sample(), choice.purpose()))
                        .filter(test -> !taken.contains(test.input()))
                        .toList();
    }

    @Override
    public Optional<String> id() {
        return Optional.of(problem.id());
    }

    @Override
    public Message title() {
        return Messages.text(problem.id());
    }

    @Override
    public Optional<Problem> counted() {
        return Optional.of(problem);
    }

    @Override
    public Scale scale() {
        return new Scale(1, problem.contestSize(), problem.sizeLimit(), Limits.DEFAULT);
    }

    @Override
    public List<String> fileNameWords() {
        return fileNameWords;
    }

    @Override
    public ProblemInput readInput(Content saved, String source) throws IOException {
        return new BoardInput(BoardParser.parse(saved.read(), source, problem));
    }

    @Override
    public Optional<Content> readAnswer(Content saved) throws IOException {
        return Count.in(saved.testText()).stream()
                .mapToObj(CountingProblem::answerFile)
                .findAny();
    }

    @Override
    public InputCheck validate(byte[] saved, String source, int bound) {
        Validation validation = Validation.of(saved, source, problem, bound);
        if (validation instanceof Validation.Canonical canonical) {
            return new InputCheck(Optional.of(new BoardInput(canonical.input())), Messages.NONE);
        }
        return validation instanceof Validation.Untidy untidy
                ? new InputCheck(Optional.of(new BoardInput(untidy.input())), untidy.why())
                : new InputCheck(Optional.empty(), ((Validation.Invalid) validation).why());
    }

    @Override
    public Content solve(ProblemInput input) {
        return answerFile(Solver.count(problem, BoardInput.boardOf(input)));
    }

    @Override
    public boolean isQuick(ProblemInput input) {
        return input.size() <= QUICK_SIZE;
    }

    @Override
    public Comparison comparison() throws IOException {
        return parts.hasOwnChecker() || CheckerSpec.comparesLines(parts.checker())
                ? Checkers.of(parts, tools)
                : Comparison.TOKENS;
    }

    @Override
    public ProblemParts parts() {
        return parts;
    }

    @Override
    public ProblemDefinition with(ProblemParts others, SetterTools theirTools) {
        return new CountingProblem(problem, blocksCells, fileNameWords, others, theirTools);
    }

    @Override
    public Optional<InputSource> inputs() {
        return Optional.of(new BoardSchedule(problem, blocksCells));
    }

    @Override
    public List<WrongProgram> wrongPrograms() {
        return Mistake.catalogue(problem).stream()
                .<WrongProgram>map(ModelledMistake::new)
                .toList();
    }

    @Override
    public Map<WrongProgram, ProblemInput> catchingInputs(List<WrongProgram> mistakes, int bound) {
        Map<WrongProgram, ProblemInput> found = new LinkedHashMap<>();
        TestChooser.catchingBoards(
                        problem,
                        mistakes.stream()
                                .map(mistake -> ((ModelledMistake) mistake).mistake())
                                .toList(),
                        bound)
                .forEach((mistake, board) -> found.put(new ModelledMistake(mistake), input(board)));
        return found;
    }

    /** A program for the other problem reads n and goes by that, so its counts are the open board's. */
    @Override
    public List<RelatedProblem> relatives() {
        return BOTH.stream()
                .filter(other -> other.problem != problem)
                .map(other -> new RelatedProblem(
                        other.problem.id(),
                        input -> input.size() > Mistake.MAX_SIZE
                                ? Optional.empty()
                                : Optional.of("" + Solver.count(other.problem, Board.open(input.size())))))
                .toList();
    }

    @Override
    public Packaging packaging(int bound, List<ProblemInput> tests) {
        boolean boardMayFollow =
                tests.stream().anyMatch(test -> !((BoardInput) test).input().sizeOnly());
        return new Packaging(
                QueensFiles.statement(problem.id(), "en", bound, boardMayFollow),
                QueensFiles.statement(problem.id(), "zh", bound, boardMayFollow),
                TestChooser.samples(problem).stream()
                        .filter(board -> board.size() <= bound)
                        .map(this::input)
                        .toList(),
                QueensFiles.text("validate.cpp")
                        .replace("MAX_N = 8", "MAX_N = " + bound)
                        .replace("SIZE_ALONE = false", "SIZE_ALONE = " + !blocksCells),
                blocksCells && bound > problem.contestSize() ? QueensFiles.text("fast_pairs.cpp") : solution());
    }

    @Override
    public TestSet builtInTests() throws IOException {
        return QueensFiles.suite(problem.id());
    }

    @Override
    public String toString() {
        return problem.id();
    }

    private ProblemInput input(Board board) {
        return new BoardInput(Input.of(problem, board));
    }

    private static Content answerFile(long count) {
        return Content.of(count + "\n");
    }

    @Override
    public Problem solvedAs() {
        return problem;
    }
}
