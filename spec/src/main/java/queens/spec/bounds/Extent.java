package queens.spec.bounds;

import java.util.List;
import java.util.function.Function;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.SpecError;
import queens.spec.model.Variable;
import queens.support.Message;
import queens.support.text.Excerpt;

/** How many bytes a part of the layout takes. */
public final class Extent {
    /** The longest input that is read or drawn. */
    public static final int MAX_BYTES = 64 << 20;

    private Extent() {}

    /** {@code widest} takes every number to be as long as it can be, and else to have one digit. */
    public static Num of(List<Item> items, Rules rules, Function<Variable, Num> value, boolean widest) {
        Num bytes = Num.ZERO;
        for (Item item : items) {
            bytes = bytes.plus(of(item, rules, value, widest));
        }
        return bytes;
    }

    private static Num of(Item item, Rules rules, Function<Variable, Num> value, boolean widest) {
        if (item instanceof Item.Literal literal) {
            return Num.of(literal.text().length() + 1);
        }
        if (item instanceof Item.Line line) {
            return of(line.items(), rules, value, widest).max(Num.ONE);
        }
        if (item instanceof Item.Block block) {
            return block.alternatives.stream()
                    .map(line -> of(line, rules, value, widest))
                    .reduce(widest ? Num::max : Num::min)
                    .orElseGet(() -> of(block.body, rules, value, widest));
        }
        if (item instanceof Item.Repeat loop) {
            return lowest(loop.count, rules.ranges.at(loop.place), value)
                    .max(Num.ZERO)
                    .times(of(loop.body, rules, value, widest));
        }
        Variable variable = ((Item.Field) item).variable;
        Domain domain = rules.domain(variable);
        if (domain.isWord) {
            return rules.conditions(variable).stream()
                    .filter(condition -> condition.isPlain && condition.boundsBelow)
                    .map(condition -> lowest(condition.limit.orElseThrow(), rules.ranges.in(condition.relation), value))
                    .reduce(value.apply(variable), Num::max)
                    .plus(1);
        }
        Range range = rules.ranges.of(variable);
        int bits =
                range.low().abs().max(range.high().abs()).ceiling().numerator().bitLength();
        return Num.of(widest ? 2 + bits * 3L / 10 + (range.low().signum() < 0 ? 1 : 0) + domain.decimals : 2);
    }

    private static Num lowest(Expr expression, Expr.Estimate indices, Function<Variable, Num> value) {
        try {
            return expression
                    .range(leaf ->
                            leaf instanceof Expr.Ref ref ? Range.of(value.apply(ref.variable())) : indices.of(leaf))
                    .low()
                    .floor();
        } catch (ArithmeticException pastAnyLimit) {
            return Num.of(MAX_BYTES);
        }
    }

    /** Refuses a spec in which one bound cannot be reached within the limit, however small the rest is. */
    public static void requireWithinLimit(Rules rules) {
        for (Variable largest : rules.layout.variables()) {
            // One element or one case may be large where a sum keeps the others small.
            Item.Field field = rules.layout.firstOf(largest);
            List<Item> around = field.place.innermost().map(loop -> loop.body).orElse(rules.layout.top().body);
            Num bytes = of(
                    around,
                    rules,
                    variable -> variable.equals(largest)
                            ? rules.ranges.of(variable).high()
                            : rules.ranges.of(variable).low(),
                    false);
            if (Num.of(MAX_BYTES).isBelow(bytes)) {
                throw new SpecError(
                        field.origin,
                        Message.of(
                                "spec.too-large",
                                largest,
                                Excerpt.line(rules.ranges.of(largest).high().toString(), 30),
                                MAX_BYTES >> 20));
            }
        }
    }
}
