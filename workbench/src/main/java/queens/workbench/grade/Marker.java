package queens.workbench.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.support.files.Names;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.attempt.Portfolio;
import queens.workbench.grade.attempt.ProblemNames;
import queens.workbench.grade.attempt.Rival;
import queens.workbench.grade.handin.Doubt;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.handin.Refusal;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.hold.Hold;
import queens.workbench.grade.hold.TestHolds;
import queens.workbench.grade.hold.WorkHolds;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.grade.lab.LatePolicy;
import queens.workbench.grade.overrides.Decisions;
import queens.workbench.score.Score;

/** Works out each row's marks, and decides whether they are held. */
final class Marker {
    private final Lab lab;
    private final LatePolicy policy;
    private final List<Download.Entry> entries;
    private final List<Decisions> decisions;
    private final LabRun run;
    private final ProblemNames names;
    private final List<Map<Integer, Hold>> heldForTests = new ArrayList<>();
    private final Map<HandIn, Integer> rowOfHandIn = new HashMap<>();
    final boolean hasTimes;

    Marker(Lab lab, LatePolicy policy, List<Download.Entry> entries, List<Decisions> decisions, LabRun run)
            throws IOException {
        this.lab = lab;
        this.policy = policy;
        this.entries = entries;
        this.decisions = decisions;
        this.run = run;
        this.names = ProblemNames.of(lab);
        this.hasTimes = entries.stream()
                .map(Download.Entry::row)
                .anyMatch(row -> row.handIns().stream()
                        .anyMatch(handIn -> row.handedIn(handIn).isPresent()));
        for (Check check : run.checks) {
            heldForTests.add(TestHolds.of(heldForTests.size(), check.exam(), check.assessments()));
        }
        IntStream.range(0, entries.size())
                .forEach(row -> entries.get(row).row().handIns().forEach(handIn -> rowOfHandIn.put(handIn, row)));
    }

    /** By problem. One with no program earns 0. */
    List<Mark> marks(int row) {
        List<Mark> marks = new ArrayList<>();
        for (LabRun.Part part : run.parts(row)) {
            Exercise exercise = lab.exercises().get(marks.size());
            Optional<BigDecimal> nothing = Optional.of(BigDecimal.ZERO);
            marks.add(Mark.of(
                    decisions.get(row).score(lab.hasSeveral() ? marks.size() : Decisions.WHOLE),
                    part.assessment().map(Assessment::exactScore).orElse(nothing),
                    part.assessment()
                            .map(judged ->
                                    exercise.exam().score(judged.judgement()).map(Score::exactPercent))
                            .orElse(nothing),
                    exercise.judging().lenientPenalty(),
                    part.choice()
                            .attempt()
                            .map(attempt -> lateness(row, attempt))
                            .orElse(LatePolicy.Lateness.ON_TIME)));
        }
        return marks;
    }

    /** The percentage of the lab's points; empty if the judge failed on a problem that has no set score. */
    Optional<BigDecimal> total(List<Mark> marks) {
        BigDecimal points = BigDecimal.ZERO;
        for (int i = 0; i < marks.size(); i++) {
            if (marks.get(i).percent().isEmpty()) {
                return Optional.empty();
            }
            points = points.add(Score.share(
                    marks.get(i).percent().orElseThrow(), lab.exercises().get(i).points()));
        }
        return Optional.of(Score.percentOf(points, lab.points()));
    }

    /** A stray row is no student's, so it has no mark to hold. */
    List<Hold> holds(int row, List<Mark> marks) {
        Decisions decided = decisions.get(row);
        List<Hold> holds = new ArrayList<>();
        if (decided.isOutdated(Decisions.WHOLE)) {
            Optional<BigDecimal> now =
                    lab.hasSeveral() ? total(marks) : marks.get(0).earned();
            WorkHolds.changed(
                            OptionalInt.empty(), decided.score(Decisions.WHOLE).orElseThrow(), now)
                    .ifPresent(holds::add);
        } else if (!entries.get(row).stray()
                && decided.score(Decisions.WHOLE).isEmpty()
                && total(marks).isPresent()) {
            holds.addAll(ofWholeWork(row, marks));
            for (int problem = 0; problem < marks.size(); problem++) {
                holds.addAll(ofProblem(row, problem, marks.get(problem)));
            }
        }
        return holds.stream()
                .filter(hold ->
                        !decided.confirms(hold.kind().code, hold.problem().orElse(Decisions.WHOLE)))
                .map(hold -> hold.problem().isPresent()
                        ? hold.withWhy(lab.about(hold.problem().getAsInt(), hold.why()))
                        : hold)
                .distinct()
                .toList();
    }

    private List<Hold> ofWholeWork(int row, List<Mark> marks) {
        if (marks.stream().allMatch(mark -> mark.set().isPresent())) {
            return List.of();
        }
        StudentRow student = entries.get(row).row();
        WorkHolds.Earned own = earned(row);
        List<Hold> holds = new ArrayList<>();
        for (Doubt doubt : student.doubts()) {
            if (doubt.kind() == Doubt.Kind.DAMAGED && cameAgain(row, doubt.handIn())) {
                continue;
            }
            WorkHolds.of(
                            doubt,
                            own,
                            handIn -> Optional.ofNullable(rowOfHandIn.get(handIn))
                                    .map(this::earned)
                                    .orElse(new WorkHolds.Earned(List.of(), false)))
                    .ifPresent(holds::add);
        }
        if (holds.stream().noneMatch(hold -> hold.kind() == Hold.Kind.UNREADABLE)) {
            run.portfolio(row).stream()
                    .flatMap(portfolio -> portfolio.programs().stream())
                    .filter(attempt -> !cameAgain(row, Portfolio.holderOf(attempt)))
                    .flatMap(attempt -> WorkHolds.unreadable(attempt, own).stream())
                    .limit(1)
                    .forEach(holds::add);
        }
        if (holds.stream().noneMatch(hold -> hold.kind() == Hold.Kind.UNREADABLE)) {
            run.portfolio(row)
                    .flatMap(portfolio -> WorkHolds.unsearched(portfolio.unsearched(run.lacksProgram(row)), own))
                    .ifPresent(holds::add);
        }
        if (lab.hasSeveral() && run.lacksProgram(row)) {
            run.portfolio(row)
                    .map(Portfolio::programs)
                    .flatMap(WorkHolds::severalInOne)
                    .ifPresent(holds::add);
        }
        if (marks.stream()
                .anyMatch(mark -> mark.lateness().isGuess()
                        && mark.set().isEmpty()
                        && mark.earned().orElseThrow().signum() > 0)) {
            holds.add(WorkHolds.lateness(student.isLate()));
        }
        return holds;
    }

    private List<Hold> ofProblem(int row, int problem, Mark mark) {
        if (mark.set().isPresent()) {
            return WorkHolds.changed(OptionalInt.of(problem), mark.set().get(), mark.earned())
                    .filter(any -> decisions.get(row).isOutdated(problem))
                    .stream()
                    .toList();
        }
        LabRun.Part part = run.parts(row).get(problem);
        Function<Rival, Optional<BigDecimal>> earns = rival -> rival.percent()
                .map(percent ->
                        Score.less(percent, lateness(row, rival.attempt()).penalty()));
        Optional<Hold> best = part.rivals().stream()
                .sorted(Comparator.comparing((Rival rival) -> earns.apply(rival).orElse(BigDecimal.ZERO))
                        .reversed())
                .flatMap(
                        rival -> WorkHolds.of(
                                problem,
                                rival,
                                earns.apply(rival),
                                mark.earned().orElseThrow())
                                .stream())
                .findFirst();
        List<String> unread = run
                .portfolio(row)
                .filter(any -> part.choice().attempt().isEmpty())
                .stream()
                .flatMap(portfolio -> portfolio.unread().stream())
                .filter(file -> names.mayBeFor(file, problem))
                .toList();
        return Stream.of(
                        best,
                        WorkHolds.onlyUnread(problem, unread),
                        decisions
                                .get(row)
                                .outdatedPick(problem)
                                .flatMap(file -> WorkHolds.pickedBefore(
                                        problem, file, mark.earned().orElseThrow())),
                        Optional.ofNullable(heldForTests.get(problem).get(part.position())))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Whether later attempts replace this one: they have every problem's program, or a file of each name that it lost. */
    private boolean cameAgain(int row, HandIn handIn) {
        List<HandIn> later = entries.get(row).row().handIns().stream()
                .filter(other -> !handIn.stamp().isEmpty() && other.stamp().compareTo(handIn.stamp()) > 0)
                .toList();
        Predicate<Refusal> isBack = refusal -> later.stream()
                .flatMap(other -> other.files().stream())
                .anyMatch(file -> (file.name() + "/").contains("/" + Names.fileName(refusal.path()) + "/"));
        return run.parts(row).stream()
                        .allMatch(part -> part.choice()
                                .attempt()
                                .map(Portfolio::holderOf)
                                .filter(later::contains)
                                .isPresent())
                || (!handIn.refusals().isEmpty() && handIn.refusals().stream().allMatch(isBack));
    }

    private WorkHolds.Earned earned(int row) {
        List<LabRun.Part> parts = run.parts(row);
        return new WorkHolds.Earned(
                parts.stream()
                        .map(part -> part.assessment().flatMap(Assessment::exactScore))
                        .toList(),
                parts.stream()
                                .flatMap(part -> part.assessment().stream())
                                .allMatch(judged -> judged.exactScore().isPresent())
                        && parts.stream()
                                .flatMap(part -> part.choice().attempt().stream())
                                .noneMatch(attempt -> attempt.role() == Attempt.Role.UNREADABLE));
    }

    private LatePolicy.Lateness lateness(int row, Attempt attempt) {
        StudentRow student = entries.get(row).row();
        return policy.of(
                student.handedIn(run.portfolio(row).orElseThrow().firstHolderOf(attempt)),
                student.isLate(),
                decisions.get(row).extension(),
                hasTimes);
    }
}
