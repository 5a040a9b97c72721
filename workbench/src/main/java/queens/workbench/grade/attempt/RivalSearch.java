package queens.workbench.grade.attempt;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.score.Score;

/** Judges the programs that were passed over, where one of them could change a mark. */
public final class RivalSearch {
    private final Judge judge;
    private final Lab lab;
    private final ProgramChooser chooser;
    private final boolean latenessCosts;

    /** One student's choices for all the problems, and the percentage that each earned. */
    public record Standing(Portfolio portfolio, List<Choice> choices, List<BigDecimal> percents) {}

    private record Entry(int standing, Attempt attempt, List<String> parts) {}

    public RivalSearch(Judge judge, Lab lab, ProgramChooser chooser, boolean latenessCosts) {
        this.judge = judge;
        this.lab = lab;
        this.chooser = chooser;
        this.latenessCosts = latenessCosts;
    }

    /** The rivals for one problem, for each standing. */
    public List<List<Rival>> of(int problem, List<Standing> standings) throws IOException {
        List<List<Attempt>> others = standings.stream()
                .map(standing -> passedOver(standing, problem))
                .toList();
        chooser.trials
                .get(problem)
                .run(others.stream().flatMap(all -> all.stream().limit(ProgramChooser.MOST_TRIED)));
        tryElsewhere(others.stream().flatMap(List::stream).toList(), problem);
        List<List<Rival>> rivals =
                standings.stream().<List<Rival>>map(any -> new ArrayList<>()).toList();
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < standings.size(); i++) {
            int position = i;
            Standing standing = standings.get(i);
            others.get(i).stream()
                    .limit(ProgramChooser.MOST_TRIED)
                    .filter(other -> isPromising(other, standing, problem) && !isForAnother(other, standing, problem))
                    .forEach(other -> entries.add(new Entry(position, other, List.of())));
            others.get(i).stream()
                    .skip(ProgramChooser.MOST_TRIED)
                    .limit(1)
                    .forEach(other -> rivals.get(position).add(new Rival(other, List.of(), Optional.empty())));
            completed(standing, problem)
                    .ifPresent(upload -> entries.add(new Entry(position, upload.whole(), upload.parts())));
        }
        Exercise exercise = lab.exercises().get(problem);
        Iterator<Assessment> judged = Check.unexplained(
                        judge,
                        entries.stream()
                                .map(entry -> entry.attempt().submission())
                                .toList(),
                        exercise.exam(),
                        exercise.judging())
                .iterator();
        for (Entry entry : entries) {
            Optional<BigDecimal> percent = judged.next().exactScore();
            // One program counts for one problem, so one that is in use must fit this problem better.
            Optional<BigDecimal> elsewhere = entry.parts().isEmpty()
                    ? percentElsewhere(entry.attempt(), standings.get(entry.standing()))
                    : Optional.empty();
            if (elsewhere.isEmpty()
                    || percent.filter(here -> here.compareTo(elsewhere.get()) > 0)
                            .isPresent()) {
                rivals.get(entry.standing()).add(new Rival(entry.attempt(), entry.parts(), percent));
            }
        }
        return rivals;
    }

    private List<Attempt> passedOver(Standing standing, int problem) {
        Choice choice = standing.choices().get(problem);
        Portfolio portfolio = standing.portfolio();
        if (choice.picked()
                || (isFull(standing.percents().get(problem))
                        && !(latenessCosts && portfolio.handIns().size() > 1))) {
            return List.of();
        }
        return Stream.concat(portfolio.programs().stream(), portfolio.besideSources().stream())
                .filter(other -> other.role() != Attempt.Role.UNREADABLE && chooser.canRun(other, problem))
                .filter(other -> !choice.attempt().equals(Optional.of(other)))
                .filter(other -> !portfolio.isStarterWithout(
                        other,
                        standing.choices().stream()
                                .flatMap(each -> each.attempt().stream())
                                .filter(chosen -> chosen.role() == Attempt.Role.NO_ENTRY)))
                .filter(other -> choice.attempt()
                        .filter(chosen -> isReplaced(other, chosen, portfolio, problem))
                        .isEmpty())
                .filter(other -> percentElsewhere(other, standing)
                        .filter(RivalSearch::isFull)
                        .isEmpty())
                .toList();
    }

    /** Only a platform's stamp shows that. A file's time changes when it is copied. */
    private boolean isReplaced(Attempt other, Attempt chosen, Portfolio portfolio, int problem) {
        return Uploads.areStamped(portfolio.handIns())
                && other.age() > chosen.age()
                && other.isVersionOf(chosen)
                && (!lab.hasSeveral()
                        || other.isSurelyVersionOf(chosen)
                        || otherProblems(problem)
                                .allMatch(another ->
                                        ProblemMatcher.isPlainlyFor(share(chosen, problem), share(chosen, another))));
    }

    /** A program that passes only some of a problem's trials may do so by chance. */
    private void tryElsewhere(List<Attempt> programs, int problem) throws IOException {
        List<Attempt> unsure = programs.stream()
                .filter(program -> share(program, problem) > 0 && share(program, problem) < 1)
                .toList();
        for (int another : otherProblems(problem).toArray()) {
            chooser.trials.get(another).run(unsure.stream().filter(program -> chooser.canRun(program, another)));
        }
    }

    /** Such as a spare copy of a program that has counted already. One that is in use is weighed by its points. */
    private boolean isForAnother(Attempt other, Standing standing, int problem) {
        return percentElsewhere(other, standing).isEmpty()
                && !chooser.trials.get(problem).of(other).judgeFailed()
                && otherProblems(problem)
                        .anyMatch(another -> ProblemMatcher.isPlainlyFor(share(other, another), share(other, problem)));
    }

    private IntStream otherProblems(int problem) {
        return IntStream.range(0, chooser.trials.size()).filter(another -> another != problem);
    }

    private double share(Attempt program, int problem) {
        return chooser.trials.get(problem).of(program).share();
    }

    /** With one problem, any program that ends is cheap to judge. With several, that would be every program on every test. */
    private boolean isPromising(Attempt other, Standing standing, int problem) {
        Trials.Outcome trial = chooser.trials.get(problem).of(other);
        Optional<BigDecimal> elsewhere = percentElsewhere(other, standing);
        if (elsewhere.isPresent() || other.role() == Attempt.Role.IMPORTED) {
            return trial.share() > 0
                    && 100 * trial.share()
                            > elsewhere.map(BigDecimal::doubleValue).orElse(99.0);
        }
        boolean isVersion = standing.choices()
                .get(problem)
                .attempt()
                .filter(lab.hasSeveral() ? other::isSurelyVersionOf : other::isVersionOf)
                .isPresent();
        return trial.share() > 0 || trial.judgeFailed() || isVersion || (!lab.hasSeveral() && trial.endsInTime());
    }

    private static Optional<PartialUpload> completed(Standing standing, int problem) {
        Choice choice = standing.choices().get(problem);
        return choice.attempt()
                .filter(any ->
                        !choice.picked() && standing.portfolio().handIns().size() > 1)
                .flatMap(chosen -> PartialUpload.completing(chosen, standing.portfolio()))
                .filter(upload ->
                        upload.hasLaterPart() || !isFull(standing.percents().get(problem)));
    }

    /** What it earns on the problem that it was chosen for. */
    private static Optional<BigDecimal> percentElsewhere(Attempt program, Standing standing) {
        return IntStream.range(0, standing.choices().size())
                .filter(problem -> standing.choices().get(problem).attempt().equals(Optional.of(program)))
                .mapToObj(standing.percents()::get)
                .findFirst();
    }

    private static boolean isFull(BigDecimal percent) {
        return percent.compareTo(Score.HUNDRED) >= 0;
    }
}
