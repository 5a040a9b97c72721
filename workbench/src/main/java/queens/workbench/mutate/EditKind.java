package queens.workbench.mutate;

import java.util.List;
import java.util.Locale;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;

/** The kinds of edit, in the order in which they are tried at each token. */
public enum EditKind {
    /** {@code ==} for {@code !=}, {@code <} for {@code >}, {@code min} for {@code max}. */
    COMPARISON(SymbolEdits::comparison),
    /** {@code <} for {@code <=}; a {@code range} that is one longer or shorter. */
    BOUND(SymbolEdits::bound),
    /** A number that is off by one or ten times too small; {@code true} for {@code false}. */
    CONSTANT(ValueEdits::constant),
    /** {@code +} for {@code -}, {@code &&} for {@code ||}, a lost {@code !}. */
    OPERATOR(SymbolEdits::operator),
    /** {@code a[i + 1]} for {@code a[i]}. */
    INDEX(ValueEdits::index),
    /** {@code int} for {@code long long}, {@code float} for {@code double}. */
    NARROWER_TYPE(ValueEdits::narrowerType),
    /** An assignment, a call or a jump that is left out. */
    DROPPED_STATEMENT(StatementEdits::dropped);

    /** Gives the edits of one kind at one token. */
    @FunctionalInterface
    private interface Operator {
        List<Edit> at(Code code, int token);
    }

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Operator operator;

    EditKind(Operator operator) {
        this.operator = operator;
    }

    /** As reports give it, such as {@code narrower-type}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public List<Edit> edits(Code code, int token) {
        return operator.at(code, token);
    }
}
