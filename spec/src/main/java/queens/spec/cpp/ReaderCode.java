package queens.spec.cpp;

import java.util.stream.Collectors;
import queens.spec.Spec;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Layout;
import queens.spec.model.Variable;

/** Writes the C++ function {@code readInput}, which follows a layout as {@link queens.spec.read.InputReader} does. */
final class ReaderCode {
    private final Code code = new Code();
    private final Expressions expressions = new Expressions();
    private final Spec spec;
    private final Layout layout;
    private final CheckCode checks;

    private ReaderCode(Spec spec) {
        this.spec = spec;
        layout = spec.text.layout();
        checks = new CheckCode(spec, code, expressions);
    }

    /** The function, after all that it needs besides the runtime. */
    static String of(Spec spec) {
        return new ReaderCode(spec).write();
    }

    private String write() {
        layout.variables()
                .forEach(variable -> code.line("Variable " + Expressions.name(variable) + "("
                        + Code.quoted(variable.name()) + ", " + variable.rank() + ");"));
        checks.declare();
        code.line("");
        code.within("void readInput()", () -> pass(layout.top()));
        Code constants = new Code();
        expressions.declareConstants(constants);
        return constants.toString() + code;
    }

    private void item(Item item) {
        if (item instanceof Item.Field field) {
            Variable variable = field.variable;
            code.line(Expressions.name(variable)
                    + (spec.inputs().rules.domain(variable).isWord
                            ? ".readWord();"
                            : ".readNumber(" + decimals(variable) + ");"));
            checks.value(variable);
        } else if (item instanceof Item.Line line) {
            line.items().forEach(this::item);
            code.line("endLine();");
        } else if (item instanceof Item.Repeat loop) {
            code.within("", () -> loop(loop));
        } else if (item instanceof Item.Block block) {
            code.within("", () -> {
                code.line("const Long outer = i;");
                pass(block);
                code.line("i = outer;");
            });
        } else {
            code.line("readText(" + Code.quoted(((Item.Literal) item).text()) + ");");
        }
    }

    private String decimals(Variable variable) {
        int usual = spec.inputs().rules.domain(variable).decimals;
        StringBuilder choice = new StringBuilder();
        for (int group = 1; group <= spec.subtasks().size(); group++) {
            int own = spec.subtasks().get(group - 1).rules.domain(variable).decimals;
            choice.append(own == usual ? "" : "group == " + group + " ? " + own + " : ");
        }
        return choice.append(usual).toString();
    }

    private void loop(Item.Repeat loop) {
        if (!(loop.from instanceof Expr.Constant)
                || !(loop.count instanceof Expr.Constant || loop.count instanceof Expr.Ref)) {
            code.line("rule = \"a count in the layout\";");
        }
        code.line("const Long first = " + expressions.whole(loop.from)
                + (loop.hidden.isPresent() ? "" : ", count = " + expressions.whole(loop.count)) + ";");
        code.line("Long done = 0;");
        checks.begin(loop);
        String more = loop.hidden.isEmpty()
                ? "done < count"
                : "!atEnd()" + (loop.closing.isEmpty() ? "" : " && !sees(" + Code.quoted(loop.closing) + ")");
        code.within("for (; " + more + "; done++)", () -> {
            code.line(Expressions.index(loop.slot) + " = first + done;");
            loop.body.forEach(this::item);
        });
        loop.hidden.ifPresent(count -> {
            code.line(Expressions.name(count.variable) + ".put(Num("
                    + Expressions.plus("done", loop.hiddenValue(0).toLong()) + "));");
            checks.value(count.variable);
        });
        checks.end(loop);
    }

    private void pass(Item.Block block) {
        checks.enter(block);
        block.body.forEach(this::item);
        String otherwise = "";
        for (Item.Block line : block.alternatives) {
            code.within(otherwise + "if (startsWith(" + Code.quoted(line.name) + "))", () -> pass(line));
            otherwise = "else ";
        }
        if (!block.alternatives.isEmpty()) {
            String names = block.alternatives.stream().map(line -> line.name).collect(Collectors.joining(", "));
            code.within("else", () -> code.line("expected(" + Code.quoted("one of " + names) + ");"));
        }
        checks.leave(block);
        block.variables.forEach(variable -> code.line(Expressions.name(variable) + ".clear();"));
    }
}
