package queens.problem.custom;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import queens.checker.JudgeException;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.run.Harness;
import queens.checker.run.HelperResult;
import queens.problem.Answers;
import queens.problem.ProblemInput;
import queens.problem.checkers.ProgramInteractor;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.text.EditorMarks;
import queens.support.text.Excerpt;

/** The answers of a setter's solution. It is built and run as a submission is, with the problem's grader, files or interactor. */
record SolutionRuns(SetterProgram solution, ProblemParts parts, SetterTools tools) implements Answers {
    @Override
    public Content solve(ProblemInput input) throws IOException {
        List<Message> failure = new ArrayList<>();
        Optional<Content> answer = run(input, SetterTools.LIMITS, failure::add);
        if (answer.isEmpty()) {
            throw JudgeException.unsolved(
                    Message.of("support.about", input.toString(), failure.get(0)),
                    input.content().withoutEditorMarks());
        }
        return answer.get();
    }

    @Override
    public Optional<Content> solveWithin(ProblemInput input, Limits limits) throws IOException {
        return run(input, limits, why -> {});
    }

    private Optional<Content> run(ProblemInput input, Limits limits, Consumer<Message> failure) throws IOException {
        if (parts.interaction().isPresent()) {
            return converse(input, limits, failure);
        }
        byte[] bytes = input.content().withoutEditorMarks();
        HelperResult run = parts.needsHarness()
                ? tools.runAsSubmission(
                        solution, new Harness(Optional.empty(), parts.files(), parts.graders()), bytes, limits)
                : tools.run(solution, bytes, limits);
        if (!run.succeeded()) {
            failure.accept(SetterTools.failure(solution, run));
            return Optional.empty();
        }
        return Optional.of(tools.spool.keep(EditorMarks.removedFrom(run.output())));
    }

    /** The answer is what the interactor writes for the checker, which is often nothing. */
    private Optional<Content> converse(ProblemInput input, Limits limits, Consumer<Message> failure)
            throws IOException {
        List<byte[]> written = new ArrayList<>();
        Harness harness = new Harness(
                Optional.of(new ProgramInteractor(parts, tools, (test, given, answer, output) -> {
                    written.add(output);
                    return Comparison.Outcome.ACCEPTED;
                })),
                parts.files(),
                parts.graders());
        TestResult result = tools.judge()
                .with(harness)
                .run(
                        tools.build(solution, parts.graders()),
                        new TestCase("", false, input.content(), Content.of("")),
                        limits,
                        Comparison.TOKENS);
        if (result.verdict() != Verdict.AC) {
            failure.accept(Message.of(
                    "tools.failed",
                    Excerpt.name(solution.name()),
                    Message.of("support.about", result.verdict(), result.why())));
            return Optional.empty();
        }
        return Optional.of(tools.spool.keep(written.get(written.size() - 1)));
    }
}
