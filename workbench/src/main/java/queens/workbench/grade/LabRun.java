package queens.workbench.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.attempt.Choice;
import queens.workbench.grade.attempt.Portfolio;
import queens.workbench.grade.attempt.ProgramChooser;
import queens.workbench.grade.attempt.Rival;
import queens.workbench.grade.attempt.RivalSearch;
import queens.workbench.grade.attempt.Starter;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.Decisions;
import queens.workbench.score.Score;

/** Judges each row's program for each problem, and its rivals. Work that several rows share is judged once. */
final class LabRun {
    /** By problem. */
    final List<Check> checks = new ArrayList<>();

    private final List<ProgramChooser.Work> works = new ArrayList<>();
    private final List<Integer> workOfRow = new ArrayList<>();
    private final List<List<Part>> partsOfWork = new ArrayList<>();

    /** One row's work on one problem. {@code position} is its program's in that problem's check, or -1 if it has none. */
    record Part(Choice choice, int position, Optional<Assessment> assessment, List<Rival> rivals) {
        static final Part NOTHING =
                new Part(new Choice(Optional.empty(), List.of(), false), -1, Optional.empty(), List.of());
    }

    /** {@code decisions} has one for each row. A file that the teacher picked and that is not there is refused now. */
    LabRun(Judge judge, int problems, Starter starter, List<StudentRow> rows, List<Decisions> decisions)
            throws IOException {
        Map<List<HandIn>, Portfolio> portfolios = new HashMap<>();
        Map<ProgramChooser.Work, Integer> positions = new HashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            List<HandIn> handIns = rows.get(i).handIns();
            if (!handIns.isEmpty() && !portfolios.containsKey(handIns)) {
                portfolios.put(handIns, Portfolio.of(handIns, judge, starter, problems));
            }
            Optional<Portfolio> portfolio = Optional.ofNullable(portfolios.get(handIns));
            Map<Integer, List<Attempt>> picks = picks(decisions.get(i), portfolio, handIns);
            workOfRow.add(portfolio
                    .map(own -> positions.computeIfAbsent(new ProgramChooser.Work(own, picks), work -> {
                        works.add(work);
                        return works.size() - 1;
                    }))
                    .orElse(-1));
        }
    }

    void judge(Judge judge, Lab lab, boolean latenessCosts, DoubleConsumer progress) throws IOException {
        ProgramChooser chooser = new ProgramChooser(judge, lab);
        List<List<Choice>> choices = chooser.choose(works);
        works.forEach(any -> partsOfWork.add(new ArrayList<>()));
        for (Exercise exercise : lab.exercises()) {
            int problem = checks.size();
            List<Submission> submissions = choices.stream()
                    .flatMap(own -> own.get(problem).attempt().stream())
                    .map(Attempt::submission)
                    .toList();
            // The searches that follow need the secret tests, so those are hidden last.
            Check check = Check.run(
                    judge,
                    submissions,
                    exercise.exam(),
                    exercise.judging().withHideSecret(false),
                    done -> progress.accept((problem + done) / lab.exercises().size()));
            checks.add(check);
            int judged = 0;
            for (int work = 0; work < works.size(); work++) {
                Choice choice = choices.get(work).get(problem);
                int position = choice.attempt().isPresent() ? judged++ : -1;
                partsOfWork
                        .get(work)
                        .add(new Part(
                                choice,
                                position,
                                choice.attempt().map(any -> check.assessments().get(position)),
                                List.of()));
            }
        }
        addRivals(new RivalSearch(judge, lab, chooser, latenessCosts), choices);
    }

    /** By problem. */
    List<Part> parts(int row) {
        return workOfRow.get(row) < 0
                ? Collections.nCopies(checks.size(), Part.NOTHING)
                : partsOfWork.get(workOfRow.get(row));
    }

    boolean lacksProgram(int row) {
        return parts(row).stream().anyMatch(part -> part.choice().attempt().isEmpty());
    }

    /** Empty if the student handed nothing in. */
    Optional<Portfolio> portfolio(int row) {
        return workOfRow.get(row) < 0
                ? Optional.empty()
                : Optional.of(works.get(workOfRow.get(row)).portfolio());
    }

    private void addRivals(RivalSearch search, List<List<Choice>> choices) throws IOException {
        // A program that the judge failed on has no mark, so no rival can change it.
        List<RivalSearch.Standing> standings = IntStream.range(0, works.size())
                .mapToObj(work -> new RivalSearch.Standing(
                        works.get(work).portfolio(),
                        choices.get(work),
                        partsOfWork.get(work).stream()
                                .map(part -> part.assessment()
                                        .map(judged -> judged.exactScore().orElse(Score.HUNDRED))
                                        .orElse(BigDecimal.ZERO))
                                .toList()))
                .toList();
        for (int problem = 0; problem < checks.size(); problem++) {
            List<List<Rival>> rivals = search.of(problem, standings);
            for (int work = 0; work < works.size(); work++) {
                Part part = partsOfWork.get(work).get(problem);
                partsOfWork
                        .get(work)
                        .set(problem, new Part(part.choice(), part.position(), part.assessment(), rivals.get(work)));
            }
        }
    }

    private static Map<Integer, List<Attempt>> picks(
            Decisions decisions, Optional<Portfolio> portfolio, List<HandIn> handIns) throws RequestException {
        Map<Integer, List<Attempt>> picks = new HashMap<>();
        for (Map.Entry<Integer, Decision> pick : decisions.picks().entrySet()) {
            Decision decision = pick.getValue();
            List<Attempt> named = portfolio
                    .map(own -> own.named(decision.file().replace('\\', '/')))
                    .orElse(List.of());
            if (named.isEmpty()) {
                Message files = Messages.line(
                        Messages.list(
                                handIns.stream().flatMap(HandIn::fileNames).toList()),
                        300);
                throw decision.refusal(
                        Message.of("overrides.unknown-file", decision.student(), decision.file(), files));
            }
            if (named.size() == 1 && picks.containsValue(named)) {
                throw decision.refusal(Message.of("overrides.twice", decision.file()));
            }
            picks.put(pick.getKey(), named);
        }
        return picks;
    }
}
