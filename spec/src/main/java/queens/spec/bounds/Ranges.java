package queens.spec.bounds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import queens.spec.model.Constraint;
import queens.spec.model.Demands;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Place;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Layout;
import queens.spec.model.Num;
import queens.spec.model.Origin;
import queens.spec.model.Range;
import queens.spec.model.Relation;
import queens.spec.model.SpecError;
import queens.spec.model.Variable;
import queens.support.Message;

/** The least and the most that each variable can be in any valid input. Each comparison narrows them, until none does. */
public final class Ranges {
    private static final int MOST_ROUNDS = 30;
    private static final int SPARE_BITS = 256;
    private static final Num PRIME_LIMIT = Num.of(BigInteger.ONE.shiftLeft(Long.SIZE));

    private final Layout layout;
    private final List<Domain> domains;
    private final Range[] ranges;

    /** Those that can occur in no input, such as the ends of an edge where there is one vertex. */
    private final Set<Variable> absent = new HashSet<>();

    /** A bound past this comes from the range that every variable starts with, and so is none. */
    private final Num horizon;

    Ranges(Layout layout, List<Domain> domains, Demands demands) {
        this.layout = layout;
        this.domains = domains;
        int bits = SPARE_BITS
                + 2
                        * Stream.concat(
                                        demands.relations().stream()
                                                .flatMap(relation -> relation.all(Expr.Constant.class).stream()),
                                        demands.all(Constraint.Sum.class).stream()
                                                .flatMap(sum -> sum.bound().all(Expr.Constant.class).stream()))
                                .mapToInt(constant ->
                                        constant.number().numerator().bitLength())
                                .max()
                                .orElse(0);
        horizon = Num.of(BigInteger.ONE.shiftLeft(bits));
        Num far = Num.of(BigInteger.ONE.shiftLeft(2 * bits));
        ranges = domains.stream()
                .map(domain -> domain.choices.isPresent() || domain.isPrime
                        ? domain.fit(new Range(far.negate(), far))
                        : new Range(far.negate(), far))
                .toArray(Range[]::new);
    }

    static SpecError unmeetable(Origin origin) {
        return new SpecError(origin, Message.of("spec.unmeetable", origin.text()));
    }

    public Range of(Variable variable) {
        return ranges[variable.id()];
    }

    public boolean neverOccurs(Variable variable) {
        return absent.contains(variable);
    }

    /** For an expression at a place in the layout. */
    public Expr.Estimate at(Place place) {
        return leaf -> {
            if (leaf instanceof Expr.Ref ref) {
                return of(ref.variable());
            }
            Repeat loop = place.loops().stream()
                    .filter(open -> open.place.block() == place.block() && open.slot == ((Expr.Index) leaf).slot())
                    .findFirst()
                    .orElseThrow();
            return loop.from.range(at(loop.place)).hull(loop.to.range(at(loop.place)));
        };
    }

    /** For a comparison, whose indices run as those of its values do. */
    public Expr.Estimate in(Relation relation) {
        return leaf -> {
            if (leaf instanceof Expr.Ref ref) {
                return of(ref.variable());
            }
            for (Expr.Ref ref : relation.refs()) {
                if (ref.subscripts().contains(leaf)) {
                    Expr position = new Expr.Index(ref.subscripts().indexOf(leaf));
                    return layout.fieldsOf(ref.variable()).stream()
                            .map(field -> at(field.place).of(position))
                            .reduce(Range::hull)
                            .orElseThrow();
                }
            }
            throw new ArithmeticException("the index has no plain range");
        };
    }

    /** How often a loop can run. */
    public Range count(Repeat loop) {
        try {
            Range count = loop.count.range(at(loop.place));
            return new Range(
                    count.low().floor().max(Num.ZERO), count.high().floor().max(Num.ZERO));
        } catch (ArithmeticException unknown) {
            return new Range(Num.ZERO, horizon);
        }
    }

    boolean hasLow(Variable variable) {
        return horizon.negate().isBelow(of(variable).low());
    }

    boolean isBounded(Num number) {
        return number.abs().isBelow(horizon);
    }

    /** {@code strictly} refuses even a range that is empty for a variable that need not occur. */
    void narrow(List<Condition> conditions, boolean strictly) {
        boolean changed = true;
        for (int round = 0; changed && round < MOST_ROUNDS; round++) {
            changed = false;
            for (Condition condition : conditions) {
                Variable variable = condition.target.variable();
                if (!condition.isPlain || !condition.others.stream().allMatch(other -> comesWith(other, variable))) {
                    continue;
                }
                Domain domain = domains.get(variable.id());
                Range narrower = condition.narrow(of(variable), domain.step, in(condition.relation));
                narrower = domain.choices.isPresent() ? domain.fit(narrower) : narrower;
                if (!narrower.isEmpty()) {
                    changed |= !narrower.equals(of(variable));
                    ranges[variable.id()] = narrower;
                } else if ((strictly && condition.isFixedBound()) || isInEveryInput(variable)) {
                    throw unmeetable(condition.relation.origin());
                } else {
                    absent.add(variable);
                }
            }
        }
        // Bounds that still move, as those of a < b and b < a do, have no end.
        for (Condition condition : conditions) {
            if (condition.relation.sign() == Relation.Sign.LESS
                    && isInEveryInput(condition.target.variable())
                    && condition.others.stream().allMatch(other -> comesWith(other, condition.target.variable()))
                    && conditions.stream()
                            .anyMatch(other -> other.relation.sign() != Relation.Sign.DIFFERENT
                                    && other.relation.left().equals(condition.relation.right())
                                    && other.relation.right().equals(condition.relation.left()))) {
                throw unmeetable(condition.relation.origin());
            }
        }
    }

    /** Refuses a variable with no bound, and moves the ends of a prime's range to primes. */
    void finish() {
        for (Variable variable : layout.variables()) {
            Domain domain = domains.get(variable.id());
            Range range = domain.fit(of(variable));
            Origin origin = domain.constraints.isEmpty()
                    ? layout.firstOf(variable).origin
                    : domain.constraints.get(0).origin();
            if (!isBounded(range.low()) || !isBounded(range.high())) {
                String example = domain.isWord ? "1 <= |" + variable + "| <= 100" : "1 <= " + variable + " <= 100";
                throw new SpecError(
                        layout.firstOf(variable).origin,
                        isBounded(range.low())
                                ? Message.of("spec.no-upper-bound", variable, example)
                                : Message.of("spec.no-lower-bound", variable, example));
            }
            if (domain.isPrime && !range.high().isBelow(PRIME_LIMIT)) {
                throw new SpecError(origin, Message.of("spec.prime-too-large"));
            }
            if (domain.isPrime) {
                range = new Range(Domain.primeFrom(range.low(), 1, range), Domain.primeFrom(range.high(), -1, range));
            }
            if (range.isEmpty() || (domain.isWord && domain.choices.isEmpty() && domain.alphabet.isEmpty())) {
                throw unmeetable(origin);
            }
            ranges[variable.id()] = range;
        }
    }

    private boolean isInEveryInput(Variable variable) {
        return layout.fieldsOf(variable).stream()
                .anyMatch(field -> !field.place.block().isAlternative()
                        && field.place.loops().stream().allMatch(this::neverEmpty));
    }

    /** Whether a value is there for every value of a variable. Only then does a comparison of the two bound that variable. */
    private boolean comesWith(Expr.Ref other, Variable variable) {
        return other.isPlain()
                && layout.fieldsOf(variable).stream()
                        .allMatch(own ->
                                layout.fieldsOf(other.variable()).stream().anyMatch(theirs -> comesWith(theirs, own)));
    }

    private boolean comesWith(Field theirs, Field own) {
        List<Repeat> paired = new ArrayList<>(own.place.loops());
        for (int slot = 0; slot < Math.min(theirs.variable.rank(), own.variable.rank()); slot++) {
            if (!theirs.loop(slot).from.equals(own.loop(slot).from)
                    || !theirs.loop(slot).count.equals(own.loop(slot).count)) {
                return false;
            }
            paired.add(theirs.loop(slot));
        }
        return (!theirs.place.block().isAlternative() || theirs.place.block() == own.place.block())
                && theirs.place.loops().stream().allMatch(loop -> paired.contains(loop) || neverEmpty(loop));
    }

    private boolean neverEmpty(Repeat loop) {
        return count(loop).low().signum() > 0;
    }
}
