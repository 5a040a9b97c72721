package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.checker.JudgeSettings;
import queens.generator.AnswerKey;
import queens.generator.Generator;
import queens.generator.Planner;
import queens.generator.Regenerator;
import queens.generator.SuitePlan;
import queens.generator.store.OldAnswers;
import queens.problem.custom.InputOrigin;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.tasks.JobListener;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.check.Judges;

/**
 * The result of bringing a folder of tests up to date: first a suite's generated inputs, if its spec or generators have
 * changed, and then the answers.
 *
 * @param remade present if the inputs were stale and have been made again
 * @param answers empty if the inputs are stale and were only checked
 */
public record SuiteRefresh(Optional<Generator.Result> remade, Optional<Regenerator.Result> answers) {
    public static SuiteRefresh run(
            Path folder,
            ProblemRequest request,
            Regenerator.Options options,
            JudgeSettings settings,
            JobListener listener)
            throws IOException {
        Optional<Path> suite = SuiteInfo.folderAround(folder).filter(any -> Files.isDirectory(folder));
        Optional<Generator.Result> remade = Optional.empty();
        try (Session own = new Session(ProblemRequest.NONE, Judges.opener(settings))) {
            if (suite.isPresent()
                    && InputOrigin.isStale(own.openFolder(suite), own.problem().parts())) {
                if (!options.write()) {
                    return new SuiteRefresh(Optional.empty(), Optional.empty());
                }
                if (!Files.isSameFile(folder, suite.get())) {
                    throw new RequestException(Message.of("verify.stale-inputs", suite.get()));
                }
                try (JobListener.Stage stage = listener.begin(Message.of("job.remaking-inputs"))) {
                    remade = Optional.of(
                            Generator.generate(undisputed(own, folder, options, listener), folder, true, stage));
                }
            }
        }
        try (Session session = new Session(request, Judges.opener(settings))) {
            return new SuiteRefresh(
                    remade, Optional.of(Regenerator.regenerate(folder, SolutionAnswers.finder(session), options)));
        }
    }

    /** The solution may have changed too, so the other accepted examples must agree with the new tests. */
    private static Planner undisputed(Session session, Path folder, Regenerator.Options options, JobListener listener) {
        return (existing, progress) -> {
            SuitePlan plan = new ProblemPlanner(session, GenerateOptions.NONE, listener::warn).plan(existing, progress);
            List<Message> dissent = options.force()
                    ? List.of()
                    : new SolutionAnswers(session, folder, AnswerKey.Basis.STATED)
                            .dissent(plan.tests().stream()
                                    .map(test -> new TestCase(
                                            "(" + test.purpose() + ")", false, test.input(), test.answer()))
                                    .toList());
            if (!dissent.isEmpty()) {
                throw OldAnswers.refusal(Messages.lines(dissent));
            }
            return plan;
        };
    }
}
