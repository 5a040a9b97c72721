package queens.workbench.lenient;

import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.compare.Comparison;
import queens.support.Message;

/**
 * A program as a lenient teacher judges it.
 *
 * @param judgement on its forgiven outputs, with the student's own sources
 * @param built the sources as they were built
 * @param comparison holds any further output to the same rule
 * @param what the things that were forgiven
 */
public record Forgiven(Judgement judgement, Submission built, Comparison comparison, Message what) {}
