package queens.spec.read;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Bound;
import queens.spec.bounds.Extent;
import queens.spec.bounds.Rules;
import queens.spec.model.Domain;
import queens.spec.model.Item;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Origin;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Reads an input strictly by its layout, and stops at the first fault. */
public final class InputReader {
    private final Rules rules;
    private final Checks checks;
    private final Values values;
    private final Tokens tokens;
    private final @Nullable QuickCheck[] quick;

    /** Where an empty line is missing; null if that is a fault. */
    private final @Nullable List<Integer> missingLines;

    private InputReader(Rules rules, byte[] input, Reach reach, @Nullable List<Integer> missingLines) {
        this.rules = rules;
        this.checks = new Checks(rules, reach);
        this.values = checks.values;
        this.tokens = new Tokens(input);
        this.missingLines = missingLines;
        quick = rules.layout.variables().stream()
                .map(variable -> QuickCheck.of(variable, rules, reach.hasBounds() ? 1 : 0))
                .toArray(QuickCheck[]::new);
    }

    /** Returns those of the bounds that the input reaches. */
    public static List<Bound> check(Rules rules, byte[] input, List<Bound> bounds) throws InputFault {
        Reach reach = new Reach(rules.layout, bounds);
        new InputReader(rules, input, reach, null).all(null);
        return reach.reached();
    }

    public static Node parse(Rules rules, byte[] input) throws InputFault {
        Node top = new Node();
        new InputReader(rules, input, new Reach(rules.layout, List.of()), null).all(top);
        return top;
    }

    /** The input with the empty lines that its empty rows need. */
    static byte[] withEmptyRows(Rules rules, byte[] input) throws InputFault {
        List<Integer> missing = new ArrayList<>();
        new InputReader(rules, input, new Reach(rules.layout, List.of()), missing).all(null);
        ByteArrayOutputStream whole = new ByteArrayOutputStream(input.length + missing.size());
        int done = 0;
        for (int place : missing) {
            whole.write(input, done, place - done);
            whole.write('\n');
            done = place;
        }
        whole.write(input, done, input.length - done);
        return whole.toByteArray();
    }

    private void all(@Nullable Node top) throws InputFault {
        try {
            block(rules.layout.top(), top);
        } catch (ArithmeticException undefined) {
            throw tokens.fault(Message.of("spec.no-result"));
        }
        tokens.start = tokens.at;
        if (!tokens.atEnd()) {
            throw unexpected(Message.of("spec.end-of-file"));
        }
    }

    private void items(List<Item> items, @Nullable Node node) throws InputFault {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item instanceof Field field) {
                QuickCheck check = quick[field.variable.id()];
                if (node == null && check != null && check.accepts(tokens.peekSmall(), values)) {
                    tokens.passSmall();
                } else {
                    accept(field, read(field), node);
                }
            } else if (item instanceof Item.Line line) {
                items(line.items(), node);
                endLine();
            } else if (item instanceof Repeat loop) {
                loop(loop, node);
            } else if (item instanceof Block block) {
                block(block, node);
            } else if (!tokens.next() || !tokens.word().equals(((Item.Literal) item).text())) {
                throw unexpected(Message.of("spec.quoted", ((Item.Literal) item).text()));
            }
        }
    }

    private void endLine() throws InputFault {
        boolean empty = tokens.isLineEmpty();
        if (!tokens.endLine()) {
            if (!empty || missingLines == null || tokens.bytes.length + missingLines.size() > Extent.MAX_BYTES) {
                throw unexpected(Message.of("spec.end-of-line"));
            }
            missingLines.add(tokens.at);
        }
    }

    private Object read(Field field) throws InputFault {
        Domain domain = rules.domain(field.variable);
        if (!tokens.next()
                || (tokens.start == tokens.at && (!domain.isWord || (tokens.atEnd() && missingLines == null)))) {
            throw unexpected(name(field));
        }
        Object value = domain.isWord ? tokens.word() : tokens.number(domain.decimals);
        if (value == null) {
            throw unexpected(
                    domain.decimals == 0
                            ? Message.of("spec.whole-number", name(field))
                            : Message.of("spec.decimal-number", name(field), domain.decimals));
        }
        return value;
    }

    private void accept(Field field, Object value, @Nullable Node node) throws InputFault {
        Origin broken = checks.test(field, value);
        broken = broken == null ? checks.keep(field, value) : broken;
        if (broken != null) {
            throw breach(field, value, broken);
        }
        if (node != null) {
            node.put(field, value);
        }
    }

    private InputFault breach(Field field, Object value, Origin broken) {
        Domain domain = rules.domain(field.variable);
        int stranger = domain.alphabet.isEmpty() ? -1 : Domain.firstStranger((String) value, domain.alphabet);
        List<String> facts = new ArrayList<>();
        if (stranger >= 0) {
            tokens.start += stranger;
            return tokens.fault(Message.of(
                    "spec.bad-character",
                    name(field),
                    tokens.found(),
                    requireNonNull(domain.brokenBy(value)).text()));
        }
        facts.add(name(field) + " = " + Excerpt.line(value.toString(), 40));
        if (domain.isWord) {
            facts.add("|" + name(field) + "| = " + Domain.measure(value));
        }
        facts.addAll(checks.involved());
        return tokens.fault(Message.of("spec.breaks-with", broken.text(), Messages.list(facts)));
    }

    private void loop(Repeat loop, @Nullable Node node) throws InputFault {
        long from = values.here(loop.from).toLong();
        boolean open = loop.hidden.isPresent();
        long count = open ? Long.MAX_VALUE : values.here(loop.count).toLong();
        List<Node> passes = node == null ? List.of() : new ArrayList<>();
        checks.begin(loop);
        long done = 0;
        for (;
                done < count && !(open && (tokens.atEnd() || (!loop.closing.isEmpty() && tokens.sees(loop.closing))));
                done++) {
            values.position[loop.slot] = from + done;
            Node pass = node == null ? null : new Node();
            items(loop.body, pass);
            if (pass != null) {
                passes.add(pass);
            }
        }
        if (open) {
            accept(loop.hidden.get(), loop.hiddenValue(done), node);
        }
        require(checks.end(loop));
        if (node != null) {
            node.put(loop, passes);
        }
    }

    private void block(Block block, @Nullable Node node) throws InputFault {
        long outer = values.position[0];
        checks.enter(block);
        if (block.alternatives.isEmpty()) {
            items(block.body, node);
        } else {
            Block line = lineOf(block);
            if (node != null) {
                node.put(block, line);
            }
            block(line, node);
        }
        require(checks.leave(block));
        values.position[0] = outer;
    }

    private Block lineOf(Block choice) throws InputFault {
        for (Block line : choice.alternatives) {
            if (tokens.startsWith(line.name)) {
                return line;
            }
        }
        tokens.start = tokens.at;
        throw unexpected(Message.of(
                "spec.one-of",
                Messages.list(
                        choice.alternatives.stream().map(line -> line.name).toList())));
    }

    private void require(@Nullable Origin broken) throws InputFault {
        if (broken != null) {
            throw tokens.fault(Message.of("spec.breaks", broken.text()));
        }
    }

    private InputFault unexpected(Object expected) {
        return tokens.fault(Message.of("spec.expected", expected, tokens.found()));
    }

    private String name(Field field) {
        return field.variable.at(values.position[0], values.position[1]);
    }
}
