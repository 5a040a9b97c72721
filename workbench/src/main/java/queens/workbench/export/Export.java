package queens.workbench.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.RegenerateAdvice;
import queens.workbench.Session;
import queens.workbench.export.program.Example;
import queens.workbench.verify.Examples;
import queens.workbench.verify.Inspection;

/** Packs a suite for a judge. The API's {@link Parcel#of} takes only 2n-queens and n-queens. */
public final class Export {
    private Export() {}

    /** The suite must have no fault: a stale answer would become a wrong verdict on the judge. */
    public static Parcel parcel(TestSet set, Inspection suite, Limits limits) throws IOException {
        if (!suite.faults().isEmpty()) {
            throw new IllegalArgumentException("the suite has faults: " + suite.faults());
        }
        return new Parcel(set, suite, limits);
    }

    /**
     * In an ICPC package with subtasks, a program that earns any points counts as accepted. So the failing examples are
     * judged, and those that earn some are filed as partially accepted. For other packages this does nothing.
     */
    public static void fileExamplesByScore(Parcel parcel, ExportFormat format, TestSet set, Session session)
            throws IOException {
        List<Submission> failing = Examples.of(set).stream()
                .filter(example -> example.name().matches("(wrong_answer|time_limit_exceeded|run_time_error)/.*"))
                .toList();
        if (format != ExportFormat.ICPC || parcel.scoring(loss -> {}).isEmpty() || failing.isEmpty()) {
            return;
        }
        Exam tests = new Exam(set, session.problem());
        List<Judgement> judgements = session.judge()
                .judgeAll(
                        failing, tests.tests(), parcel.limits, session.problem().comparison(), false, fraction -> {});
        for (int i = 0; i < failing.size(); i++) {
            if (tests.score(judgements.get(i))
                    .filter(score -> score.points().signum() > 0)
                    .isPresent()) {
                parcel.examples.markPartial(failing.get(i).name());
            }
        }
    }

    /** Above a built-in problem's usual bound, judges the accepted examples, so that none is shipped that fails. */
    public static void judgeAcceptedExamples(Parcel parcel, TestSet set, Session session) throws IOException {
        if (!parcel.aboveUsualBound) {
            return;
        }
        List<Submission> accepted = Examples.of(set).stream()
                .filter(example -> example.name().startsWith("accepted/"))
                .toList();
        try {
            new AcceptedExamples(parcel, new Exam(set, session.problem()), session)
                    .judge(accepted, parcel.packaging.orElseThrow());
        } catch (JudgeException e) {
            // Packing needs no sandbox or compiler, so a machine without them still gets its package.
            parcel.warn(Message.of("export.examples-unjudged", Messages.describe(e)));
        }
    }

    /** Why a suite with faults is not exported, and what to do. */
    public static Message refusal(TestSet set, Inspection suite) throws IOException {
        Message faults = Messages.lines(suite.faults());
        Message advice = RegenerateAdvice.of(set, suite.problem());
        return suite.tests().size() < set.tests().size()
                ? Message.of("export.bad-inputs", faults, advice)
                : Message.of("export.stale", faults, advice);
    }

    /** What the setter should know: what no package carries, and what this format does not. */
    public static List<Message> warnings(Parcel parcel, ExportFormat format) throws IOException {
        Set<Message> warnings = new LinkedHashSet<>(parcel.warnings());
        format.layOut(parcel, loss -> warnings.add(Message.of("support.about", format, loss)));
        Stream<Example> held = switch (format) {
            case ICPC, DOMJUDGE ->
                IcpcPackage.examples(
                        parcel,
                        format == ExportFormat.ICPC
                                && parcel.scoring(loss -> {}).isPresent());
            case HYDRO -> parcel.examples.accepted(HydroPackage.LANGUAGES).limit(HydroPackage.MAX_SOLUTIONS);
            case FPS -> parcel.examples.accepted(FpsPackage.LANGUAGES);
            case QDUOJ -> parcel.examples.accepted(QduojPackage.LANGUAGES);
            case DMOJ -> parcel.examples.accepted(DmojPackage.LANGUAGES);
            case LUOGU -> Stream.empty();
        };
        List<String> left = parcel.examples.namesOfAllBut(held);
        if (!left.isEmpty()) {
            warnings.add(Message.of("export.no-place", format, Messages.list(left)));
        }
        return List.copyOf(warnings);
    }

    public static void requireFileName(ExportFormat format, Path out) throws RequestException {
        if (format == ExportFormat.FPS && !Names.extension(out.toString()).equals(".xml")) {
            throw new RequestException(Message.of("export.fps-name", out));
        }
    }
}
