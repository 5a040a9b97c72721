package queens.spec.bounds;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import queens.spec.model.Expr;
import queens.spec.model.Layout;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;

/** A comparison as one of its values sees it: which i and j that value stands for, and what bound it gets. */
public final class Condition {
    private static final Range EMPTY = new Range(Num.ONE, Num.ZERO);

    /** Bisecting longer numbers would take minutes. */
    private static final int MOST_BITS_BISECTED = 4096;

    public final Relation relation;
    public final Expr.Ref target;

    /** The comparison's other values. */
    public final List<Expr.Ref> others;

    /** For each of the target's subscripts, the index that it gives; empty where it must only match. */
    public final List<Optional<Binding>> bindings = new ArrayList<>();

    /** If the target leaves an index open, the value whose elements run through it. */
    public final Optional<Expr.Ref> carrier;

    /** For each of the carrier's subscripts, the open index that it gives. */
    public final List<Optional<Binding>> carried = new ArrayList<>();

    /** What the target is compared with, if the comparison can be solved for it. */
    public final Optional<Expr> limit;

    public final boolean boundsAbove;
    public final boolean boundsBelow;
    public final boolean isPlain;

    /** A subscript is this index plus the offset. */
    public record Binding(int slot, long offset) {}

    public Condition(Relation relation, Expr.Ref target) {
        this.relation = relation;
        this.target = target;
        isPlain = target.isPlain();
        others = relation.refs().stream().filter(ref -> !ref.equals(target)).toList();
        Set<Expr.Index> open = new HashSet<>(relation.all(Expr.Index.class));
        Set<Expr.Index> all = Set.copyOf(open);
        bind(target, open, bindings);
        carrier = others.stream()
                .filter(ref -> !open.isEmpty() && ref.all(Expr.Index.class).containsAll(all))
                .findFirst();
        carrier.ifPresent(ref -> bind(ref, open, carried));

        Linear difference = Linear.of(relation.left().minus(relation.right()));
        Num factor = difference.terms().getOrDefault(target, Num.ZERO);
        Linear rest = difference.plus(Linear.of(target).times(factor.negate()));
        boolean solvable =
                factor.signum() != 0 && !rest.expression().all(Expr.Ref.class).contains(target);
        limit = solvable ? Optional.of(rest.times(Num.of(-1).over(factor)).expression()) : Optional.empty();
        boundsAbove =
                solvable && (relation.sign() == Sign.EQUAL || (relation.sign().isOrder() && factor.signum() > 0));
        boundsBelow =
                solvable && (relation.sign() == Sign.EQUAL || (relation.sign().isOrder() && factor.signum() < 0));
    }

    private static void bind(Expr.Ref ref, Set<Expr.Index> open, List<Optional<Binding>> into) {
        for (Expr subscript : ref.subscripts()) {
            Optional<Expr.Index> index =
                    subscript.all(Expr.Index.class).stream().findFirst();
            into.add(
                    index.isPresent() && open.remove(index.get())
                            ? Optional.of(new Binding(
                                    index.get().slot(),
                                    Linear.offset(subscript, index.get()).orElseThrow()))
                            : Optional.empty());
        }
    }

    /** Whether it only sets a fixed bound on every value of its variable. */
    public boolean isFixedBound() {
        return isPlain && (boundsAbove || boundsBelow) && limit.orElseThrow() instanceof Expr.Constant;
    }

    /** Whether one of its other values is always still to come when the target is read. */
    public boolean comesTooSoon(Layout layout) {
        return isPlain
                && layout.fieldsOf(target.variable()).stream()
                        .allMatch(own -> !own.hidden
                                && others.stream()
                                        .anyMatch(other -> layout.fieldsOf(other.variable()).stream()
                                                .allMatch(theirs -> theirs.order > own.order
                                                        && ((carrier.isEmpty() && other.isPlain())
                                                                || (target.subscripts()
                                                                                .isEmpty()
                                                                        && theirs.place
                                                                                .block()
                                                                                .isIn(own.place.block()))))));
    }

    /** Takes from a range the values for which the comparison cannot hold, as far as that is plain. */
    public Range narrow(Range range, Num step, Expr.Estimate estimate) {
        try {
            return limit.isPresent()
                    ? cut(range, step, limit.get().range(estimate))
                    : shave(
                            range,
                            step,
                            part -> relation.mayHold(leaf -> leaf.equals(target) ? part : estimate.of(leaf)));
        } catch (ArithmeticException unknown) {
            return range;
        }
    }

    /** The same, given the range of the {@link #limit}. */
    public Range cut(Range range, Num step, Range limits) {
        if (relation.sign() == Sign.DIFFERENT) {
            return !limits.isPoint()
                    ? range
                    : new Range(
                            range.low().equals(limits.low()) ? range.low().plus(step) : range.low(),
                            range.high().equals(limits.low()) ? range.high().minus(step) : range.high());
        }
        Range cut = boundsAbove ? range.atMost(limits.high()) : range;
        cut = (boundsBelow ? cut.atLeast(limits.low()) : cut).onSteps(step);
        if (relation.sign() != Sign.LESS) {
            return cut;
        }
        return boundsAbove
                ? cut.atMost(cut.high().equals(limits.high()) ? cut.high().minus(step) : cut.high())
                : cut.atLeast(cut.low().equals(limits.low()) ? cut.low().plus(step) : cut.low());
    }

    /** Takes from each end of a range the longest part that is not possible. */
    public static Range shave(Range range, Num step, Predicate<Range> possible) {
        if (range.isEmpty() || !possible.test(range)) {
            return EMPTY;
        }
        if (!range.span().isSmall() && range.span().numerator().bitLength() > MOST_BITS_BISECTED) {
            return range;
        }
        Num low = firstPossible(range.low(), range.high(), step, to -> possible.test(new Range(range.low(), to)));
        return new Range(
                low,
                firstPossible(range.high(), low, step.negate(), from -> possible.test(new Range(from, range.high()))));
    }

    private static Num firstPossible(Num start, Num end, Num step, Predicate<Num> isPossibleUpTo) {
        if (isPossibleUpTo.test(start)) {
            return start;
        }
        Num bad = Num.ZERO;
        Num good = end.minus(start).over(step);
        while (bad.plus(1).isBelow(good)) {
            Num middle = bad.plus(good).floorOver(2);
            if (isPossibleUpTo.test(start.plus(middle.times(step)))) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return start.plus(good.times(step));
    }
}
