package queens.workbench.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Verdict;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.attempt.Portfolio;
import queens.workbench.grade.handin.Doubt;
import queens.workbench.grade.handin.Remark;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.handin.Suggestion;
import queens.workbench.grade.hold.Hold;
import queens.workbench.grade.lab.Lab;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.Decisions;
import queens.workbench.grade.overrides.HandInVersion;
import queens.workbench.grade.overrides.OpenQuestions;

/** Puts the marks, the holds and the evidence together in a gradebook. */
final class GradeWriter {
    private final Lab lab;
    private final List<Download.Entry> entries;
    private final List<Decisions> decisions;
    private final LabRun run;
    private final Marker marker;
    private final List<Evidence> evidence;
    private final FeedbackWriter feedback;

    GradeWriter(
            Lab lab,
            List<Download.Entry> entries,
            List<Decisions> decisions,
            LabRun run,
            Marker marker,
            List<Evidence> evidence) {
        this.lab = lab;
        this.entries = entries;
        this.decisions = decisions;
        this.run = run;
        this.marker = marker;
        this.evidence = evidence;
        this.feedback =
                new FeedbackWriter(entries.stream().map(Download.Entry::row).toList());
    }

    /** With one problem, that is the row itself. With several, the row is their total. */
    Grade grade(int row) {
        List<Mark> marks = marker.marks(row);
        List<Hold> holds = marker.holds(row, marks);
        if (!lab.hasSeveral()) {
            return part(row, 0, marks.get(0), holds, true);
        }
        List<Grade> parts = IntStream.range(0, marks.size())
                .mapToObj(problem -> part(row, problem, marks.get(problem), holds, false))
                .toList();
        StudentRow student = entries.get(row).row();
        List<Message> penalties = IntStream.range(0, marks.size())
                .mapToObj(problem ->
                        lab.about(problem, Messages.clauses(marks.get(problem).penalties())))
                .toList();
        Optional<BigDecimal> set = decisions.get(row).score(Decisions.WHOLE);
        boolean late = parts.stream().anyMatch(Grade::late);
        boolean hasMark = !student.handIns().isEmpty()
                || marks.stream().anyMatch(mark -> mark.set().isPresent());
        List<Message> remarks = ofWholeWork(row);
        return new Grade(
                student.student(),
                student.name(),
                parts.stream()
                        .filter(part -> part.assessment().isPresent())
                        .min(Comparator.comparing(
                                        (Grade part) -> part.exactProvisional().isPresent())
                                .thenComparing(part -> part.verdict().equals(Verdict.AC.name())))
                        .flatMap(Grade::assessment),
                Lists.concat(student.remarks().stream().map(Remark::text).toList(), remarks),
                late,
                set.or(() -> marker.total(marks).filter(any -> hasMark)),
                adjustment(decisions.get(row).rows(), set.isPresent() ? List.of() : penalties),
                holds,
                IntStream.range(0, parts.size())
                        .boxed()
                        .flatMap(problem -> parts.get(problem).flags().stream()
                                .map(flag -> new Flag(flag.kind(), lab.about(problem, flag.text()))))
                        .toList(),
                parts.stream()
                        .flatMap(part -> part.similarTo().stream())
                        .distinct()
                        .toList(),
                feedback.write(
                        student,
                        new FeedbackWriter.Said(
                                true,
                                decisions.get(row).rows(),
                                remarks,
                                late,
                                set.isPresent() ? List.of() : penalties),
                        Optional.empty(),
                        Optional.empty()),
                IntStream.range(0, parts.size())
                        .mapToObj(problem -> new Grade.Part(
                                lab.exercises().get(problem).title(),
                                lab.exercises().get(problem).points(),
                                parts.get(problem)))
                        .toList());
    }

    /** {@code whole} is whether it also carries what is said of all the student's work. */
    private Grade part(int row, int problem, Mark mark, List<Hold> holds, boolean whole) {
        StudentRow student = entries.get(row).row();
        LabRun.Part part = run.parts(row).get(problem);
        List<Decision> decided = whole ? decisions.get(row).rows() : List.of();
        List<Message> remarks =
                Lists.concat(whole ? ofWholeWork(row) : List.of(), part.choice().remarks());
        boolean late = mark.lateness().late();
        return new Grade(
                student.student(),
                student.name(),
                part.assessment(),
                Lists.concat(
                        whole ? student.remarks().stream().map(Remark::text).toList() : List.of(), remarks),
                late,
                // Starter code alone earns a 0, where nothing at all leaves the gradebook's cell empty.
                mark.adjusted()
                        .or(() -> mark.percent()
                                .filter(any -> part.assessment().isEmpty()
                                        && !student.handIns().isEmpty())),
                adjustment(decided, mark.penalties()),
                holds,
                evidence.get(problem).flags(row, part),
                evidence.get(problem).similarTo(row),
                feedback.write(
                        student,
                        new FeedbackWriter.Said(whole, decided, remarks, late, mark.penalties()),
                        part.assessment(),
                        evidence.get(problem).freshFailure(part)),
                List.of());
    }

    /** With several problems, this also names the programs that none of them got. */
    List<Message> ofWholeWork(int row) {
        List<Message> remarks =
                new ArrayList<>(run.portfolio(row).map(Portfolio::remarks).orElse(List.of()));
        List<Attempt> judged = run.parts(row).stream()
                .flatMap(part -> part.choice().attempt().stream())
                .toList();
        List<String> others = run.portfolio(row).stream()
                .flatMap(portfolio -> portfolio.programs().stream())
                .filter(program -> !program.isModule() && !judged.contains(program))
                .map(Attempt::file)
                .toList();
        if (lab.hasSeveral() && !others.isEmpty()) {
            remarks.add(Message.of("attempt.not-judged", Messages.line(Messages.list(others), 300)));
        }
        List<String> pictures = run.portfolio(row).map(Portfolio::pictures).orElse(List.of());
        if (run.lacksProgram(row) && !pictures.isEmpty()) {
            remarks.add(Message.of("attempt.pictures-not-read", Messages.line(Messages.list(pictures), 300)));
        }
        return remarks;
    }

    /** A row for each student's holds on each problem, then one for each hand-in that went to no student. */
    OpenQuestions questions(List<Grade> grades) {
        List<OpenQuestions.Question> questions = new ArrayList<>();
        Map<Decision, String> versions = new HashMap<>();
        for (int row = 0; row < grades.size(); row++) {
            Grade grade = grades.get(row);
            StudentRow student = entries.get(row).row();
            versions.putAll(decisions.get(row).versionsToRecord());
            grade.holds().stream()
                    .collect(Collectors.groupingBy(this::problemTitle, LinkedHashMap::new, Collectors.toList()))
                    .forEach((problem, holds) -> questions.add(new OpenQuestions.Question(
                            grade.student(),
                            "",
                            problem,
                            hint(grade, problem, holds),
                            holds.stream()
                                    .map(hold -> hold.kind().code)
                                    .distinct()
                                    .collect(Collectors.joining(" ")),
                            HandInVersion.of(student.handIns()))));
            if (entries.get(row).stray()) {
                questions.add(
                        new OpenQuestions.Question("", student.handIns().get(0).path(), "", whose(student), "", ""));
            }
        }
        // A hand-in that is surely one student's has no row of its own, but may be a partner's too.
        Set<String> asked =
                questions.stream().map(OpenQuestions.Question::handIn).collect(Collectors.toCollection(HashSet::new));
        IntStream.range(0, grades.size())
                .filter(row -> grades.get(row).holds().stream().anyMatch(hold -> hold.kind() == Hold.Kind.OWNER))
                .boxed()
                .flatMap(row -> entries.get(row).row().doubts().stream())
                .filter(doubt -> doubt.kind() == Doubt.Kind.MAY_BE_THEIRS
                        && asked.add(doubt.handIn().path()))
                .forEach(doubt -> questions.add(
                        new OpenQuestions.Question("", doubt.handIn().path(), "", doubt.why(), "", "")));
        return new OpenQuestions(questions, versions);
    }

    /** A score that is typed in a problem's row is for that problem, so the hint must say so. */
    private static Message hint(Grade grade, String problem, List<Hold> holds) {
        Message why = Messages.clauses(holds.stream().map(Hold::describe).toList());
        String provisional = grade.provisional().map(BigDecimal::toPlainString).orElse("");
        return problem.isEmpty()
                ? Message.of("hold.hint", grade.title(), why, provisional)
                : Message.of("hold.problem-hint", grade.title(), why, provisional, problem);
    }

    private String problemTitle(Hold hold) {
        return lab.hasSeveral() && hold.problem().isPresent()
                ? lab.exercises().get(hold.problem().getAsInt()).title().toString()
                : "";
    }

    private static Message whose(StudentRow stray) {
        return stray.suggestions().isEmpty()
                ? Message.of("overrides.fill-in-student")
                : Message.of(
                        "grade.perhaps",
                        Messages.join(
                                Message.of("support.or"),
                                stray.suggestions().stream()
                                        .map(Suggestion::message)
                                        .toList()));
    }

    private static Message adjustment(List<Decision> decided, List<Message> penalties) {
        return Messages.clauses(
                Lists.concat(decided.stream().map(Decision::describe).toList(), penalties));
    }
}
