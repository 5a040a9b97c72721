package queens.workbench.explain;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;

/** Explains judgements on one set of tests. It keeps the models' outputs, so one explainer should serve a whole class. */
public final class Explainer {
    final ProblemDefinition problem;
    final Function<String, ProblemInput> inputs;
    final Function<String, Optional<String>> rightAnswerIfStale;
    final Message adviceIfStale;

    /** Empty for inputs that are in no suite. */
    final Optional<Exam> exam;

    private final boolean reachesBound;
    private final Map<WrongProgram, Map<ProblemInput, Optional<String>>> modelled = new HashMap<>();

    public Explainer(Exam tests) {
        this(tests.problem(), tests::input, tests::rightAnswerIfStale, tests.advice(), Optional.of(tests), true);
    }

    /**
     * For runs on inputs that are in no suite.
     *
     * @param inputs gives each by its test's name
     * @param reachesBound whether the largest size was among them
     */
    public Explainer(ProblemDefinition problem, Function<String, ProblemInput> inputs, boolean reachesBound) {
        this(problem, inputs, test -> Optional.empty(), Messages.NONE, Optional.empty(), reachesBound);
    }

    private Explainer(
            ProblemDefinition problem,
            Function<String, ProblemInput> inputs,
            Function<String, Optional<String>> rightAnswerIfStale,
            Message adviceIfStale,
            Optional<Exam> exam,
            boolean reachesBound) {
        this.exam = exam;
        this.problem = problem;
        this.inputs = inputs;
        this.rightAnswerIfStale = rightAnswerIfStale;
        this.adviceIfStale = adviceIfStale;
        this.reachesBound = reachesBound;
    }

    /** Empty for an accepted program, and where nothing that is known fits. */
    public Optional<Explanation> explain(Judgement judgement) {
        if (judgement.firstFailure().isEmpty() || judgement.verdict() == Verdict.JE) {
            return Optional.empty();
        }
        Evidence evidence = new Evidence(judgement, this, reachesBound);
        return Stream.of(ExplanationRule.values())
                .flatMap(rule -> rule.apply(evidence).stream())
                .findFirst();
    }

    Optional<String> outputOf(WrongProgram mistake, ProblemInput input) {
        return modelled.computeIfAbsent(mistake, any -> new HashMap<>()).computeIfAbsent(input, mistake::output);
    }
}
