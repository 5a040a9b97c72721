package queens.workbench.grade.evidence;

import queens.checker.TestResult;
import queens.problem.ProblemInput;

/** A small input that is none of the tests, and how a program fails on it. */
public record FreshFailure(ProblemInput input, TestResult result) {}
