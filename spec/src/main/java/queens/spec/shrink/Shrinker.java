package queens.spec.shrink;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.spec.bounds.Rules;
import queens.spec.draw.Roles;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Item.Field;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Variable;
import queens.spec.read.InputFault;
import queens.spec.read.InputReader;
import queens.spec.read.Node;

/** Removes cases, elements, edges and queries from a failing input, and lowers its values, until no such step fails any more. */
public final class Shrinker {
    /** A size that only bounds other values may be huge. Of its things, only this many runs of each length are removed. */
    private static final int MOST_RUNS = 100_000;

    private static final int MOST_STRIDES = 256;

    /** Runs the program. */
    @FunctionalInterface
    public interface Trial {
        /** Takes inputs only up to the first that the program fails on, and says whether there was one. False too once its time is up. */
        boolean failsOnOne(Stream<byte[]> inputs) throws IOException;
    }

    private final Rules rules;
    private final Roles roles;
    private final Trial trial;
    private Rewriter.Written current;
    private Node top;
    private List<List<Occurrence>> values;

    /** Set when the trial stopped before it had taken every input. */
    private boolean outOfTime;

    private Shrinker(Rules rules, Roles roles, Node top, Trial trial) {
        this.rules = rules;
        this.roles = roles;
        this.trial = trial;
        this.top = top;
        current = Rewriter.write(rules, top, Step.NONE).orElseThrow();
        values = Occurrence.in(rules.layout, top);
    }

    /** The result is valid, and is this input or the last that the trial failed on. */
    public static byte[] shrink(Rules rules, Roles roles, byte[] failing, Trial trial) throws IOException, InputFault {
        Shrinker shrinker = new Shrinker(rules, roles, InputReader.parse(rules, failing), trial);
        Rewriter.Written first = shrinker.current;
        List<Variable> variables = rules.layout.variables();
        for (Rewriter.Written before = null;
                !shrinker.outOfTime && (before == null || shrinker.current.isSimplerThan(before)); ) {
            before = shrinker.current;
            for (Variable variable : variables) {
                shrinker.remove(variable);
            }
            // Values are lowered one by one only when there are as few of them as there can be.
            boolean singly = !shrinker.current.isSimplerThan(before);
            for (Variable variable : variables) {
                shrinker.simplifyRuns(variable);
                if (singly) {
                    shrinker.lowerEach(variable);
                }
            }
        }
        return shrinker.current.isSimplerThan(first) ? shrinker.current.bytes() : failing;
    }

    private void remove(Variable variable) throws IOException {
        boolean hasVertices = rules.demands.all(Constraint.Graph.class).stream()
                .anyMatch(graph -> Linear.offset(graph.size(), variable.every()).isPresent());
        long longest = roles.of(variable).isSize()
                ? of(variable).stream()
                        .mapToLong(size -> Domain.measure(size.value()).toLong())
                        .max()
                        .orElse(0)
                : 0;
        for (long length = Long.highestOneBit(longest); length > 0 && longest / length <= MOST_RUNS; length /= 2) {
            long run = length;
            takeAll(() -> {
                List<Supplier<Step>> steps = new ArrayList<>();
                for (Occurrence size : of(variable)) {
                    for (long start = 0; start < Domain.measure(size.value()).toLong(); start += run) {
                        long from = start;
                        (hasVertices ? Stream.of(true, false) : Stream.of(false))
                                .forEach(merges -> steps.add(() -> new Removal(rules, size, from, run, merges)));
                    }
                }
                return steps;
            });
        }
    }

    /** Makes runs of a variable's values the simplest that they can be: all of them, then halves, and so on. */
    private void simplifyRuns(Variable variable) throws IOException {
        Domain domain = rules.domain(variable);
        for (int length = Integer.highestOneBit(2 * of(variable).size()); length > 0; length /= 2) {
            int run = length;
            takeAll(() -> IntStream.iterate(0, start -> start < of(variable).size(), start -> start + run)
                    .<Supplier<Step>>mapToObj(start -> () -> change(
                            of(variable)
                                    .subList(
                                            start,
                                            Math.min(start + run, of(variable).size())),
                            old -> simplest(old, domain)))
                    .toList());
        }
    }

    private static Object simplest(Object old, Domain domain) {
        return old instanceof Num
                ? Num.ZERO
                : domain.choices.isPresent()
                        ? old
                        : domain.alphabet.substring(0, 1).repeat(((String) old).length());
    }

    private void lowerEach(Variable variable) throws IOException {
        Domain domain = rules.domain(variable);
        for (int i = 0; i < of(variable).size() && !outOfTime; i++) {
            int place = i;
            if (of(variable).get(place).value() instanceof Num) {
                lower(variable, place);
            } else if (domain.choices.isEmpty()) {
                takeAll(() -> IntStream.range(
                                0, ((String) of(variable).get(place).value()).length())
                        .<Supplier<Step>>mapToObj(at -> () -> change(
                                of(variable).subList(place, place + 1),
                                old -> ((String) old).substring(0, at)
                                        + domain.alphabet.charAt(0)
                                        + ((String) old).substring(at + 1)))
                        .toList());
            }
        }
    }

    /** Small values are tried first, since most mistakes need none larger. Then the least that fails is found by bisection. */
    private void lower(Variable variable, int place) throws IOException {
        Num value = (Num) of(variable).get(place).value();
        Num sign = Num.of(value.signum());
        Function<UnaryOperator<Num>, Supplier<Step>> step =
                size -> () -> place < of(variable).size()
                        ? change(
                                of(variable).subList(place, place + 1),
                                old -> sign.times(
                                        size.apply(((Num) old).abs().ceiling()).max(Num.ZERO)))
                        : Step.NONE;
        Stream<Num> powersOfTen =
                Stream.iterate(Num.of(10), power -> power.isBelow(value.abs()), power -> power.times(power));
        if (takeFirst(
                                Stream.concat(Stream.of(Num.ONE, Num.TWO, Num.of(3)), powersOfTen)
                                        .map(small -> step.apply(any -> small))
                                        .toList(),
                                0)
                        >= 0
                || value.signum() == 0) {
            return;
        }
        // A value that can neither halve nor fall by one has most likely been bisected already.
        if (takeFirst(List.of(step.apply(size -> size.floorOver(2)), step.apply(size -> size.plus(-1))), 0) >= 0) {
            List<Supplier<Step>> strides = new ArrayList<>();
            for (Num stride = Num.ONE;
                    stride.isBelow(value.abs()) && strides.size() < MOST_STRIDES;
                    stride = stride.times(Num.TWO)) {
                Num length = stride;
                strides.add(0, step.apply(size -> size.minus(length)));
            }
            for (int next = takeFirst(strides, 0); next >= 0; ) {
                next = takeFirst(strides, next + 1);
            }
        }
    }

    private static Step change(List<Occurrence> some, UnaryOperator<Object> change) {
        Set<Node> nodes = new HashSet<>();
        some.forEach(occurrence -> nodes.add(occurrence.node()));
        Variable variable = some.get(0).field().variable;
        return new Step() {
            @Override
            public Object value(Node node, Field field, Object old) {
                return field.variable.equals(variable) && nodes.contains(node) ? change.apply(old) : old;
            }
        };
    }

    /** Goes through a list of steps, which is made afresh each time that one has been taken. */
    private void takeAll(Supplier<List<Supplier<Step>>> steps) throws IOException {
        for (int next = 0; next >= 0 && !outOfTime; ) {
            next = takeFirst(steps.get(), next);
        }
    }

    /** Takes the first step from some place on that leaves a simpler input on which the program fails. Returns its place, or -1. */
    private int takeFirst(List<Supplier<Step>> steps, int from) throws IOException {
        int[] place = {from - 1};
        List<Rewriter.Written> last = new ArrayList<>(List.of(current));
        boolean fails = !outOfTime
                && from < steps.size()
                && trial.failsOnOne(IntStream.range(from, steps.size())
                        .mapToObj(i -> {
                            place[0] = i;
                            return Rewriter.write(rules, top, steps.get(i).get())
                                    .filter(written -> written.isSimplerThan(current) && isValid(written));
                        })
                        .filter(Optional::isPresent)
                        .map(written -> {
                            last.set(0, written.orElseThrow());
                            return written.orElseThrow().bytes();
                        }));
        if (!fails) {
            outOfTime |= place[0] < steps.size() - 1;
            return -1;
        }
        current = last.get(0);
        try {
            top = InputReader.parse(rules, current.bytes());
        } catch (InputFault e) {
            throw new IllegalStateException(e);
        }
        values = Occurrence.in(rules.layout, top);
        return place[0];
    }

    /** Every constraint has been held to, but a line may have come to look like the one that closes its loop. */
    private boolean isValid(Rewriter.Written written) {
        try {
            if (rules.layout.loops().stream().anyMatch(loop -> loop.hidden.isPresent())) {
                InputReader.check(rules, written.bytes(), List.of());
            }
            return true;
        } catch (InputFault e) {
            return false;
        }
    }

    private List<Occurrence> of(Variable variable) {
        return values.get(variable.id());
    }
}
