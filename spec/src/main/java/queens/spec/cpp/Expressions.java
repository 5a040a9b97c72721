package queens.spec.cpp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import queens.spec.model.Expr;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Relation;
import queens.spec.model.Variable;

/** Writes expressions in C++. What would be slow to make again for each value becomes a constant. */
final class Expressions {
    /** The name of each constant, by its type and value. */
    private final Map<List<String>, String> constants = new LinkedHashMap<>();

    /** The number keeps it apart from every other name. */
    static String name(Variable variable) {
        return "v" + variable.id() + "_" + variable.name().replaceAll("[^A-Za-z0-9]", "");
    }

    static String index(int slot) {
        return slot == 0 ? "i" : "j";
    }

    static String plus(String index, long offset) {
        return offset == 0 ? index : index + (offset < 0 ? " - " : " + ") + Math.abs(offset);
    }

    static String compared(String left, Relation.Sign sign, String right) {
        return left + " " + (sign == Relation.Sign.EQUAL ? "==" : sign.symbol()) + " " + right;
    }

    /** As a {@code Num}. */
    String exact(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            return constant.number().isSmall()
                    ? literal(constant.number())
                    : constant("Num", literal(constant.number()));
        }
        if (expression instanceof Expr.Index index) {
            return "Num(" + index(index.slot()) + ")";
        }
        if (expression instanceof Expr.Ref ref) {
            return name(ref.variable()) + subscripts(ref);
        }
        if (expression instanceof Expr.Abs abs) {
            return "absolute(" + exact(abs.inner()) + ")";
        }
        Expr.Binary binary = (Expr.Binary) expression;
        String form = switch (binary.operator()) {
            case PLUS -> "(%s + %s)";
            case MINUS -> "(%s - %s)";
            case TIMES -> "(%s * %s)";
            case OVER -> "(%s / %s)";
            case POWER -> "power(%s, %s)";
            case MIN -> "least(%s, %s)";
            case MAX -> "most(%s, %s)";
        };
        return form.formatted(exact(binary.left()), exact(binary.right()));
    }

    /** As a {@code Long}, rounded down. */
    String whole(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            return Long.toString(constant.number().toLong());
        }
        return expression.all(Expr.Index.class).stream()
                .findFirst()
                .flatMap(index -> Linear.offset(expression, index).map(offset -> plus(index(index.slot()), offset)))
                .orElseGet(() -> "whole(" + exact(expression) + ")");
    }

    /** Whether the value has been read. */
    String exists(Expr.Ref ref) {
        return name(ref.variable()) + ".has" + subscripts(ref);
    }

    String list(List<Num> numbers) {
        return constant(
                "std::vector<Num>",
                numbers.stream().map(Expressions::literal).collect(Collectors.joining(", ", "{", "}")));
    }

    void declareConstants(Code code) {
        constants.forEach(
                (value, name) -> code.line("const " + value.get(0) + " " + name + " = " + value.get(1) + ";"));
    }

    private String subscripts(Expr.Ref ref) {
        return ref.subscripts().stream().map(this::whole).collect(Collectors.joining(", ", "(", ")"));
    }

    private String constant(String type, String value) {
        return constants.computeIfAbsent(List.of(type, value), any -> "constant" + (constants.size() + 1));
    }

    private static String literal(Num number) {
        if (number.isWhole()) {
            return number.isSmall() ? "Num(" + number + ")" : "number(\"" + number + "\")";
        }
        return literal(Num.of(number.numerator())) + " / " + literal(Num.of(number.denominator()));
    }
}
