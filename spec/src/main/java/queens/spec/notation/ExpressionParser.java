package queens.spec.notation;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import queens.spec.model.Expr;
import queens.spec.model.Num;
import queens.spec.model.Operator;
import queens.spec.model.Variable;
import queens.support.Message;

/** Parses arithmetic. The variables in its results have no ids: each only has the name and the rank that were written. */
final class ExpressionParser {
    private static final List<String> KEYWORDS = List.of("is", "are", "has", "have", "in", "of", "on", "and");

    private final Cursor cursor;
    private int depth;
    private boolean inBars;

    ExpressionParser(Cursor cursor) {
        this.cursor = cursor;
    }

    Expr sum() {
        Expr sum = product();
        while (cursor.peek().is("+", "-")) {
            sum = join(sum, cursor.next().is("+") ? Operator.PLUS : Operator.MINUS, product());
        }
        return sum;
    }

    /** A name with its subscripts. */
    Expr.Ref ref() {
        if (cursor.peek().kind() != Lexeme.Kind.NAME || isKeyword()) {
            throw cursor.puzzled();
        }
        String name = cursor.next().text();
        List<Expr> subscripts = new ArrayList<>();
        if (cursor.skip("_")) {
            if (cursor.skip("{")) {
                do {
                    subscripts.add(sum());
                } while (cursor.skip(","));
                cursor.expect("}");
            } else {
                subscripts.add(
                        cursor.peek().kind() == Lexeme.Kind.NUMBER
                                ? number()
                                : named(
                                        cursor.peek().kind() == Lexeme.Kind.NAME
                                                ? cursor.next().text()
                                                : ref().variable().name(),
                                        List.of()));
            }
        }
        return named(name, subscripts);
    }

    static Expr.Ref named(String name, List<Expr> subscripts) {
        return new Expr.Ref(new Variable(name, subscripts.size(), -1), List.copyOf(subscripts));
    }

    /** Two factors side by side, as in {@code 2n} or {@code n(n - 1)}, are multiplied. */
    private Expr product() {
        Expr product = signed();
        while (true) {
            if (cursor.peek().is("*", "/")) {
                product = join(product, cursor.next().is("*") ? Operator.TIMES : Operator.OVER, signed());
            } else if (cursor.peek().is("(")
                    || (cursor.peek().is("|") && !inBars)
                    || (cursor.peek().kind() == Lexeme.Kind.NAME && !isKeyword())) {
                product = join(product, Operator.TIMES, power());
            } else {
                return product;
            }
        }
    }

    private Expr signed() {
        if (++depth > Cursor.MAX_DEPTH) {
            throw cursor.error(cursor.peek(), Message.of("spec.too-deep", Cursor.MAX_DEPTH));
        }
        Expr signed = cursor.skip("-") ? join(Expr.of(0), Operator.MINUS, signed()) : power();
        depth--;
        return signed;
    }

    private Expr power() {
        Expr base = atom();
        return cursor.skip("^") ? join(base, Operator.POWER, signed()) : base;
    }

    private Expr atom() {
        if (cursor.peek().kind() == Lexeme.Kind.NUMBER) {
            return number();
        }
        if (cursor.peek().is("(", "{")) {
            return closedBy(cursor.next().is("(") ? ")" : "}");
        }
        if (cursor.skip("|")) {
            return new Expr.Abs(closedBy("|"));
        }
        if (cursor.skip("\\frac")) {
            return join(atom(), Operator.OVER, atom());
        }
        if (cursor.peek().is("min", "max") && cursor.peek(1).is("(", "{")) {
            Operator operator = cursor.next().is("min") ? Operator.MIN : Operator.MAX;
            cursor.next();
            Expr result = sum();
            while (cursor.skip(",")) {
                result = join(result, operator, sum());
            }
            cursor.expect(")", "}");
            return result;
        }
        return ref();
    }

    private Expr closedBy(String bracket) {
        boolean before = inBars;
        inBars = bracket.equals("|");
        Expr inner = sum();
        cursor.expect(bracket);
        inBars = before;
        return inner;
    }

    private Expr number() {
        String text = cursor.peek().text();
        if (text.matches(".*[eE][-+]?\\d{7,}") || Math.abs(new BigDecimal(text).scale()) >= Num.MAX_DIGITS) {
            throw cursor.error(cursor.peek(), Message.of("spec.no-number", Num.MAX_DIGITS - 1));
        }
        return new Expr.Constant(Num.of(new BigDecimal(cursor.next().text())));
    }

    private Expr join(Expr left, Operator operator, Expr right) {
        try {
            Expr joined = Expr.of(left, operator, right);
            if (joined instanceof Expr.Constant constant
                    && Math.max(
                                    constant.number().numerator().bitLength(),
                                    constant.number().denominator().bitLength())
                            > 4 * Num.MAX_DIGITS) {
                throw new ArithmeticException("too large a product");
            }
            return joined;
        } catch (ArithmeticException e) {
            throw cursor.error(cursor.peek(), Message.of("spec.no-number", Num.MAX_DIGITS - 1));
        }
    }

    private boolean isKeyword() {
        return KEYWORDS.contains(cursor.peek().text());
    }
}
