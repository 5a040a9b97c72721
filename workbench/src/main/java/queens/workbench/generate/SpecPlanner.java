package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.generator.NewTest;
import queens.generator.SuitePlan;
import queens.problem.InputSource;
import queens.problem.ProblemInput;
import queens.problem.SuiteTests;
import queens.problem.custom.SpecInputs;
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.spec.bounds.Bound;
import queens.spec.draw.Recipe;
import queens.suite.parts.SizeGroup;
import queens.suite.parts.SpecGroup;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.tasks.Parallel;
import queens.workbench.verify.UnreachedBounds;

/**
 * Plans a suite from a spec. Each subtask gets the smallest inputs, the largest in many shapes, whatever else it takes to
 * reach every bound, and the small inputs that catch the most.
 */
final class SpecPlanner {
    private static final int USUAL_COUNT = 34;

    /** For a subtask whose tests count for a later one too. */
    private static final int USUAL_COUNT_WITHIN_ANOTHER = 14;

    private static final double LARGE_SHARE = 0.55;
    private static final int SAMPLE_CANDIDATES = 12;
    private static final int SMALL_POOL = 72;
    private static final List<Integer> POOL_SIZES = List.of(2, 3, 4, 5, 6, 8, 10, 10, 20, 30, 45, 60);
    private static final List<Integer> GENERATOR_SIZES = List.of(100, 100, 75, 50, 30, 20, 10, 8, 6, 4, 3, 2);

    private final SuiteDraft draft;
    private final Spec spec;
    private final Opponents opponents;
    private final Random seeds;
    private final Set<ProblemInput> taken;
    private final List<SolvedInput> written = new ArrayList<>();
    private final Map<String, List<ProblemInput>> byFolder = new HashMap<>();

    /** The inputs of the setter's generators, by the folder of their subtask and then by generator, the largest first. */
    private final Map<String, Map<Integer, List<ProblemInput>>> generated = new HashMap<>();

    SpecPlanner(SuiteDraft draft) throws IOException {
        this.draft = draft;
        spec = draft.problem.spec().orElseThrow();
        opponents = new Opponents(draft);
        seeds = new Random(draft.outline.seed());
        taken = new HashSet<>(draft.inputs());
    }

    SuitePlan plan(DoubleConsumer progress) throws IOException {
        addSample();
        runGenerators();
        List<SpecGroup> groups = SuiteOutline.groupsOf(spec);
        List<Integer> usual = IntStream.rangeClosed(1, Math.max(1, groups.size()))
                .mapToObj(number ->
                        groups.stream().anyMatch(later -> later.includes().contains(number))
                                ? USUAL_COUNT_WITHIN_ANOTHER
                                : USUAL_COUNT)
                .toList();
        for (int group = 0; group < usual.size(); group++) {
            int index = group;
            int later = usual.size() - group - 1;
            int weights = usual.stream().skip(group).mapToInt(Integer::intValue).sum();
            int room = draft.outline
                    .count()
                    .map(count -> count - written.size())
                    .map(left -> Math.max(2, Math.min(left - 2 * later, left * usual.get(index) / weights)))
                    .orElse(usual.get(group));
            new Group(groups.isEmpty() ? OptionalInt.empty() : OptionalInt.of(group), room)
                    .choose(done -> progress.accept((index + done) / usual.size()));
        }
        if (written.size() < draft.outline.count().orElse(0)) {
            throw new RequestException(Message.of("job.too-few-drawn", written.size()));
        }
        opponents.timeSolution(written);
        return opponents.finish(written);
    }

    /** Of several short inputs, the one that shows the most kinds of line, and the most varied answer. */
    private void addSample() throws IOException {
        SpecInputs source = SpecInputs.of(draft.problem, draft.session.tools(), OptionalInt.empty());
        List<Recipe> recipes = new ArrayList<>();
        for (int i = 0; i < SAMPLE_CANDIDATES; i++) {
            recipes.add(spec.inputs().recipes().sample(seeds.nextLong()));
        }
        List<SpecInputs.Drawn> drawn = drawAll(source, recipes);
        if (drawn.isEmpty()) {
            drawn = drawAll(
                    source,
                    Lists.concat(
                            spec.inputs().recipes().smallest(seeds), smallRecipes(spec.inputs(), POOL_SIZES.size())));
        }
        SolvedInput best = null;
        long bestScore = -1;
        for (SpecInputs.Drawn candidate : drawn) {
            SolvedInput solved = SolvedInput.of(candidate.input(), draft.problem);
            long score = 1000
                            * candidate.reached().stream()
                                    .filter(Bound.Kind.class::isInstance)
                                    .count()
                    + Stream.of(solved.answer().testText().split("\\s+"))
                            .filter(word -> !word.matches("0|-1|"))
                            .distinct()
                            .count();
            if (score > bestScore && !taken.contains(candidate.input())) {
                best = solved;
                bestScore = score;
            }
        }
        if (drawn.isEmpty()) {
            throw source.nothingFound();
        }
        if (best != null) {
            taken.add(best.input());
            draft.add(best.input(), best.answer(), NewTest.SAMPLE, "sample in the statement");
            written.add(best);
        }
    }

    private void runGenerators() throws IOException {
        List<InputSource> generators = draft.problem.generators();
        for (int i = 0; i < generators.size(); i++) {
            InputSource generator = generators.get(i);
            List<Stream<ProblemInput>> draws = GENERATOR_SIZES.stream()
                    .map(size -> generator.draw(size, 1, seeds))
                    .toList();
            for (ProblemInput input :
                    Parallel.map(draws, draw -> draw.findFirst().orElseThrow(), done -> {})) {
                generated
                        .computeIfAbsent(SuiteTests.placeOf(draft.problem, input), any -> new TreeMap<>())
                        .computeIfAbsent(i, any -> new ArrayList<>())
                        .add(input);
            }
        }
    }

    private List<Recipe> smallRecipes(Inputs inputs, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int size = POOL_SIZES.get(i % POOL_SIZES.size());
                    return inputs.recipes()
                            .any(size, List.of(size, Recipe.FULL, 10, 50).get(seeds.nextInt(4)), seeds.nextLong());
                })
                .toList();
    }

    private static List<SpecInputs.Drawn> drawAll(SpecInputs source, List<Recipe> recipes) throws IOException {
        return Parallel.map(recipes, source::draw, done -> {}).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** The choice for one subtask, or for a problem that has none. */
    private final class Group {
        private final OptionalInt subtask;
        private final String folder;
        private final int room;
        private final SpecInputs source;
        private final Inputs inputs;
        private final List<Bound> unreached;
        private final Map<ProblemInput, String> first = new LinkedHashMap<>();

        /** The tests that count for this subtask already. */
        private final Set<ProblemInput> counted = new HashSet<>();

        Group(OptionalInt subtask, int room) throws IOException {
            this.subtask = subtask;
            this.room = room;
            folder = subtask.isPresent() ? SizeGroup.folder(subtask.getAsInt()) : NewTest.SECRET;
            source = SpecInputs.of(draft.problem, draft.session.tools(), subtask);
            inputs = source.inputs();
            unreached = new ArrayList<>(inputs.bounds());
            for (int earlier : subtask.isEmpty()
                    ? List.<Integer>of()
                    : SuiteOutline.groupsOf(spec).get(subtask.getAsInt()).includes()) {
                counted.addAll(byFolder.getOrDefault(SizeGroup.folder(earlier - 1), List.of()));
            }
            if (subtask.isEmpty()) {
                counted.addAll(taken);
            }
        }

        void choose(DoubleConsumer progress) throws IOException {
            Collection<List<ProblemInput>> settersOwn =
                    generated.getOrDefault(folder, Map.of()).values();
            List<Recipe> large = inputs.recipes().large(seeds);
            List<Recipe> smallest = inputs.recipes().smallest(seeds);
            int largeCount = Math.min(large.size(), (int) (room * LARGE_SHARE));
            drawAll(source, smallest.subList(0, 1)).forEach(this::take);
            drawAll(source, large.subList(0, largeCount)).forEach(this::take);
            progress.accept(0.2);
            settersOwn.forEach(own -> take(new SpecInputs.Drawn(own.get(0), List.of())));
            drawAll(source, smallest.subList(1, smallest.size())).forEach(this::take);
            reachBounds();

            List<Recipe> others = smallRecipes(inputs, Math.max(SMALL_POOL, 2 * room));
            List<ProblemInput> spare = new ArrayList<>(drawAll(
                            source,
                            opponents.hasWrongPrograms()
                                    ? Lists.concat(others, large.subList(largeCount, large.size()))
                                    : others)
                    .stream()
                    .map(SpecInputs.Drawn::input)
                    .toList());
            settersOwn.forEach(spare::addAll);
            List<ProblemInput> all = Stream.concat(
                            first.keySet().stream(), spare.stream().filter(input -> !taken.contains(input)))
                    .distinct()
                    .toList();
            if (all.isEmpty()) {
                // Every subtask needs a test of its own, even if it allows only inputs that are tests already.
                all = List.of(spare.stream().findFirst().orElseThrow(source::nothingFound));
            }
            List<SolvedInput> solved = Parallel.map(
                    all, input -> SolvedInput.of(input, draft.problem), done -> progress.accept(0.25 + 0.15 * done));
            Map<SolvedInput, String> chosen = new LinkedHashMap<>();
            solved.subList(0, Math.max(1, first.size()))
                    .forEach(test -> chosen.put(test, first.getOrDefault(test.input(), "")));
            List<SolvedInput> pool = solved.stream()
                    .sorted(Comparator.comparingInt(SolvedInput::bytes))
                    .toList();
            TestSelection selection = new TestSelection(pool, chosen);
            opponents.study(selection, pool, done -> progress.accept(0.4 + 0.6 * done));
            selection.cover(draft.outline.count().isPresent() ? room : Integer.MAX_VALUE);
            selection.fill(room);
            opponents.count(selection);
            for (SolvedInput test :
                    pool.stream().filter(selection.chosen()::containsKey).toList()) {
                taken.add(test.input());
                byFolder.computeIfAbsent(folder, any -> new ArrayList<>()).add(test.input());
                draft.add(
                        test.input(),
                        test.answer(),
                        folder,
                        test.purpose(requireNonNull(selection.chosen().get(test))));
                written.add(test);
                if (!unreached.isEmpty()) {
                    inputs.reachedBy(test.input().content().read()).ifPresent(unreached::removeAll);
                }
            }
            UnreachedBounds.warning(
                            subtask,
                            unreached.stream().map(Bound::text).distinct().toList())
                    .ifPresent(draft.warn);
        }

        private void reachBounds() throws IOException {
            for (Bound bound : List.copyOf(unreached)) {
                for (Iterator<Recipe> next =
                                inputs.recipes().reaching(bound, seeds).iterator();
                        hasRoom() && unreached.contains(bound) && next.hasNext(); ) {
                    source.draw(next.next())
                            .filter(drawn -> drawn.reached().contains(bound))
                            .ifPresent(this::take);
                }
            }
        }

        /** An input that another subtask has already is taken again, unless that one's tests count here. */
        private void take(SpecInputs.Drawn drawn) {
            if (counted.contains(drawn.input())) {
                unreached.removeAll(drawn.reached());
            } else if (hasRoom() && !first.containsKey(drawn.input())) {
                List<String> reached = unreached.stream()
                        .filter(drawn.reached()::contains)
                        .map(Bound::text)
                        .distinct()
                        .toList();
                first.put(drawn.input(), reached.isEmpty() ? "" : "reaches " + String.join(", ", reached));
                unreached.removeAll(drawn.reached());
            }
        }

        /** Without a count that was asked for, every bound gets its test. */
        private boolean hasRoom() {
            return first.size() < room || draft.outline.count().isEmpty();
        }
    }
}
