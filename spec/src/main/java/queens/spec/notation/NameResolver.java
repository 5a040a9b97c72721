package queens.spec.notation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.spec.model.Expr;
import queens.spec.model.Layout;
import queens.spec.model.Linear;
import queens.spec.model.Variable;
import queens.support.Message;
import queens.support.message.Messages;

/** Finds the layout's variables for the names in a constraint. */
final class NameResolver {
    private final Layout layout;
    private final Cursor line;

    NameResolver(Layout layout, Cursor line) {
        this.layout = layout;
        this.line = line;
    }

    /** The numbers that i stands for, where {@code x_i} means the layout's {@code x_1} and {@code x_2}; else none. */
    List<Long> numbersOf(List<Expr> written) {
        return written.stream()
                .flatMap(expression -> expression.all(Expr.Ref.class).stream())
                .filter(ref -> ref.subscripts().equals(List.of(ExpressionParser.named("i", List.of())))
                        && layout.find(ref.variable().name(), 1).isEmpty())
                .flatMap(ref -> layout.variables().stream()
                        .map(Variable::name)
                        .filter(name ->
                                name.matches(Pattern.quote(ref.variable().name()) + "_\\d{1,9}"))
                        .map(name -> Long.valueOf(name.substring(name.indexOf('_') + 1))))
                .distinct()
                .toList();
    }

    Expr resolve(Expr written) {
        return written instanceof Expr.Ref ref ? ref(ref) : written.withParts(this::resolve);
    }

    /** The variable that {@code a}, {@code a_i} or {@code a_{i,j}} names. */
    Variable variable(Expr written) {
        if (written instanceof Expr.Ref ref
                && ref.subscripts().size() == 1
                && layout.find(ref.variable().name(), 1).isEmpty()) {
            Optional<Variable> table = layout.find(ref.variable().name(), 2);
            if (table.isPresent()) {
                return table.get();
            }
        }
        if (resolve(written) instanceof Expr.Ref ref && ref.isPlain()) {
            return ref.variable();
        }
        throw line.errorAt("", Message.of("spec.needs-variable"));
    }

    private Expr ref(Expr.Ref written) {
        String name = written.variable().name();
        Optional<Variable> scalar =
                layout.find(LayoutParser.asScalar(written).variable().name(), 0);
        if (scalar.isPresent()
                && (written.subscripts().isEmpty() || (layout.find(name, 1).isEmpty() && isScalarSubscript(written)))) {
            return scalar.get().every();
        }
        if (written.subscripts().isEmpty() && (name.equals("i") || name.equals("j"))) {
            return new Expr.Index(name.equals("i") ? 0 : 1);
        }
        List<Expr> subscripts = written.subscripts().equals(List.of(ExpressionParser.named("ij", List.of())))
                ? List.of(new Expr.Index(0), new Expr.Index(1))
                : written.subscripts().stream().map(this::subscript).toList();
        Optional<Variable> exact = layout.find(name, subscripts.size());
        if (exact.isPresent()) {
            return new Expr.Ref(exact.get(), subscripts);
        }
        List<Variable> namesakes = layout.variables().stream()
                .filter(variable -> variable.name().equals(name))
                .toList();
        if (namesakes.size() == 1 && subscripts.isEmpty()) {
            return namesakes.get(0).every();
        }
        List<Expr> factors = name.chars()
                .mapToObj(letter -> layout.find(Character.toString(letter), 0))
                .flatMap(Optional::stream)
                .<Expr>map(Variable::every)
                .toList();
        if (subscripts.isEmpty() && factors.size() == name.length()) {
            return factors.stream().reduce(Expr::times).orElseThrow();
        }
        throw line.errorAt(
                name,
                namesakes.isEmpty()
                        ? Message.of("spec.unknown-name", name, Messages.list(layout.variables()))
                        : Message.of("spec.other-subscripts", namesakes.get(0)));
    }

    private static boolean isScalarSubscript(Expr.Ref ref) {
        return ref.subscripts().size() == 1 && !(ref.subscripts().get(0) instanceof Expr.Binary);
    }

    /** In a subscript, i and j are indices even if the layout has such names. */
    private Expr subscript(Expr written) {
        Expr subscript = resolve(written.rewrite(part -> part instanceof Expr.Ref ref
                        && ref.subscripts().isEmpty()
                        && ref.variable().name().matches("[ij]")
                ? new Expr.Index(ref.variable().name().equals("i") ? 0 : 1)
                : part));
        List<Expr.Index> indices = subscript.all(Expr.Index.class);
        if (subscript.all(Expr.Ref.class).stream()
                        .anyMatch(ref -> !ref.subscripts().isEmpty())
                || (!indices.isEmpty()
                        && Linear.offset(subscript, indices.get(0)).isEmpty())) {
            throw line.errorAt("_", Message.of("spec.hard-subscript"));
        }
        return Linear.of(subscript).expression();
    }
}
