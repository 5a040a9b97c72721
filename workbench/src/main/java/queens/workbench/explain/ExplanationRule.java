package queens.workbench.explain;

import java.util.Optional;
import java.util.function.Function;
import queens.checker.Stall;
import queens.checker.Verdict;
import queens.problem.Answers;
import queens.problem.ProblemDefinition;
import queens.suite.parts.ProblemParts;

/** The ways to explain a failure, the surest first. The first that has something to say gives the explanation. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum ExplanationRule {
    IS_A_LEETCODE_CLASS(Scope.ANY_PROBLEM, LocalOnlyCode::leetCodeClass),
    OPENS_A_FILE(Scope.ANY_PROBLEM, LocalOnlyCode::usesFile),
    /** Only in C++ can a missing return derail a program that does not use the value. It may run on into its caller, again and again. */
    CRASHES_FOR_A_MISSING_RETURN_IN_CPP(
            Scope.ANY_PROBLEM,
            evidence -> evidence.crashed()
                            || evidence.results().stream().anyMatch(result -> result.stall() == Stall.RECURSING)
                    ? MissingReturn.inCpp(evidence.build())
                    : Optional.empty()),
    FAILS_AFTER_THE_RIGHT_OUTPUT(Scope.ANY_PROBLEM, LocalOnlyCode::badEnding),
    CRASHES_AND_LACKS_A_RETURN(
            Scope.ANY_PROBLEM,
            evidence -> evidence.crashed() ? MissingReturn.explain(evidence.build()) : Optional.empty()),
    RECURSES_UNTIL_ITS_TIME_ENDS(Scope.ANY_PROBLEM, RunawayRecursion::explain),
    THE_ANSWER_IS_STALE(Scope.BUILT_IN, OutputPatterns::staleAnswer),
    RIGHT_IN_THE_WRONG_FORM(Scope.COUNTS, OutputForm::explain),
    RIGHT_BUT_FOR_CASE_OR_DECIMALS(Scope.OTHER_ANSWERS, AnyAnswer::slip),
    ALWAYS_THE_SAME_OUTPUT(Scope.BUILT_IN, OutputPatterns::constant),
    MATCHES_A_KNOWN_MISTAKE(Scope.BUILT_IN, OutputPatterns::knownMistake),
    SOLVES_ANOTHER_PROBLEM(Scope.BUILT_IN, OutputPatterns::otherProblem),
    PRINTS_NOTHING(Scope.OTHER_ANSWERS, AnyAnswer::nothingPrinted),
    IGNORES_THE_INPUT(Scope.OTHER_ANSWERS, AnyAnswer::constant),
    PRINTS_MORE_THAN_THE_ANSWER(Scope.OTHER_ANSWERS, AnyAnswer::extraOutput),
    OVERFLOWS(Scope.ANY_PROBLEM, Overflow::explain),
    /** A missing return often makes an endless loop, but seldom wrong counts on one kind of board alone. */
    LOOPS_FOR_A_MISSING_RETURN(
            Scope.ANY_PROBLEM,
            evidence -> evidence.having(Verdict.WA).size() < evidence.failed().size()
                    ? MissingReturn.inCpp(evidence.build())
                    : Optional.empty()),
    SLEEPS(Scope.ANY_PROBLEM, NeverEnds::sleeps),
    READS_PAST_THE_END(Scope.ANY_PROBLEM, NeverEnds::readsPastTheEnd),

    SLOW_FOR_A_KNOWN_REASON(Scope.BUILT_IN, FailedInputs::knownSlowness),
    DOES_NOT_END_ON_THE_SMALLEST_INPUT(Scope.ANY_PROBLEM, NeverEnds::onTheSmallestInput),
    TOO_SLOW_FROM_SOME_SIZE(Scope.BUILT_IN, FailedInputs::tooSlow),
    FAILS_ONLY_AT_THE_LARGEST_SIZE(Scope.BUILT_IN, FailedInputs::largestOnly),
    FAILS_ONLY_WITH_BLOCKED_CELLS(Scope.BUILT_IN, FailedInputs::blockedOnly),
    LACKS_A_RETURN_IN_CPP(Scope.ANY_PROBLEM, evidence -> MissingReturn.inCpp(evidence.build()));

    private final Scope scope;
    private final Function<Evidence, Optional<Explanation>> explain;

    private enum Scope {
        ANY_PROBLEM,
        /** The rule needs a built-in problem's models or sizes. */
        BUILT_IN,
        /** Every answer is one count. */
        COUNTS,
        OTHER_ANSWERS
    }

    ExplanationRule(Scope scope, Function<Evidence, Optional<Explanation>> explain) {
        this.scope = scope;
        this.explain = explain;
    }

    Optional<Explanation> apply(Evidence evidence) {
        ProblemDefinition problem = evidence.tests().problem;
        // These rules take a submission for a whole program that prints its output.
        ProblemParts parts = problem.parts();
        if (parts.interaction().isPresent()
                || (this == OPENS_A_FILE && !parts.files().isNone())
                || (this == IS_A_LEETCODE_CLASS && !parts.graders().isEmpty())
                || (this == PRINTS_NOTHING && parts.files().output().isPresent())) {
            return Optional.empty();
        }
        boolean applies = switch (scope) {
            case ANY_PROBLEM -> true;
            case BUILT_IN -> problem.boards().isPresent();
            case COUNTS -> problem.answers().filter(Answers::areCounts).isPresent();
            case OTHER_ANSWERS -> problem.answers().filter(Answers::areCounts).isEmpty();
        };
        return applies ? explain.apply(evidence) : Optional.empty();
    }
}
