package queens.spec.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.spec.Spec;
import queens.spec.bounds.Condition;
import queens.spec.bounds.Rules;
import queens.spec.model.Constraint;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Layout;
import queens.spec.model.Origin;
import queens.spec.model.Relation;
import queens.spec.model.Variable;

/** Writes in C++ what {@link queens.spec.read.Checks} does. What only a subtask demands is checked if its group is asked for. */
final class CheckCode {
    private final Code code;
    private final Expressions expressions;
    private final Layout layout;
    /** By group; the whole problem's are first. */
    private final List<Rules> rules;

    private final List<InGroup> constraints = new ArrayList<>();

    /** @param state the C++ variable that follows a sum or a loop for it */
    private record InGroup(Constraint constraint, int group, String state) {}

    CheckCode(Spec spec, Code code, Expressions expressions) {
        this.code = code;
        this.expressions = expressions;
        layout = spec.text.layout();
        rules = Stream.concat(Stream.of(spec.inputs()), spec.subtasks().stream())
                .map(inputs -> inputs.rules)
                .toList();
        for (int group = 0; group < rules.size(); group++) {
            for (Constraint constraint : rules.get(group).demands.constraints()) {
                if (group == 0 || !rules.get(0).demands.constraints().contains(constraint)) {
                    constraints.add(new InGroup(constraint, group, "state" + (constraints.size() + 1)));
                }
            }
        }
    }

    /** The states, and a function for each variable that checks its latest value. */
    void declare() {
        for (InGroup each : constraints) {
            if (!(each.constraint() instanceof Constraint.OfOne)) {
                code.line(type(each.constraint()) + " " + each.state() + ";");
            }
        }
        for (Variable variable : layout.variables()) {
            code.line("");
            code.within("void check_" + Expressions.name(variable) + "()", () -> {
                comparisons(variable);
                properties(variable);
            });
        }
    }

    void value(Variable variable) {
        code.line("check_" + Expressions.name(variable) + "();");
    }

    void enter(Item.Block block) {
        each(Constraint.Sum.class, sum -> sum.scope() == block, (sum, state) -> code.line(state + " = Num(0);"));
    }

    void leave(Item.Block block) {
        each(Constraint.Sum.class, sum -> sum.scope() == block, (sum, state) -> {
            String bound = expressions.exact(sum.bound());
            require(
                    sum.origin(),
                    sum.reversed()
                            ? Expressions.compared(bound, sum.sign(), state)
                            : Expressions.compared(state, sum.sign(), bound));
        });
    }

    void begin(Item.Repeat loop) {
        each(Constraint.OfMany.class, many -> many.loop() == loop, (many, state) -> {
            String traits = many instanceof Constraint.Graph graph
                    ? graph.traits().stream().sorted().map(Enum::name).collect(Collectors.joining(" | "))
                    : "";
            code.line(state + " = " + type(many) + "(" + traits + ");");
        });
    }

    void end(Item.Repeat loop) {
        each(
                Constraint.Graph.class,
                graph -> layout.firstOf(graph.last()).loop(0) == loop,
                (graph, state) -> require(graph.origin(), state + ".isMet(" + expressions.exact(graph.size()) + ")"));
    }

    private void comparisons(Variable variable) {
        for (int group = 0; group < rules.size(); group++) {
            List<Condition> common = group == 0 ? List.of() : rules.get(0).conditions(variable);
            List<Condition> own = rules.get(group).conditions(variable).stream()
                    .filter(condition -> !condition.comesTooSoon(layout)
                            && common.stream().noneMatch(other -> other.relation.equals(condition.relation)))
                    .toList();
            if (!own.isEmpty()) {
                inGroup(group, () -> own.forEach(this::comparison));
            }
        }
    }

    /** Within it, i and j are what makes the target the value that was just read. The loops' own are then ::i and ::j. */
    private void comparison(Condition condition) {
        List<String> indices = new ArrayList<>();
        List<String> tests = new ArrayList<>();
        for (int at = 0; !condition.isPlain && at < condition.bindings.size(); at++) {
            String position = "::" + Expressions.index(at);
            Expr subscript = condition.target.subscripts().get(at);
            condition
                    .bindings
                    .get(at)
                    .ifPresentOrElse(
                            binding -> indices.add(Expressions.index(binding.slot()) + " = "
                                    + Expressions.plus(position, -binding.offset())),
                            () -> {
                                tests.addAll(existence(subscript.all(Expr.Ref.class)));
                                tests.add(expressions.whole(subscript) + " == " + position);
                            });
        }
        condition.carrier.ifPresent(carrier ->
                carrier.subscripts().forEach(subscript -> tests.addAll(existence(subscript.all(Expr.Ref.class)))));
        Runnable check = () -> code.when(tests, () -> forEachCarried(condition, 0));
        if (indices.isEmpty()) {
            check.run();
        } else {
            code.within("", () -> {
                code.line("const Long " + String.join(", ", indices) + ";");
                check.run();
            });
        }
    }

    /** Runs each index that the target leaves open through the carrier's values, from this subscript on. */
    private void forEachCarried(Condition condition, int at) {
        if (at == condition.carried.size()) {
            Relation relation = condition.relation;
            code.when(
                    existence(condition.others),
                    () -> require(
                            relation.origin(),
                            Expressions.compared(
                                    expressions.exact(relation.left()),
                                    relation.sign(),
                                    expressions.exact(relation.right()))));
        } else if (condition.carried.get(at).isEmpty()) {
            forEachCarried(condition, at + 1);
        } else {
            Expr.Ref carrier = condition.carrier.orElseThrow();
            Condition.Binding binding = condition.carried.get(at).orElseThrow();
            String name = Expressions.name(carrier.variable());
            String row = at == 0 ? "" : expressions.whole(carrier.subscripts().get(0));
            boolean ofRows = at + 1 < condition.carried.size();
            String index = Expressions.index(binding.slot());
            String begin =
                    Expressions.plus(name + (ofRows ? ".rowsBegin()" : ".begin(" + row + ")"), -binding.offset());
            String end = Expressions.plus(name + (ofRows ? ".rowsEnd()" : ".end(" + row + ")"), -binding.offset());
            code.within(
                    "for (Long " + index + " = " + begin + "; " + index + " < " + end + "; " + index + "++)",
                    () -> forEachCarried(condition, at + 1));
        }
    }

    private void properties(Variable variable) {
        each(
                Constraint.OfOne.class,
                one -> one.variable().equals(variable) && !(one instanceof Constraint.Decimals),
                (one, state) -> require(one.origin(), allows(one)));
        each(
                Constraint.OfMany.class,
                many -> many.last().equals(variable),
                (many, state) -> require(many.origin(), state + ".add(" + arguments(many) + ")"));
        each(Constraint.Sum.class, sum -> sum.last().equals(variable), (sum, state) -> {
            code.line("rule = " + Code.quoted(sum.origin().text()) + ";");
            code.line(state + " = " + state + " + " + expressions.exact(sum.term()) + ";");
        });
    }

    private String allows(Constraint.OfOne constraint) {
        if (constraint instanceof Constraint.Letters letters) {
            return "hasOnly(" + Code.quoted(letters.alphabet()) + ")";
        }
        if (constraint instanceof Constraint.Words words) {
            return words.words().stream().map(Code::quoted).collect(Collectors.joining(", ", "isOneOf({", "})"));
        }
        String value = expressions.exact(constraint.variable().every());
        return constraint instanceof Constraint.Numbers numbers
                ? "isAmong(" + value + ", " + expressions.list(numbers.numbers()) + ")"
                : "isPrime(" + value + ")";
    }

    private static String arguments(Constraint.OfMany constraint) {
        List<String> names =
                constraint.variables().stream().map(Expressions::name).toList();
        if (constraint instanceof Constraint.Ordered ordered) {
            return Expressions.name(ordered.last())
                    + (ordered.rising() ? ", RISING" : ", FALLING")
                    + (ordered.strict() ? ", STRICTLY" : ", TIES_ALLOWED");
        }
        return constraint instanceof Constraint.Graph
                ? String.join(", ", names)
                : "{&" + String.join(", &", names) + "}";
    }

    private static String type(Constraint constraint) {
        if (constraint instanceof Constraint.Sum) {
            return "Num";
        }
        return constraint instanceof Constraint.Graph
                ? "Graph"
                : constraint instanceof Constraint.Ordered ? "Ordered" : "Distinct";
    }

    private <T extends Constraint> void each(Class<T> kind, Predicate<T> wanted, BiConsumer<T, String> write) {
        for (InGroup each : constraints) {
            if (kind.isInstance(each.constraint()) && wanted.test(kind.cast(each.constraint()))) {
                inGroup(each.group(), () -> write.accept(kind.cast(each.constraint()), each.state()));
            }
        }
    }

    private void inGroup(int group, Runnable body) {
        code.when(group == 0 ? List.of() : List.of("group == " + group), body);
    }

    private List<String> existence(List<Expr.Ref> refs) {
        return refs.stream().map(expressions::exists).toList();
    }

    private void require(Origin origin, String test) {
        code.line("REQUIRE(" + Code.quoted(origin.text()) + ", " + test + ");");
    }
}
