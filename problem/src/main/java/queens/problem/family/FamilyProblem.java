package queens.problem.family;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.Notation;
import queens.board.Notation.Case;
import queens.board.Problem;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.BuiltInProblem;
import queens.problem.InputCheck;
import queens.problem.InputSource;
import queens.problem.Packaging;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.Scale;
import queens.problem.SuitePlanner;
import queens.problem.WrongProgram;
import queens.problem.checkers.Checkers;
import queens.problem.queens.CountingProblem;
import queens.problem.queens.QueensFiles;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.FileTree;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.message.Messages;

/** The definition of one {@link Variant}. */
public final class FamilyProblem implements BuiltInProblem {
    public static final List<FamilyProblem> ALL = Variant.ALL.stream()
            .map(variant -> new FamilyProblem(variant, ProblemParts.NONE, SetterTools.NONE))
            .toList();

    private static final int QUICK_SIZE = 10;
    private static final int QUICK_CASES = 200;
    private static final Pattern OUTPUT_CHARACTERS = Pattern.compile("^[\\s\\d.:#QCaseSOLNUM]*+");

    private final Variant variant;
    private final ProblemParts given;
    private final SetterTools tools;

    private FamilyProblem(Variant variant, ProblemParts given, SetterTools tools) {
        this.variant = variant;
        this.given = given;
        this.tools = tools;
    }

    @Override
    public ProblemDefinition with(ProblemParts parts, SetterTools theirTools) {
        return new FamilyProblem(variant, parts, theirTools);
    }

    /** Where any order is right, a package needs a checker program in place of our own comparison. */
    @Override
    public ProblemParts parts() {
        if (variant.answer() != AnswerForm.BOARDS || given.hasOwnChecker()) {
            return given;
        }
        ProblemParts.Builder parts = given.toBuilder();
        List<FileTree.Entry> source = Submission.ofText("any_order.cpp", QueensFiles.text("any_order.cpp"))
                .files();
        parts.checker = new CheckerSpec.Custom(
                CheckerSpec.Convention.TESTLIB, new SetterProgram("any_order.cpp", source, List.of()), Map.of());
        return parts.build();
    }

    @Override
    public Optional<String> id() {
        return Optional.of(variant.id());
    }

    @Override
    public Message title() {
        return Messages.text(variant.id());
    }

    @Override
    public Message summary() {
        return Message.of("summary." + variant.id());
    }

    @Override
    public Scale scale() {
        return new Scale(variant.notation().leastSize(), variant.bound(), variant.bound(), variant.limits());
    }

    @Override
    public boolean hasOwnLimits() {
        return variant.ownLimits();
    }

    @Override
    public List<String> fileNameWords() {
        return List.of(variant.id().replaceAll("\\D", ""), "queen", "皇后", "main");
    }

    @Override
    public ProblemInput readInput(Content saved, String source) throws IOException {
        return variant.input(variant.notation().parse(saved.read(), source, variant.bound()));
    }

    @Override
    public Optional<Content> readAnswer(Content saved) throws IOException {
        if (areCounts()) {
            return Count.in(saved.testText()).stream()
                    .mapToObj(count -> Content.of(count + "\n"))
                    .findAny();
        }
        String text = saved.testText().replaceAll("[\\u00A0\\u3000]", " ");
        boolean possible =
                OUTPUT_CHARACTERS.matcher(text).matches() && (variant.answer() == AnswerForm.BOARDS || !text.isBlank());
        return possible ? Optional.of(Content.of(text)) : Optional.empty();
    }

    @Override
    public InputCheck validate(byte[] saved, String source, int bound) {
        try {
            List<Case> cases = variant.notation().parse(saved, source, bound);
            return new InputCheck(
                    Optional.of(variant.input(cases)),
                    variant.notation().untidiness(saved, source, cases).orElse(Messages.NONE));
        } catch (BoardFormatException e) {
            return new InputCheck(Optional.empty(), e.message());
        }
    }

    @Override
    public Content solve(ProblemInput input) {
        return Content.of(variant.answer().print(CasesInput.casesOf(input)));
    }

    @Override
    public boolean isQuick(ProblemInput input) {
        return input.size() <= QUICK_SIZE && input.caseCount() <= QUICK_CASES;
    }

    @Override
    public Comparison comparison() throws IOException {
        boolean byLines = CheckerSpec.comparesLines(given.checker()) && variant.answer() != AnswerForm.BOARDS;
        return given.hasOwnChecker() || byLines ? Checkers.of(given, tools) : ownComparison();
    }

    private Comparison ownComparison() {
        return switch (variant.answer()) {
            case BOARDS -> new AnyOrderBoards();
            case TABLE -> new TokensWithSpacingNote();
            default -> Comparison.TOKENS;
        };
    }

    @Override
    public Optional<InputSource> inputs() {
        return Optional.of(new CaseSchedule(variant));
    }

    @Override
    public SuitePlanner planner() {
        return (bound, count, seed, taken) -> new FamilyPlanner(variant, bound, seed, taken).plan(count);
    }

    @Override
    public Optional<Board> boardOf(ProblemInput input) {
        return CasesInput.casesOf(input).stream()
                .findFirst()
                .filter(one -> input.caseCount() == 1 && one.numbers().isEmpty())
                .map(Case::board);
    }

    @Override
    public boolean areCounts() {
        return variant.answer() == AnswerForm.COUNT && variant.notation().maxCases() == 1;
    }

    @Override
    public boolean agrees(ProblemInput input, Content stated, Content solved) throws IOException {
        return ownComparison()
                        .compare(input.content().read(), solved.read(), stated.read())
                        .verdict()
                == Verdict.AC;
    }

    @Override
    public Optional<Message> tableWouldPass(List<ProblemInput> tests) {
        return variant.notation().hasGrid() ? CountingProblem.lacksHeavyBoard(tests, QUICK_SIZE) : Optional.empty();
    }

    @Override
    public Optional<ProblemInput> inputFor(Board board) {
        Notation notation = variant.notation();
        boolean fits = board.size() >= notation.leastSize()
                && board.size() <= variant.bound()
                && (notation.hasGrid() || (notation.statesSize() && board.blockedCount() == 0));
        return fits ? Optional.of(variant.input(List.of(Case.of(board)))) : Optional.empty();
    }

    @Override
    public List<WrongProgram> wrongPrograms() {
        return variant.mistakes().stream().map(mistake -> mistake.in(variant)).toList();
    }

    @Override
    public Map<WrongProgram, ProblemInput> catchingInputs(List<WrongProgram> mistakes, int bound) {
        Map<WrongProgram, ProblemInput> found = new LinkedHashMap<>();
        Random seeds = new Random(1);
        for (int size = 1; size <= bound && found.size() < mistakes.size(); size++) {
            for (ProblemInput input :
                    new CaseSchedule(variant).round(size, 2, seeds).toList()) {
                String answer =
                        variant.answer().print(CasesInput.casesOf(input)).strip();
                mistakes.stream()
                        .filter(mistake -> !found.containsKey(mistake)
                                && mistake.isCaughtBy(input, answer).orElse(false))
                        .forEach(mistake -> found.put(mistake, input));
            }
        }
        return found;
    }

    @Override
    public Packaging packaging(int bound, List<ProblemInput> tests) throws IOException {
        Notation notation = variant.notation();
        String validator = QueensFiles.text("validate_family.cpp")
                .replace(
                        "/* the problem */",
                        String.format(
                                Locale.ROOT,
                                "static const Cases CASES = %s;\nstatic const Form FORM = %s;\nstatic const int LEAST_N = %d, MAX_N = %d, MAX_CASES = %d;",
                                notation.cases(),
                                notation.form(),
                                notation.leastSize(),
                                bound,
                                notation.maxCases()));
        return new Packaging(
                QueensFiles.statement(variant.id(), "en", bound, true),
                QueensFiles.statement(variant.id(), "zh", bound, true),
                Stream.<ProblemInput>of(variant.sampleInput())
                        .filter(sample -> sample.size() <= bound)
                        .toList(),
                validator,
                QueensFiles.solution(variant.id()));
    }

    @Override
    public TestSet builtInTests() throws IOException {
        return QueensFiles.suite(variant.id());
    }

    @Override
    public String toString() {
        return variant.id();
    }

    @Override
    public Problem solvedAs() {
        return Problem.N_QUEENS;
    }
}
