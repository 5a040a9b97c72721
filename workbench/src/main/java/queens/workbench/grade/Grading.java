package queens.workbench.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.problem.checkers.Harnesses;
import queens.support.Lists;
import queens.support.Message;
import queens.workbench.check.Check;
import queens.workbench.grade.attempt.Starter;
import queens.workbench.grade.evidence.FreshInputs;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.grade.lab.LatePolicy;
import queens.workbench.grade.overrides.Decisions;

/** One run over some rows, from their hand-ins to the gradebook. */
final class Grading {
    private Grading() {}

    /** {@code found} has the notes on how the rows were found. */
    static Gradebook run(
            Judge judge,
            Lab lab,
            List<Download.Entry> entries,
            List<Message> found,
            GradeOptions options,
            DoubleConsumer progress)
            throws IOException {
        List<Decisions> decisions = new ArrayList<>();
        for (Download.Entry entry : entries) {
            decisions.add(new Decisions(entry.decisions(), entry.row().handIns(), lab, options.outOf()));
        }
        Starter starter = Starter.read(options.starter(), judge.languages());
        LabRun run = new LabRun(
                judge,
                lab.exercises().size(),
                starter,
                entries.stream().map(Download.Entry::row).toList(),
                decisions);
        run.judge(judge, lab, options.late().deducts(), progress);
        Marker marker = new Marker(lab, options.late(), entries, decisions, run);
        List<Message> notes = new ArrayList<>(found);
        List<Evidence> evidence = new ArrayList<>();
        for (Check check : run.checks) {
            List<LabRun.Part> parts = IntStream.range(0, entries.size())
                    .mapToObj(row -> run.parts(row).get(evidence.size()))
                    .toList();
            evidence.add(new Evidence(
                    Harnesses.on(judge, check.exam().problem().parts()),
                    check,
                    entries,
                    parts,
                    options,
                    starter,
                    notes));
        }
        GradeWriter writer = new GradeWriter(lab, entries, decisions, run, marker, evidence);
        List<Grade> grades =
                IntStream.range(0, entries.size()).mapToObj(writer::grade).toList();
        for (int row = 0; row < entries.size(); row++) {
            List<Message> remarks = Lists.concat(
                    writer.ofWholeWork(row),
                    lab.hasSeveral()
                            ? List.of()
                            : run.parts(row).get(0).choice().remarks());
            for (Message remark : remarks) {
                notes.add(Message.of("grade.has-remark", entries.get(row).title(), remark));
            }
        }
        idleLatePolicy(options.late(), marker.hasTimes, grades).ifPresent(notes::add);
        List<Gradebook.Problem> problems = new ArrayList<>();
        for (Exercise exercise : lab.exercises()) {
            int problem = problems.size();
            problems.add(new Gradebook.Problem(
                    exercise.title(), exercise.points(), run.checks.get(problem), evidence.get(problem).pairs));
        }
        Gradebook book = new Gradebook(
                lab.title(),
                problems,
                grades,
                notes,
                options.flags() ? advice(judge, lab, run, entries.size()) : List.of(),
                writer.questions(grades));
        return lab.exercises().stream().anyMatch(exercise -> exercise.judging().hideSecret())
                ? book.withoutSecrets()
                : book;
    }

    private static Optional<Message> idleLatePolicy(LatePolicy policy, boolean hasTimes, List<Grade> grades) {
        if (grades.stream().anyMatch(Grade::late)) {
            return Optional.empty();
        }
        return policy.deadline().isPresent()
                ? Optional.of(Message.of("grade.no-times")).filter(any -> !hasTimes)
                : Optional.of(Message.of("grade.none-late")).filter(any -> policy.deducts());
    }

    private static List<Message> advice(Judge judge, Lab lab, LabRun run, int rows) throws IOException {
        Set<Message> advice = new LinkedHashSet<>();
        for (int i = 0; i < run.checks.size(); i++) {
            int problem = i;
            Check check = run.checks.get(problem);
            Judge harnessed = Harnesses.on(judge, check.exam().problem().parts());
            Map<Integer, Submission> judged = new TreeMap<>();
            IntStream.range(0, rows)
                    .mapToObj(row -> run.parts(row).get(problem))
                    .forEach(part -> part.choice()
                            .attempt()
                            .ifPresent(attempt -> judged.put(part.position(), attempt.submission())));
            long helped =
                    lab.exercises().get(problem).judging().lenientPenalty().isEmpty()
                            ? check.countHelpedByLeniency(harnessed, List.copyOf(judged.values()))
                            : 0;
            if (helped > 0) {
                advice.add(lab.about(problem, Message.of("lenient.would-help", helped)));
            }
            if (new FreshInputs(harnessed, check).testsArePublic()) {
                advice.add(lab.about(problem, Message.of("grade.public-tests")));
            }
        }
        return List.copyOf(advice);
    }
}
