package queens.problem;

import java.util.Optional;
import java.util.function.Function;

/**
 * Another problem, and what a right program for it prints when it gets an input of this one.
 *
 * @param output empty where that is unknown
 */
public record RelatedProblem(String id, Function<ProblemInput, Optional<String>> output) {}
