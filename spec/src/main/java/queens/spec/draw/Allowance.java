package queens.spec.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queens.spec.bounds.Condition;
import queens.spec.bounds.Extent;
import queens.spec.bounds.Rules;
import queens.spec.draw.Shape.Sizes;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Item.Field;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.Relation;
import queens.spec.read.Checks;

/** Keeps a value within its share of a bounded sum, and of the longest input, so that there is room for those that follow. */
final class Allowance {
    /** Below the limit, since an estimate of the length can be a little short. */
    private static final long ROOM = Extent.MAX_BYTES * 7L / 8;

    private final Rules rules;
    private final Roles roles;
    private final Checks checks;
    private final Picker picker;
    private final List<Pass> passes;
    private final List<Share> shares = new ArrayList<>();
    private final boolean mayBeTooLong;

    /** By variable, the upper bounds that it shares with other single values. */
    private final List<List<Relation>> sharedBounds;

    /** A sum, with its place among the spec's and what is needed for each of its terms. */
    private record Share(Constraint.Sum sum, int index, Range term, List<Expr.Ref> refs, List<Expr.Ref> bounding) {}

    /** {@code passes} are the drawer's open loops. */
    Allowance(Rules rules, Roles roles, Checks checks, Picker picker, List<Pass> passes) {
        this.rules = rules;
        this.roles = roles;
        this.checks = checks;
        this.picker = picker;
        this.passes = passes;
        for (Constraint.Sum sum : rules.demands.all(Constraint.Sum.class)) {
            shares.add(new Share(
                    sum,
                    shares.size(),
                    rules.termOf(sum),
                    sum.term().all(Expr.Ref.class),
                    sum.bound().all(Expr.Ref.class)));
        }
        List<Relation> bounds = Stream.concat(
                        rules.demands.relations().stream().filter(Relation::written),
                        shares.stream()
                                .map(Share::sum)
                                .filter(Constraint.Sum::boundsAbove)
                                .map(sum -> new Relation(
                                        sum.term(), Relation.Sign.AT_MOST, sum.bound(), sum.origin(), false)))
                .filter(bound -> bound.sign().isOrder()
                        && bound.left().all(Expr.Ref.class).stream().distinct().count() > 1
                        && bound.refs().stream()
                                .allMatch(ref -> ref.subscripts().isEmpty()))
                .toList();
        sharedBounds = rules.layout.variables().stream()
                .map(variable -> bounds.stream()
                        .filter(bound -> bound.left().all(Expr.Ref.class).contains(variable.every()))
                        .toList())
                .toList();
        mayBeTooLong = Num.of(ROOM)
                .isBelow(Extent.of(
                        rules.layout.top().body,
                        rules,
                        variable -> rules.ranges.of(variable).high(),
                        true));
    }

    Range narrow(Field field, Range allowed, int written) {
        Range range = allowed;
        for (Share share : shares) {
            if (!range.isEmpty()
                    && share.refs().contains(field.variable.every())
                    && checks.values.hasAll(share.bounding())) {
                range = within(share, field, range);
            }
        }
        if (range.isEmpty() || !roles.of(field.variable).isSize()) {
            return range;
        }
        range = picker.aimsAt(field.variable) || picker.sizes == Sizes.RANDOM ? range : balanced(field, range);
        return mayBeTooLong ? shortEnough(field, range, written) : range;
    }

    /** Under a bound such as {@code n * m <= 10^6}, the first size leaves room for the later ones to be as large. */
    private Range balanced(Field field, Range range) {
        Range balanced = range;
        for (Relation relation : sharedBounds.get(field.variable.id())) {
            Range even = Condition.shave(
                    balanced,
                    Num.ONE,
                    part -> relation.mayHold(leaf -> leaf instanceof Expr.Ref ref
                                    && ref.variable().rank() == 0
                                    && roles.of(ref.variable()).isSize()
                                    && checks.values.find(ref) == null
                            ? Range.of(rules.ranges.of(ref.variable()).clamp(part.low()))
                            : checks.estimate(leaf)));
            balanced = even.isEmpty() ? balanced : rules.domain(field.variable).fit(even);
        }
        return balanced;
    }

    private Range within(Share share, Field field, Range range) {
        Constraint.Sum sum = share.sum();
        long fewest = 0;
        long inner = 1;
        for (int i = passes.size() - 1;
                i >= 0 && passes.get(i).loop.place.block().isIn(sum.scope());
                i--) {
            fewest += passes.get(i).left() * inner;
            inner *= i == 0 ? 1 : rules.ranges.count(passes.get(i).loop).low().toLong();
        }
        Num step = rules.domain(field.variable).step;
        Num left = checks.values.here(sum.bound()).minus(checks.total(share.index()));
        Num strict = sum.sign() == Relation.Sign.LESS ? step : Num.ZERO;
        Range each = sum.term() instanceof Expr.Ref && field.variable.rank() > 0 ? range : share.term();
        Num later = Num.of(field.place.block().isAlternative() ? 0 : fewest);
        Range term = share.term();
        if (sum.boundsAbove()) {
            term = term.atMost(left.minus(strict).minus(later.times(each.low())));
        }
        if (sum.boundsBelow()) {
            term = term.atLeast(left.plus(strict).minus(later.times(each.high())));
        }
        Range possible = valuesFor(sum, field, range, term);
        if (possible.isEmpty() || !sum.boundsAbove() || each.low().signum() < 0 || isGreedy(field)) {
            return possible;
        }
        Num fair = left.floorOver(fewest + 1)
                .times(Num.of(roles.of(field.variable).isSize() && picker.sizes != Sizes.RANDOM ? 1 : 2));
        Range modest = valuesFor(sum, field, possible, term.atMost(fair));
        return modest.isEmpty() ? Range.of(possible.low()) : modest;
    }

    /** The first cases take all that they can, unless there are meant to be many. */
    private boolean isGreedy(Field field) {
        return picker.aimsAt(field.variable)
                || (picker.sizes != Sizes.MANY_CASES
                        && picker.sizes != Sizes.RANDOM
                        && field.place.innermost().filter(roles::repeatsCases).isPresent());
    }

    private Range valuesFor(Constraint.Sum sum, Field field, Range range, Range term) {
        Domain domain = rules.domain(field.variable);
        if (sum.term() instanceof Expr.Ref) {
            return domain.fit(range.atLeast(term.low()).atMost(term.high()));
        }
        Expr.Ref target = field.variable.every();
        return domain.fit(Condition.shave(
                range,
                domain.step,
                part -> !term.isEmpty()
                        && Relation.Sign.EQUAL.mayHold(
                                sum.term().range(leaf -> leaf.equals(target) ? part : checks.estimate(leaf)), term)));
    }

    private Range shortEnough(Field field, Range range, int written) {
        long room = ROOM - written;
        for (Pass pass : passes) {
            room /= picker.aimsAt(field.variable) ? 1 : pass.left() + 1;
        }
        Num limit = Num.of(room);
        List<Item> around = field.place.innermost().map(loop -> loop.body).orElse(rules.layout.top().body);
        Range fitting = Condition.shave(
                range,
                Num.ONE,
                part -> !limit.isBelow(Extent.of(
                        around,
                        rules,
                        variable -> variable.equals(field.variable)
                                ? part.low()
                                : checks.estimate(variable.every()).low(),
                        true)));
        return fitting.isEmpty()
                ? Range.of(range.low())
                : rules.domain(field.variable).fit(fitting);
    }
}
