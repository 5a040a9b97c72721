package queens.workbench.lenient;

import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.compare.Comparison;
import queens.support.Message;

/**
 * A program as a lenient teacher judges it.
 *
 * @param judgement with the student's own sources, and the outputs as they were printed
 * @param narrowed the same with only the answer in each output. It is for finding causes, and is never shown
 * @param built the sources as they were built
 * @param comparison holds any further output to the same rule
 * @param what the things that were forgiven; nothing if the judgement only has a note on why not
 */
public record Forgiven(
        Judgement judgement, Judgement narrowed, Submission built, Comparison comparison, Message what) {}
