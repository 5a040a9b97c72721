package queens.workbench.grade.attempt;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;

/** Chooses each student's program for each problem: of those that are for it, the latest upload's best on the samples. */
public final class ProgramChooser {
    /** For each problem. */
    static final int MOST_TRIED = 24;

    private final Lab lab;
    private final ProblemNames names;
    final List<Trials> trials = new ArrayList<>();

    /** {@code picks} has the programs that the teacher named, by the problem's position. */
    public record Work(Portfolio portfolio, Map<Integer, List<Attempt>> picks) {}

    /** The programs that are for one problem. {@code latest} has those of them that can be chosen. */
    private record Field(List<Attempt> all, List<Attempt> latest, boolean picked) {}

    public ProgramChooser(Judge judge, Lab lab) throws IOException {
        this.lab = lab;
        this.names = ProblemNames.of(lab);
        for (Exercise exercise : lab.exercises()) {
            trials.add(new Trials(judge, exercise));
        }
    }

    /** For each work, a choice for each problem. */
    public List<List<Choice>> choose(List<Work> works) throws IOException {
        List<Map<Attempt, ProblemMatcher.Match>> matches =
                lab.hasSeveral() ? match(works) : Collections.nCopies(works.size(), Map.of());
        List<List<Choice>> choices =
                works.stream().<List<Choice>>map(any -> new ArrayList<>()).toList();
        for (int problem = 0; problem < trials.size(); problem++) {
            List<Field> fields = new ArrayList<>();
            for (int i = 0; i < works.size(); i++) {
                fields.add(field(works.get(i), problem, matches.get(i)));
            }
            Trials trial = trials.get(problem);
            List<Field> contested =
                    fields.stream().filter(field -> field.latest().size() > 1).toList();
            trial.run(contested.stream().map(field -> field.latest().get(0)));
            trial.run(contested.stream()
                    .filter(field -> merit(field.latest().get(0), trial) < 1)
                    .flatMap(field -> field.latest().stream().limit(MOST_TRIED)));
            for (int i = 0; i < works.size(); i++) {
                choices.get(i).add(choice(works.get(i).portfolio(), fields.get(i), trial, matches.get(i)));
            }
        }
        return choices;
    }

    /** Whether it could be a program for this problem. Only a grader makes one of a file with no {@code main}. */
    boolean canRun(Attempt program, int problem) {
        return program.role() != Attempt.Role.NO_ENTRY
                || !lab.exercises()
                        .get(problem)
                        .exam()
                        .problem()
                        .parts()
                        .graders()
                        .isEmpty();
    }

    private List<Map<Attempt, ProblemMatcher.Match>> match(List<Work> works) throws IOException {
        List<List<Attempt>> programs = new ArrayList<>();
        List<Map<Attempt, Integer>> named = new ArrayList<>();
        List<Attempt> unnamed = new ArrayList<>();
        for (Work work : works) {
            Map<Attempt, Integer> known = named(work);
            List<Attempt> open = work.portfolio().programs().stream()
                    .filter(program -> !known.containsKey(program))
                    .limit((long) MOST_TRIED * trials.size())
                    .toList();
            unnamed.addAll(open);
            named.add(known);
            programs.add(Lists.concat(open, List.copyOf(known.keySet())));
        }
        for (int i = 0; i < trials.size(); i++) {
            int problem = i;
            trials.get(problem).run(unnamed.stream().filter(program -> canRun(program, problem)));
        }
        return IntStream.range(0, works.size())
                .mapToObj(i -> ProblemMatcher.match(
                        programs.get(i),
                        named.get(i),
                        trials.size(),
                        (program, problem) -> trials.get(problem).of(program).share(),
                        this::canRun))
                .toList();
    }

    private Map<Attempt, Integer> named(Work work) {
        List<Attempt> programs = work.portfolio().programs();
        List<String> paths = programs.stream()
                .filter(program -> !program.isModule())
                .map(Attempt::file)
                .toList();
        Map<Attempt, Integer> named = new LinkedHashMap<>();
        programs.forEach(program -> names.of(program.file(), paths).ifPresent(problem -> named.put(program, problem)));
        // A whole hand-in may hold the other problems' programs too.
        work.picks().forEach((problem, picked) -> {
            if (picked.size() == 1) {
                named.put(picked.get(0), problem);
            }
        });
        return named;
    }

    private Stream<Attempt> forGraders(Map<Attempt, ProblemMatcher.Match> matches) {
        return matches.entrySet().stream()
                .filter(match -> match.getKey().role() == Attempt.Role.NO_ENTRY
                        && canRun(match.getKey(), match.getValue().problem()))
                .map(Map.Entry::getKey);
    }

    private Field field(Work work, int problem, Map<Attempt, ProblemMatcher.Match> matches) {
        Predicate<Attempt> isForIt = program -> lab.hasSeveral()
                ? Optional.ofNullable(matches.get(program))
                                .filter(match -> match.problem() == problem)
                                .isPresent()
                        && !work.portfolio().isStarterWithout(program, forGraders(matches))
                : canRun(program, problem);
        List<Attempt> picked = work.picks().getOrDefault(problem, List.of());
        List<Attempt> all = picked.size() == 1
                ? picked
                : (picked.isEmpty() ? work.portfolio().programs() : picked)
                        .stream().filter(isForIt).toList();
        int latest = all.stream()
                .min(Comparator.comparing(Attempt::isModule).thenComparingInt(Attempt::age))
                .map(Attempt::age)
                .orElse(0);
        return new Field(
                all,
                all.stream()
                        .filter(program -> program.age() == latest)
                        .sorted(Comparator.comparing(Attempt::isModule))
                        .toList(),
                !picked.isEmpty());
    }

    /** One that the judge fails on may be the right one. A module's self-test may well hit a sample, so a module must pass all. */
    private static double merit(Attempt program, Trials trial) {
        Trials.Outcome outcome = trial.of(program);
        return outcome.judgeFailed() ? 1 : program.isModule() && outcome.share() < 1 ? 0 : outcome.openShare();
    }

    private Choice choice(Portfolio portfolio, Field field, Trials trial, Map<Attempt, ProblemMatcher.Match> matches) {
        if (field.latest().isEmpty()) {
            return new Choice(Optional.empty(), List.of(), false);
        }
        Attempt likeliest = field.latest().get(0);
        Attempt chosen = merit(likeliest, trial) == 1
                ? likeliest
                : field.latest().stream()
                        .max(Comparator.comparingDouble(program -> merit(program, trial)))
                        .orElseThrow();
        List<Message> remarks = List.of(
                field.picked() || !lab.hasSeveral()
                        ? Messages.NONE
                        : ChoiceRemarks.matched(
                                chosen, requireNonNull(matches.get(chosen)).ground()),
                field.picked() ? Messages.NONE : ChoiceRemarks.upload(chosen, field.all(), portfolio, lab.hasSeveral()),
                ChoiceRemarks.amongUpload(chosen, field.latest()),
                chosen.recovered());
        return new Choice(
                Optional.of(chosen),
                remarks.stream().filter(remark -> !Messages.isNone(remark)).toList(),
                field.picked());
    }
}
