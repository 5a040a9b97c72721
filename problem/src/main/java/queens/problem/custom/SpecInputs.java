package queens.problem.custom;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import queens.problem.InputSource;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.tools.SetterTools;
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.spec.bounds.Bound;
import queens.spec.draw.Recipe;
import queens.spec.draw.Recipes;
import queens.suite.Content;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** Inputs that are drawn from a spec, for the whole problem or for one subtask. A setter's validator filters them. */
public final class SpecInputs implements InputSource {
    private static final int SMALL = 10;
    private static final int STRIDE = 5;
    private static final int MOST_IN_A_ROUND = 24;
    private static final int LARGE_IN_A_ROUND = 6;

    /** A recipe is drawn again while the validator rejects what it gives, up to this many times and this many bytes. */
    private static final int MOST_TRIES = 50;

    private static final int MOST_REJECTED_BYTES = 4 << 20;

    private final CustomProblem problem;
    private final SetterTools tools;
    private final OptionalInt subtask;
    private volatile Message lastRejection = Messages.NONE;

    /** An input with the bounds that it reaches. */
    public record Drawn(ProblemInput input, List<Bound> reached) {}

    SpecInputs(CustomProblem problem, SetterTools tools, OptionalInt subtask) {
        this.problem = problem;
        this.tools = tools;
        this.subtask = subtask;
    }

    /** The problem must have a spec. */
    public static SpecInputs of(ProblemDefinition problem, SetterTools tools, OptionalInt subtask) {
        return new SpecInputs(new CustomProblem(problem.parts(), tools), tools, subtask);
    }

    public Inputs inputs() throws IOException {
        Spec spec = problem.spec().orElseThrow();
        return subtask.isPresent() ? spec.subtasks().get(subtask.getAsInt()) : spec.inputs();
    }

    /** Empty if nothing was found that the spec and the validator both allow. */
    public Optional<Drawn> draw(Recipe recipe) throws IOException {
        Random seeds = new Random(recipe.seed());
        long rejected = 0;
        for (int tries = 0; tries < MOST_TRIES && rejected < MOST_REJECTED_BYTES; tries++) {
            Optional<Inputs.Drawn> drawn = inputs().draw(
                            tries == 0
                                    ? recipe
                                    : new Recipe(seeds.nextLong(), recipe.size(), recipe.valueSize(), recipe.shapes()));
            if (drawn.isEmpty()) {
                break;
            }
            if (passesValidators(drawn.get().bytes())) {
                Content content = tools.spool.keep(drawn.get().bytes());
                return Optional.of(new Drawn(
                        new FileInput(
                                content,
                                recipe.size(),
                                recipe.valueSize(),
                                "(" + recipe.text() + ")",
                                "",
                                recipe.text()),
                        drawn.get().reached()));
            }
            rejected += drawn.get().bytes().length;
        }
        return Optional.empty();
    }

    /** For a caller that has got no input at all. */
    public RequestException nothingFound() {
        Message where = subtask.isPresent()
                ? Message.of("problem.subtask", subtask.getAsInt() + 1)
                : Messages.text(problem.parts().spec().orElseThrow().name());
        return new RequestException(
                Messages.isNone(lastRejection)
                        ? Message.of("problem.nothing-drawn", where)
                        : Message.of("problem.all-rejected", where, lastRejection));
    }

    @Override
    public Stream<ProblemInput> round(int size, int round, Random seeds) {
        if (size < Recipe.FULL) {
            return draw(
                    size,
                    size <= SMALL
                            ? Math.min(4 + 4 * round, MOST_IN_A_ROUND)
                            : size % STRIDE == 0 ? 2 + Math.min(round, 2) : 0,
                    seeds);
        }
        List<Recipe> large = recipes().large(seeds);
        return drawn(IntStream.range(0, Math.min(large.size(), LARGE_IN_A_ROUND))
                .mapToObj(i -> large.get((round * LARGE_IN_A_ROUND + i) % large.size()))
                .toList());
    }

    /** Every second input has values as small as its size. The others' are larger, since an overflow may need few values. */
    @Override
    public Stream<ProblemInput> draw(int size, int count, Random seeds) {
        Recipes recipes = recipes();
        return drawn(IntStream.range(0, count)
                .mapToObj(i -> recipes.any(
                        size,
                        i % 2 == 0 ? size : i % 4 == 1 ? Recipe.FULL : size + seeds.nextInt(Recipe.FULL - size + 1),
                        seeds.nextLong()))
                .toList());
    }

    @Override
    public boolean shrinks() {
        return true;
    }

    @Override
    public ProblemInput simplify(ProblemInput failing, Trial trial) throws IOException {
        Function<byte[], ProblemInput> smaller = bytes -> new FileInput(
                () -> bytes, failing.size(), failing.valueSize(), failing.toString(), "", failing.purpose());
        byte[] start = failing.content().read();
        byte[] simplest = inputs().shrink(
                        start,
                        inputs -> trial.firstFailing(inputs.filter(bytes -> Uncheck.get(() -> passesValidators(bytes)))
                                        .map(smaller))
                                .isPresent());
        return Arrays.equals(simplest, start) ? failing : smaller.apply(simplest);
    }

    private Recipes recipes() {
        return Uncheck.get(() -> inputs().recipes());
    }

    private Stream<ProblemInput> drawn(List<Recipe> recipes) {
        return recipes.stream()
                .flatMap(recipe -> Uncheck.get(() -> draw(recipe)).stream())
                .map(Drawn::input);
    }

    private boolean passesValidators(byte[] input) throws IOException {
        Optional<Message> rejection = problem.rejection(
                input, subtask.isPresent() ? SizeGroup.folder(subtask.getAsInt()) + "drawn" : "drawn");
        rejection.ifPresent(why -> lastRejection = why);
        return rejection.isEmpty();
    }
}
