package queens.spec.notation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import queens.spec.model.Constraint;
import queens.spec.model.Constraint.Trait;
import queens.spec.model.Demands;
import queens.spec.model.Expr;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Layout;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Operator;
import queens.spec.model.Origin;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;
import queens.spec.model.Variable;
import queens.support.Lists;
import queens.support.Message;

/** Parses a constraint that is said in words: with "is", "has" or "in". */
final class PropertyParser {
    private static final int MAX_DECIMALS = 30;

    private final Layout layout;
    private final Cursor line;
    private final NameResolver names;
    private final ExpressionParser expressions;
    private final Demands into;
    private final Origin origin;

    /** Each is one name, or those of a tuple. */
    private final List<List<Expr.Ref>> subjects = new ArrayList<>();

    PropertyParser(Layout layout, Cursor line, Demands into) {
        this.layout = layout;
        this.line = line;
        this.names = new NameResolver(layout, line);
        this.expressions = new ExpressionParser(line);
        this.into = into;
        this.origin = line.origin;
    }

    void parse() {
        do {
            subject();
        } while (line.skip(",", "and"));
        if (line.skip("in")) {
            oneOf();
        } else if (line.skip("has", "have")) {
            form();
        } else {
            line.expect("is", "are");
            do {
                adjective();
            } while (line.skip(",", "and"));
        }
        line.expectEnd();
    }

    private void subject() {
        if (line.skip("(")) {
            List<Expr.Ref> tuple = new ArrayList<>();
            do {
                tuple.add(expressions.ref());
            } while (line.skip(","));
            line.expect(")");
            subjects.add(tuple);
            return;
        }
        Expr.Ref ref = expressions.ref();
        List<Long> numbers = names.numbersOf(List.of(ref));
        numbers.forEach(number ->
                subjects.add(List.of(ExpressionParser.named(ref.variable().name(), List.of(Expr.of(number))))));
        if (numbers.isEmpty()) {
            subjects.add(List.of(ref));
        }
    }

    private void forEach(Function<Variable, Constraint> constraint) {
        subjects.stream()
                .flatMap(List::stream)
                .map(names::variable)
                .map(constraint)
                .forEach(into.constraints()::add);
    }

    private void oneOf() {
        line.expect("{");
        List<String> words = new ArrayList<>();
        Set<Num> numbers = new TreeSet<>();
        do {
            if (line.peek().kind() != Lexeme.Kind.NUMBER
                    && line.peek(1).is(",", "}")
                    && line.peek().text().matches("[!-~]+")
                    && !line.peek().is("...")) {
                words.add(line.next().text());
            } else if (expressions.sum() instanceof Expr.Constant constant) {
                numbers.add(constant.number());
            } else {
                throw line.puzzled();
            }
        } while (line.skip(","));
        line.expect("}");
        if (words.stream().anyMatch(word -> layout.find(word, 0).isPresent()) && !numbers.isEmpty()) {
            throw line.errorAt("{", Message.of("spec.not-understood", words.get(0), "t_i in {0, 1}"));
        }
        List<String> all =
                Lists.concat(words, numbers.stream().map(Num::toString).toList());
        forEach(variable -> words.isEmpty()
                ? new Constraint.Numbers(variable, List.copyOf(numbers), origin)
                : new Constraint.Words(variable, all, origin));
    }

    private void form() {
        if (line.skip("only")) {
            String alphabet = alphabet(line.next());
            forEach(variable -> new Constraint.Letters(variable, alphabet, origin));
            return;
        }
        line.expect("at");
        line.expect("most");
        int most = line.count(MAX_DECIMALS);
        line.expect("decimals", "decimal");
        forEach(variable -> new Constraint.Decimals(variable, most, origin));
    }

    /** A character that comes twice shows that the text is a description, such as "lowercase letters", and not a list. */
    private String alphabet(Lexeme lexeme) {
        String text = lexeme.text().strip().replaceAll("`([^`]+)`", "$1").replaceAll(",? and |, | ", "");
        StringBuilder alphabet = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            boolean range =
                    at + 2 < text.length() && text.charAt(at + 1) == '-' && Character.isLetterOrDigit(text.charAt(at));
            for (int letter = text.charAt(at), last = text.charAt(range ? at + 2 : at); letter <= last; letter++) {
                alphabet.append((char) letter);
            }
            at += range ? 2 : 0;
        }
        if (!alphabet.toString().matches("[!-~]+")
                || alphabet.chars().distinct().count() < alphabet.length()) {
            throw line.error(lexeme, Message.of("spec.bad-alphabet"));
        }
        return alphabet.toString();
    }

    private void adjective() {
        line.skip("a", "an", "all", "pairwise");
        boolean strictly = line.skip("strictly");
        if (line.peek().is("increasing", "decreasing")
                || (!strictly && line.peek().text().matches("non-?(de|in)creasing"))) {
            String word = line.next().text();
            for (List<Expr.Ref> subject : subjects) {
                Variable variable = single(subject);
                into.constraints()
                        .add(new Constraint.Ordered(
                                List.of(variable),
                                loopOf(variable, true),
                                word.matches("increasing|non-?decreasing"),
                                !word.startsWith("non"),
                                origin));
            }
        } else if (line.skip("prime")) {
            forEach(variable -> new Constraint.Prime(variable, origin));
        } else if (line.skip("distinct")) {
            subjects.forEach(this::distinct);
        } else if (line.skip("permutation")) {
            Optional<List<Expr>> ends = line.skip("of") ? Optional.of(range()) : Optional.empty();
            subjects.forEach(subject -> permutation(subject, ends));
        } else {
            graph();
        }
    }

    private Variable single(List<Expr.Ref> subject) {
        if (subject.size() != 1) {
            throw line.errorAt("(", Message.of("spec.needs-variable"));
        }
        return names.variable(subject.get(0));
    }

    /** For a table, {@code a_i is distinct} speaks of each row, and {@code a is distinct} of the whole. */
    private Repeat distinct(List<Expr.Ref> subject) {
        List<Variable> variables = inOrder(subject);
        Repeat loop = loopOf(variables.get(0), subject.get(0).subscripts().size() == 1);
        into.constraints().add(new Constraint.Distinct(variables, loop, origin));
        return loop;
    }

    /** Without "of", it is one of its own indices, unless other constraints bound it. */
    private void permutation(List<Expr.Ref> subject, Optional<List<Expr>> given) {
        Variable variable = single(subject);
        Repeat loop = distinct(subject);
        if (loop != loopOf(variable, true)) {
            throw line.errorAt("", Message.of("spec.bad-permutation", variable.name()));
        }
        Expr.Ref value = variable.every();
        Expr first = given.map(ends -> ends.get(0))
                .or(() -> into.relations().stream()
                        .filter(other -> other.written()
                                && other.sign() == Sign.AT_MOST
                                && other.right().equals(value)
                                && other.left() instanceof Expr.Constant)
                        .map(Relation::left)
                        .findFirst())
                .orElse(loop.from);
        Expr last =
                Linear.of(Expr.of(first, Operator.PLUS, loop.count).plus(-1)).expression();
        imply(first, Sign.AT_MOST, value);
        imply(value, Sign.AT_MOST, last);
        given.ifPresent(ends -> imply(last, Sign.EQUAL, ends.get(1)));
    }

    private void graph() {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        while (line.peek().is("simple", "connected", "directed", "acyclic", "bipartite", "undirected")) {
            String word = line.next().text();
            if (!word.equals("undirected")) {
                traits.add(Trait.valueOf(word.toUpperCase(Locale.ROOT)));
            }
            line.skip(",");
        }
        if (!traits.contains(Trait.DIRECTED) && line.skip("tree")) {
            traits.addAll(List.of(Trait.CONNECTED, Trait.ACYCLIC));
        } else {
            line.expect("graph");
        }
        line.expect("on");
        List<Expr> ends = range();
        for (List<Expr.Ref> subject : subjects) {
            List<Variable> variables = inOrder(subject);
            if (variables.size() != 2
                    || variables.get(0).rank() != 1
                    || !ends.stream().allMatch(end -> isKnownBefore(end, variables.get(0)))) {
                throw line.errorAt("", Message.of("spec.bad-graph"));
            }
            into.constraints()
                    .add(new Constraint.Graph(
                            variables, loopOf(variables.get(0), true), ends.get(0), ends.get(1), traits, origin));
        }
    }

    private boolean isKnownBefore(Expr expression, Variable variable) {
        return expression.all(Expr.Index.class).isEmpty()
                && expression.all(Expr.Ref.class).stream()
                        .allMatch(ref -> layout.isKnownAt(ref.variable(), layout.firstOf(variable)));
    }

    private List<Expr> range() {
        Expr first = names.resolve(expressions.sum());
        line.expect("..", "...");
        return List.of(first, names.resolve(expressions.sum()));
    }

    /** The variables of a tuple, as they are read. They must have the same indices. */
    private List<Variable> inOrder(List<Expr.Ref> subject) {
        List<Variable> variables = subject.stream()
                .map(names::variable)
                .distinct()
                .sorted(Comparator.comparing(variable -> layout.firstOf(variable).order))
                .toList();
        Repeat loop = loopOf(variables.get(0), true);
        for (Variable variable : variables) {
            Repeat own = loopOf(variable, true);
            if (variable.rank() != variables.get(0).rank()
                    || !own.from.equals(loop.from)
                    || !own.count.equals(loop.count)
                    || layout.lastOf(variables).isEmpty()) {
                throw line.errorAt(variable.name(), Message.of("spec.never-together"));
            }
        }
        return variables;
    }

    /** A name in a block that is repeated takes one value in each pass. */
    private Repeat loopOf(Variable variable, boolean innermost) {
        List<Repeat> loops = layout.fieldsOf(variable).stream()
                .map(field -> innermost || variable.rank() == 0 ? field.place.innermost() : Optional.of(field.loop(0)))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        if (loops.size() != 1) {
            throw line.errorAt(variable.name(), Message.of("spec.not-a-list", variable.name()));
        }
        return loops.get(0);
    }

    private void imply(Expr left, Sign sign, Expr right) {
        into.relations().add(new Relation(left, sign, right, origin, false));
    }
}
