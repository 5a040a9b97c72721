package queens.spec.shrink;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import queens.spec.bounds.Rules;
import queens.spec.model.Domain;
import queens.spec.model.Item;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.read.Checks;
import queens.spec.read.InputText;
import queens.spec.read.Node;
import queens.spec.read.Reach;

/** Writes an input again with one step made. A value that no longer fits is moved to the nearest that does, and a loop that has become shorter loses its last passes. */
final class Rewriter {
    private static final int NEIGHBOURS_TRIED = 8;

    private final Rules rules;
    private final Step step;
    private final Checks checks;
    private final InputText text = new InputText();
    private long parts;
    private Num weight = Num.ZERO;

    /**
     * An input, and how complex it is.
     *
     * @param parts how many values and characters it has
     * @param weight how far they are from zero and from the first letter, in all
     */
    @SuppressWarnings("ArrayRecordComponent") // It is neither copied nor compared.
    record Written(byte[] bytes, long parts, Num weight) {
        boolean isSimplerThan(Written other) {
            return parts != other.parts ? parts < other.parts : weight.isBelow(other.weight);
        }
    }

    private Rewriter(Rules rules, Step step) {
        this.rules = rules;
        this.step = step;
        checks = new Checks(rules, new Reach(rules.layout, List.of()));
    }

    /** Empty if the step leads to no valid input. */
    static Optional<Written> write(Rules rules, Node top, Step step) {
        Rewriter rewriter = new Rewriter(rules, step);
        try {
            return rewriter.node(List.of(rules.layout.top()), top)
                    ? Optional.of(new Written(rewriter.text.bytes(), rewriter.parts, rewriter.weight))
                    : Optional.empty();
        } catch (ArithmeticException undefined) {
            return Optional.empty();
        }
    }

    private boolean node(List<Item> items, Node node) {
        step.visit(node, true);
        boolean valid = items(items, node);
        step.visit(node, false);
        return valid;
    }

    private boolean items(List<Item> items, Node node) {
        for (Item item : items) {
            boolean valid = true;
            if (item instanceof Field field) {
                valid = field(field, node);
            } else if (item instanceof Repeat loop) {
                valid = loop(loop, node);
            } else if (item instanceof Block block) {
                valid = block(block.alternatives.isEmpty() ? block : (Block) requireNonNull(node.get(block)), node);
            } else if (item instanceof Item.Line line) {
                valid = items(line.items(), node);
                text.endLine();
            } else {
                text.add(((Item.Literal) item).text());
                parts++;
            }
            if (!valid) {
                return false;
            }
        }
        return true;
    }

    private boolean block(Block block, Node node) {
        long outer = checks.values.position[0];
        checks.enter(block);
        boolean valid = items(block.body, node) && checks.leave(block) == null;
        checks.values.position[0] = outer;
        return valid;
    }

    private boolean loop(Repeat loop, Node node) {
        if (loop.hidden.isPresent() && !field(loop.hidden.get(), node)) {
            return false;
        }
        long from = checks.values.here(loop.from).toLong();
        long count = checks.values.here(loop.count).toLong();
        List<Node> passes = step.passes(node, loop);
        checks.begin(loop);
        for (int done = 0; done < count; done++) {
            checks.values.position[loop.slot] = from + done;
            if (done == passes.size() || !node(loop.body, passes.get(done))) {
                return false;
            }
        }
        return checks.end(loop) == null;
    }

    private boolean field(Field field, Node node) {
        Domain domain = rules.domain(field.variable);
        Range range = checks.allowed(field);
        Object wanted = step.value(node, field, requireNonNull(node.get(field)));
        for (int tries = 0; !range.isEmpty() && tries < (domain.isWord ? 1 : NEIGHBOURS_TRIED); tries++) {
            Object value = nearest(wanted, range, domain, tries);
            if (checks.test(field, value) == null) {
                if (!field.hidden) {
                    text.add(value, domain);
                }
                weigh(value, domain);
                return checks.keep(field, value) == null;
            }
        }
        return false;
    }

    private static Object nearest(Object wanted, Range range, Domain domain, int tries) {
        if (wanted instanceof String word) {
            return word.substring(0, (int) Math.min(word.length(), range.high().toLong()));
        }
        Num number = range.clamp(
                ((Num) wanted).plus(domain.step.times(Num.of(tries % 2 == 0 ? -tries / 2 : (tries + 1) / 2))));
        return domain.isPrime
                ? Domain.primeFrom(number, -1, range)
                : domain.choices.isPresent() ? domain.fit(range.atMost(number)).high() : number;
    }

    private void weigh(Object value, Domain domain) {
        parts++;
        if (value instanceof Num number) {
            weight = weight.plus(number.abs()).plus(number.isWhole() ? 0 : 1);
        } else if (domain.choices.isEmpty()) {
            parts += ((String) value).length();
            weight = weight.plus(
                    ((String) value).chars().mapToLong(domain.alphabet::indexOf).sum());
        }
    }
}
