package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.generator.AnswerKey;
import queens.generator.QueensAnswerKey;
import queens.problem.Answers;
import queens.problem.Boards;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;
import queens.workbench.Session;
import queens.workbench.verify.Examples;

/** The answers of a session's problem, for {@link Regenerator}. */
public record SolutionAnswers(Session session, Path suite, AnswerKey.Basis basis) implements AnswerKey {
    /** Finds the key for any problem. A folder of boards need not say what it is for, so it has a key that can guess. */
    public static AnswerKey.Finder finder(Session session) {
        return (folder, tree, files) -> {
            Optional<Path> suite = SuiteInfo.folderAround(folder);
            boolean stated = session.openFolder(suite).isPresent()
                    && session.request().solution().isEmpty();
            if (session.problem().boards().flatMap(Boards::counted).isPresent()) {
                return QueensAnswerKey.find(
                        folder,
                        tree,
                        files,
                        session.request()
                                .asked()
                                .flatMap(ProblemDefinition::boards)
                                .flatMap(Boards::counted));
            }
            return new SolutionAnswers(session, suite.orElse(folder), stated ? Basis.STATED : Basis.ASKED);
        };
    }

    private ProblemDefinition problem() {
        return session.problem();
    }

    @Override
    public boolean isBuiltIn() {
        return problem().answers().filter(Answers::areCertain).isPresent();
    }

    /** Only a wrong answer counts. An example that is slow or does not build says nothing of the answers. */
    @Override
    public List<Message> dissent(List<TestCase> tests) throws IOException {
        List<Submission> others = isBuiltIn()
                ? List.of()
                : Examples.acceptedBesides(suite, problem().parts().solution().orElseThrow());
        if (others.isEmpty()) {
            return List.of();
        }
        Limits limits = SuiteInfo.in(suite).map(SuiteInfo::limits).orElse(SetterTools.LIMITS);
        return session.judge().judgeAll(others, tests, limits, problem().comparison(), false, done -> {}).stream()
                .flatMap(judgement -> judgement.results().stream()
                        .filter(result -> result.verdict() == Verdict.WA)
                        .limit(1)
                        .map(result -> Messages.escaped(
                                Message.of("regenerate.dissent", judgement.submission(), result.test(), result.why()))))
                .toList();
    }

    @Override
    public String problemId() {
        return problem()
                .id()
                .or(() -> problem().parts().solution().map(SetterProgram::name))
                .orElse("");
    }

    @Override
    public Message form() {
        return Message.of("job.an-answer");
    }

    @Override
    public boolean hasForm(Content old) throws IOException {
        return problem().readAnswer(old).isPresent();
    }

    @Override
    public List<AnswerKey.Answer> answers(List<TestFiles.Pair> tests) throws IOException {
        List<InputCheck> checks = Parallel.map(
                tests,
                pair -> problem()
                        .validate(
                                pair.input().content().read(),
                                pair.name(),
                                problem().scale().sizeLimit()),
                done -> {});
        AnswerKey.requireNone(checks.stream()
                .filter(check -> check.input().isEmpty())
                .map(InputCheck::fault)
                .toList());
        return Parallel.map(
                IntStream.range(0, checks.size()).boxed().toList(),
                i -> solve(tests.get(i), checks.get(i).input().orElseThrow()),
                done -> {});
    }

    /** Where several answers are right, an old one stays as long as the comparison accepts the solution's against it. */
    private AnswerKey.Answer solve(TestFiles.Pair pair, ProblemInput input) throws IOException {
        Content fresh = problem().answer(input);
        Optional<Content> old = pair.answer().map(FileTree.Entry::content);
        boolean agrees = old.isPresent()
                && old.get().testText().isBlank() == fresh.testText().isBlank()
                && accepts(pair, input, old.get(), fresh)
                && accepts(pair, input, fresh, old.get());
        // A built-in problem's answer has one right form, down to its spaces.
        return new Answer(agrees && !isBuiltIn() ? old.orElseThrow() : fresh, agrees);
    }

    private boolean accepts(TestFiles.Pair pair, ProblemInput input, Content answer, Content output)
            throws IOException {
        return problem()
                        .comparison()
                        .forTest(pair.name())
                        .compare(
                                input.content().withoutEditorMarks(),
                                answer.withoutEditorMarks(),
                                output.withoutEditorMarks())
                        .verdict()
                == Verdict.AC;
    }
}
