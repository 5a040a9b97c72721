package queens.workbench.generate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.generator.store.AnswerKey;
import queens.generator.store.SuiteWriter;
import queens.problem.Answers;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Count;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;
import queens.support.text.TestText;
import queens.workbench.Session;
import queens.workbench.verify.Examples;

/** The answers that a problem definition gives, for rewriting a folder's. */
record SolutionAnswers(Session session, Path suite, AnswerKey.Basis basis, TestFiles files) implements AnswerKey {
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
    public boolean hasForm(byte[] old) {
        try {
            return problem().readAnswer(() -> old).isPresent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Message whyNotTelling() {
        return Message.of("regenerate.zero-proves-nothing");
    }

    @Override
    public List<AnswerKey.Answer> answers(List<AnswerKey.Test> tests) throws IOException {
        List<InputCheck> checks = Parallel.map(
                files.pairs(),
                pair -> problem()
                        .validate(
                                pair.input().content().read(),
                                pair.name(),
                                problem().scale().sizeLimit()),
                done -> {});
        List<Message> faults = checks.stream()
                .filter(check -> check.input().isEmpty())
                .map(InputCheck::fault)
                .toList();
        if (!faults.isEmpty()) {
            throw new RequestException(Message.of("regenerate.bad-inputs", Messages.lines(faults)));
        }
        return Parallel.map(
                IntStream.range(0, checks.size()).boxed().toList(),
                i -> solve(files.pairs().get(i), checks.get(i).input().orElseThrow()),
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
        if (problem().answers().filter(Answers::areCertain).isPresent()) {
            return new Solved(pair, fresh, agrees);
        }
        return new Solved(pair, agrees ? old.orElseThrow() : fresh, agrees);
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

    private record Solved(TestFiles.Pair pair, Content answer, boolean agrees) implements AnswerKey.Answer {
        @Override
        public byte[] bytes() {
            return read(answer);
        }

        @Override
        public boolean agreesWith(byte[] old) {
            return agrees;
        }

        @Override
        public boolean isTelling() {
            return !Count.in(TestText.ofFile(bytes())).equals(OptionalLong.of(0));
        }

        @Override
        public boolean recordIn(Manifest manifest) {
            return SuiteWriter.record(manifest, pair.name(), read(pair.input().content()), bytes());
        }

        private static byte[] read(Content content) {
            try {
                return content.read();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
