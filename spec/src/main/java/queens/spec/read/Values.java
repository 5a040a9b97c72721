package queens.spec.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Condition;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Layout;
import queens.spec.model.Num;
import queens.spec.model.Variable;

/** What has been read or drawn so far in the blocks that are open, and where the loops have got to. */
public final class Values implements Expr.Valuation {
    /** The indices of the open loops in the innermost block. */
    public final long[] position = new long[2];

    /** What i and j stand for in the expression that is being worked out. */
    private final long[] indices = new long[2];

    private final Table[] tables;

    /** A variable's rows. One that has fewer than two subscripts has a single row. */
    private static final class Table {
        final Column only = new Column();
        final List<Column> rows = new ArrayList<>();
        long first;
    }

    public Values(Layout layout) {
        tables = layout.variables().stream().map(any -> new Table()).toArray(Table[]::new);
    }

    void clear(Variable variable) {
        Table table = tables[variable.id()];
        if (variable.rank() == 2) {
            table.rows.clear();
        } else {
            table.only.size = 0;
        }
    }

    void put(Variable variable, Object value) {
        rowToFill(variable).set(last(variable), value);
    }

    void putSmall(Variable variable, long value) {
        rowToFill(variable).setSmall(last(variable), value);
    }

    /** The value at the present position, or {@link Column#NOT_SMALL}. */
    long smallHere(Variable variable) {
        Column row = row(variable, position[0]);
        return row == null ? Column.NOT_SMALL : row.small(last(variable));
    }

    private Column rowToFill(Variable variable) {
        Table table = tables[variable.id()];
        if (variable.rank() == 2) {
            table.first = table.rows.isEmpty() ? position[0] : table.first;
            while (table.rows.size() <= position[0] - table.first) {
                table.rows.add(new Column());
            }
        }
        return requireNonNull(row(variable, position[0]));
    }

    /** Takes back the value at the present position, if there is one. */
    public void forget(Variable variable) {
        Column row = row(variable, position[0]);
        if (row != null && row.has(last(variable))) {
            row.size--;
        }
    }

    /** The value at the present position, if there is one. */
    public @Nullable Object here(Variable variable) {
        Column row = row(variable, position[0]);
        return row != null && row.has(last(variable)) ? row.get(last(variable)) : null;
    }

    /** Works out an expression of the layout, in which i and j are the present position. */
    public Num here(Expr expression) {
        indices[0] = position[0];
        indices[1] = position[1];
        return expression.value(this);
    }

    /** The value that a reference has for the present i and j, if there is one. */
    public @Nullable Object find(Expr.Ref ref) {
        List<Expr> subscripts = ref.subscripts();
        try {
            long index = subscripts.isEmpty() ? 0 : subscript(subscripts.get(subscripts.size() - 1));
            Column row = row(ref.variable(), subscripts.size() == 2 ? subscript(subscripts.get(0)) : 0);
            return row != null && row.has(index) ? row.get(index) : null;
        } catch (Absent inSubscript) {
            return null;
        }
    }

    public boolean hasAll(List<Expr.Ref> refs) {
        for (int i = 0; i < refs.size(); i++) {
            if (find(refs.get(i)) == null) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Num of(Expr.Ref ref) {
        Object value = find(ref);
        if (value == null) {
            throw new Absent();
        }
        return Domain.measure(value);
    }

    @Override
    public long index(int slot) {
        return indices[slot];
    }

    /** What to call a reference's value for the present i and j. */
    String nameOf(Expr.Ref ref) {
        long[] at = ref.subscripts().stream().mapToLong(this::subscript).toArray();
        return ref.variable().at(at.length > 0 ? at[0] : 0, at.length > 1 ? at[1] : 0);
    }

    /** Sets i and j so that a condition's target is the value at the present position; false if it is another value. */
    boolean bind(Condition condition) {
        if (condition.isPlain) {
            indices[0] = position[0];
            indices[1] = position[1];
            return true;
        }
        for (int at = 0; at < condition.bindings.size(); at++) {
            Optional<Condition.Binding> binding = condition.bindings.get(at);
            if (binding.isPresent()) {
                indices[binding.get().slot()] = position[at] - binding.get().offset();
            } else {
                Expr subscript = condition.target.subscripts().get(at);
                if (!hasAll(subscript.all(Expr.Ref.class)) || subscript(subscript) != position[at]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** After {@link #bind}: whether a test passes for each element of the condition's carrier. It stops at the first that fails. */
    boolean forEachCarried(Condition condition, BooleanSupplier test) {
        Expr.Ref carrier = condition.carrier.orElseThrow();
        Table table = tables[carrier.variable().id()];
        boolean isTable = carrier.variable().rank() == 2;
        Optional<Condition.Binding> ofRow = isTable ? condition.carried.get(0) : Optional.empty();
        Optional<Condition.Binding> ofElement = condition.carried.get(isTable ? 1 : 0);
        if (!hasAll(carrier.subscripts().stream()
                .flatMap(part -> part.all(Expr.Ref.class).stream())
                .toList())) {
            return true;
        }
        long first = ofRow.isPresent()
                ? table.first
                : isTable ? subscript(carrier.subscripts().get(0)) : 0;
        for (long index = first; index < first + (ofRow.isPresent() ? table.rows.size() : 1); index++) {
            Column row = row(carrier.variable(), index);
            set(ofRow, index);
            for (int at = 0; row != null && at < (ofElement.isPresent() ? row.size : 1); at++) {
                set(ofElement, row.first + at);
                if (!test.getAsBoolean()) {
                    return false;
                }
            }
        }
        return true;
    }

    private void set(Optional<Condition.Binding> binding, long subscript) {
        binding.ifPresent(index -> indices[index.slot()] = subscript - index.offset());
    }

    private long subscript(Expr subscript) {
        return subscript instanceof Expr.Index index
                ? indices[index.slot()]
                : subscript.value(this).toLong();
    }

    private long last(Variable variable) {
        return variable.rank() == 0 ? 0 : position[variable.rank() - 1];
    }

    private @Nullable Column row(Variable variable, long index) {
        Table table = tables[variable.id()];
        if (variable.rank() < 2) {
            return table.only;
        }
        long at = index - table.first;
        return at >= 0 && at < table.rows.size() ? table.rows.get((int) at) : null;
    }

    /** An expression needs a value that has not been read. */
    private static final class Absent extends ArithmeticException {
        private static final long serialVersionUID = 1;
    }
}
