package queens.spec.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import queens.spec.model.Constraint;
import queens.spec.model.Demands;
import queens.spec.model.Expr;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Layout;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;
import queens.spec.model.Variable;
import queens.support.Message;

/** Parses a chain of comparisons, such as {@code 1 <= l_i < r_i <= n} or {@code sum of n <= 10^5}. */
final class ChainParser {
    private static final String[] SIGNS = {"<", "<=", ">", ">=", "=", "!="};
    private static final int MAX_TERMS = 40;

    private final Layout layout;
    private final Cursor line;
    private final NameResolver names;
    private final Demands into;

    private record Side(Expr expression, boolean summed) {}

    ChainParser(Layout layout, Cursor line, Demands into) {
        this.layout = layout;
        this.line = line;
        this.names = new NameResolver(layout, line);
        this.into = into;
    }

    void parse() {
        List<List<Side>> lists = new ArrayList<>(List.of(list()));
        List<String> signs = new ArrayList<>();
        while (signs.isEmpty() || !line.atEnd()) {
            signs.add(line.peek().text());
            line.expect(SIGNS);
            List<Side> next = list();
            if (next.size() == 2
                    && line.peek().is(SIGNS)
                    && next.stream()
                            .anyMatch(side -> side.expression() instanceof Expr.Constant
                                    || lists.stream().anyMatch(list -> list.contains(side)))) {
                // In "1 <= n <= 9, 1 <= m" the comma starts another chain.
                lists.add(next.subList(0, 1));
                addNumbered(lists, signs);
                lists.clear();
                signs.clear();
                next = next.subList(1, 2);
            }
            lists.add(next);
            if (lists.stream().mapToInt(List::size).sum() > MAX_TERMS) {
                throw line.error(line.peek(), Message.of("spec.too-many-names", MAX_TERMS));
            }
        }
        addNumbered(lists, signs);
    }

    private List<Side> list() {
        List<Side> sides = new ArrayList<>();
        boolean summed = false;
        do {
            if (line.peek().is("sum")
                    && (line.peek(1).is("of") || layout.find("sum", 0).isEmpty())) {
                line.next();
                line.skip("of");
                summed = true;
            }
            sides.add(new Side(new ExpressionParser(line).sum(), summed));
        } while (line.skip(","));
        return sides;
    }

    private void addNumbered(List<List<Side>> lists, List<String> signs) {
        List<Long> numbers = names.numbersOf(
                lists.stream().flatMap(List::stream).map(Side::expression).toList());
        List<UnaryOperator<Expr>> readings = numbers.isEmpty()
                ? List.of(UnaryOperator.identity())
                : numbers.stream()
                        .<UnaryOperator<Expr>>map(number ->
                                part -> part.equals(ExpressionParser.named("i", List.of())) ? Expr.of(number) : part)
                        .toList();
        for (UnaryOperator<Expr> reading : readings) {
            add(
                    lists.stream()
                            .map(list -> list.stream()
                                    .map(side -> new Side(
                                            names.resolve(side.expression().rewrite(reading)), side.summed()))
                                    .toList())
                            .toList(),
                    signs);
        }
    }

    /** Terms that are not neighbours are compared too, since a line of a "one of" may lack the term between them. */
    private void add(List<List<Side>> lists, List<String> signs) {
        for (int start = 0; start < signs.size(); start++) {
            boolean falling = signs.get(start).startsWith(">");
            int strict = 0;
            for (int end = start + 1; end <= signs.size(); end++) {
                String sign = signs.get(end - 1);
                boolean written = end == start + 1;
                if (!written
                        && (sign.contains("!")
                                || signs.get(start).matches("!?=")
                                || (!sign.equals("=") && sign.startsWith(">") != falling)
                                || lists.get(end - 1).stream().anyMatch(Side::summed))) {
                    break;
                }
                strict += sign.equals("<") || sign.equals(">") ? 1 : 0;
                // 1 <= a_i < a_{i+1} does not make the first a larger than 1.
                boolean shifted = !written
                        && lists.subList(start, end + 1).stream()
                                .flatMap(List::stream)
                                .anyMatch(side -> !side.expression().all(Expr.Ref.class).stream()
                                        .allMatch(Expr.Ref::isPlain));
                Sign relation = written && sign.matches("!?=")
                        ? sign.equals("=") ? Sign.EQUAL : Sign.DIFFERENT
                        : strict > 0 && !shifted ? Sign.LESS : Sign.AT_MOST;
                for (Side first : lists.get(start)) {
                    for (Side second : lists.get(end)) {
                        compare(falling ? second : first, relation, falling ? first : second, written);
                    }
                }
            }
        }
    }

    private void compare(Side left, Sign sign, Side right, boolean written) {
        if (left.summed() || right.summed()) {
            if (written) {
                sum(left.summed() ? left : right, sign, right.summed(), left.summed() ? right : left);
            }
            return;
        }
        Relation relation = new Relation(left.expression(), sign, right.expression(), line.origin, written);
        Optional<Message> obstacle = obstacle(relation);
        if (obstacle.isPresent() && written) {
            throw line.errorAt("", obstacle.get());
        }
        if (obstacle.isEmpty()) {
            into.relations().add(relation);
        }
    }

    /** Each comparison must be checkable as the input is read, in a time that grows only with the input's length. */
    private Optional<Message> obstacle(Relation relation) {
        List<Expr.Ref> refs = relation.refs();
        List<Expr.Index> indices = relation.all(Expr.Index.class);
        Optional<Field> last =
                layout.lastOf(refs.stream().map(Expr.Ref::variable).toList());
        if (!refs.isEmpty() && last.isEmpty()) {
            return Optional.of(Message.of("spec.never-together"));
        }
        if (!indices.isEmpty()
                && refs.stream()
                        .noneMatch(ref -> ref.all(Expr.Index.class).containsAll(indices)
                                && layout.fieldsOf(ref.variable()).stream()
                                        .anyMatch(field -> field.place.block()
                                                == last.orElseThrow().place.block()))) {
            return Optional.of(Message.of("spec.every-pair"));
        }
        return Optional.empty();
    }

    private void sum(Side summed, Sign sign, boolean reversed, Side bound) {
        List<Expr.Ref> refs = summed.expression().all(Expr.Ref.class);
        Optional<Field> last =
                layout.lastOf(refs.stream().map(Expr.Ref::variable).toList());
        List<Variable> bounding = bound.expression().all(Expr.Ref.class).stream()
                .map(Expr.Ref::variable)
                .toList();
        Block scope = layout.lastOf(bounding).map(field -> field.place.block()).orElse(layout.top());
        if (bound.summed()
                || last.isEmpty()
                || !last.get().place.block().isIn(scope)
                || (!bounding.isEmpty() && layout.lastOf(bounding).isEmpty())
                || !bound.expression().all(Expr.Index.class).isEmpty()
                || bounding.stream().anyMatch(variable -> variable.rank() > 0)
                || summed.expression().all(Expr.Index.class).stream()
                        .anyMatch(index -> index.slot() >= last.get().variable.rank())
                || !refs.stream().allMatch(Expr.Ref::isPlain)) {
            throw line.errorAt("sum", Message.of("spec.bad-sum"));
        }
        into.constraints()
                .add(new Constraint.Sum(
                        summed.expression(),
                        sign,
                        reversed,
                        bound.expression(),
                        last.get().variable,
                        scope,
                        line.origin));
    }
}
