package queens.spec.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.spec.bounds.Extent;
import queens.spec.bounds.Rules;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.read.Checks;
import queens.spec.read.InputText;
import queens.spec.read.Reach;
import queens.spec.read.Values;

/**
 * Draws an input from front to back, each value from those that the earlier ones leave. At a dead end it tries the value
 * again, then the line, and then the block, each time with less regard for the shapes.
 */
public final class Drawer {
    private static final int TRIES_OF_A_VALUE = 4;
    private static final int TRIES_OF_A_LINE = 30;
    private static final int TRIES_FROM_A_PLAN = 100_000;
    private static final int TRIES_OF_A_BLOCK = 40;

    /** How many values may be drawn in vain, beyond a few for each that is kept. */
    private static final long PATIENCE = 2_000_000;

    private final Rules rules;
    private final Roles roles;
    private final Dice dice;
    private final Checks checks;
    private final Values values;
    private final Picker picker;
    private final Plans plans;
    private final Allowance allowance;
    private final List<Pass> passes = new ArrayList<>();
    private final InputText text = new InputText();
    private final Pass outsideLoops;
    private final Object[] line;

    /** How often the innermost block has failed. */
    private int failures;

    private long drawn;

    private static final class DeadEnd extends Exception {
        private static final long serialVersionUID = 1;

        DeadEnd() {
            super(null, null, false, false);
        }
    }

    private Drawer(Rules rules, Roles roles, Recipe recipe) {
        this.rules = rules;
        this.roles = roles;
        dice = new Dice(recipe.seed());
        checks = new Checks(rules, new Reach(rules.layout, List.of()));
        values = checks.values;
        picker = new Picker(rules, roles, recipe, dice, values);
        plans = new Plans(rules, checks, picker, dice);
        allowance = new Allowance(rules, roles, checks, picker, passes);
        outsideLoops =
                new Pass(new Repeat(0, Expr.of(1), Expr.of(1), new Item.Place(rules.layout.top(), List.of())), 1);
        line = new Object[rules.layout.fields().size()];
    }

    /** Empty if it met only dead ends. */
    public static Optional<byte[]> draw(Rules rules, Roles roles, Recipe recipe) {
        Drawer drawer = new Drawer(rules, roles, recipe);
        try {
            drawer.block(rules.layout.top());
            return Optional.of(drawer.text.bytes());
        } catch (DeadEnd e) {
            return Optional.empty();
        }
    }

    private void block(Block block) throws DeadEnd {
        int start = text.length();
        int depth = passes.size();
        int outerFailures = failures;
        long outer = values.position[0];
        Runnable undo = checks.undo();
        for (int attempt = 0; ; attempt++) {
            failures = Math.max(outerFailures, attempt);
            Block chosen = block.alternatives.isEmpty() ? block : picker.line(block, attempt > 0);
            try {
                checks.enter(chosen);
                items(chosen.body);
                require(checks.leave(chosen) == null);
                break;
            } catch (DeadEnd | ArithmeticException e) {
                checks.clear(chosen);
                require(attempt < TRIES_OF_A_BLOCK && drawn < PATIENCE + 8L * text.length());
                text.cutTo(start);
                passes.subList(depth, passes.size()).clear();
                undo.run();
            } finally {
                failures = outerFailures;
                values.position[0] = outer;
            }
        }
    }

    private void items(List<Item> items) throws DeadEnd {
        for (int at = 0; at < items.size(); at++) {
            Item item = items.get(at);
            if (item instanceof Field) {
                int start = at;
                while (at + 1 < items.size() && items.get(at + 1) instanceof Field) {
                    at++;
                }
                fields(items, start, at + 1);
            } else if (item instanceof Item.Line whole) {
                items(whole.items());
                text.endLine();
            } else if (item instanceof Repeat loop) {
                loop(loop);
            } else if (item instanceof Block block) {
                block(block);
            } else {
                text.add(((Item.Literal) item).text());
            }
        }
    }

    private void loop(Repeat loop) throws DeadEnd {
        if (loop.hidden.isPresent()) {
            fields(List.of(loop.hidden.get()), 0, 1);
        }
        long from = values.here(loop.from).toLong();
        Pass pass = new Pass(loop, Math.max(0, values.here(loop.count).toLong()));
        require(pass.count <= Extent.MAX_BYTES);
        checks.begin(loop);
        plans.begin(loop, from, (int) pass.count);
        passes.add(pass);
        for (; pass.done < pass.count; pass.done++) {
            values.position[loop.slot] = from + pass.done;
            items(loop.body);
            require(text.length() <= Extent.MAX_BYTES);
        }
        passes.remove(passes.size() - 1);
        require(checks.end(loop) == null);
    }

    /** Neighbouring fields are kept only once all of them fit. */
    private void fields(List<Item> items, int start, int end) throws DeadEnd {
        for (int attempt = 0, at = start; at < end; ) {
            Field field = (Field) items.get(at);
            if (place(field, attempt)) {
                at++;
                continue;
            }
            Plans.Plan plan = plans.of(field.variable);
            attempt++;
            require(attempt < (plan != null && plan.hasMore() ? TRIES_FROM_A_PLAN : TRIES_OF_A_LINE));
            for (; at >= start; at--) {
                values.forget(((Field) items.get(at)).variable);
            }
            at = start;
        }
        for (int at = start; at < end; at++) {
            Field field = (Field) items.get(at);
            require(checks.keep(field, line[field.order]) == null);
            if (!field.hidden) {
                text.add(line[field.order], rules.domain(field.variable));
            }
        }
    }

    private boolean place(Field field, int attempt) {
        Pass pass = passes.isEmpty() ? outsideLoops : passes.get(passes.size() - 1);
        Plans.Plan plan = plans.of(field.variable);
        Num offer = plan == null ? null : plan.offer((int) pass.done, attempt);
        if (plan != null && (plan.isBinding() || (offer != null && attempt > 0))) {
            return offer != null && fits(field, offer);
        }
        Range range = allowance.narrow(field, checks.allowed(field), text.length());
        if (range.isEmpty()) {
            drawn++;
            return false;
        }
        // Sizes keep their shape for longer, since the largest are what a test is drawn for.
        boolean freely = roles.of(field.variable).isSize()
                ? (attempt > 2 || failures > 2) && dice.oneIn(2)
                : attempt > 0 || failures > 1;
        Object value = offer != null ? range.clamp(offer) : picker.value(field, range, pass, freely);
        for (int tries = 1; !fits(field, value); tries++) {
            if (tries == TRIES_OF_A_VALUE || (range.isPoint() && value instanceof Num)) {
                return false;
            }
            values.forget(field.variable);
            Num step = rules.domain(field.variable).step;
            value = tries == 1 && value instanceof Num number
                    ? range.has(number.minus(step)) ? number.minus(step) : number.plus(step)
                    : picker.value(field, range, pass, true);
        }
        return true;
    }

    private boolean fits(Field field, Object value) {
        drawn++;
        line[field.order] = value;
        return checks.test(field, value) == null;
    }

    private static void require(boolean holds) throws DeadEnd {
        if (!holds) {
            throw new DeadEnd();
        }
    }
}
