package queens.spec.model;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;

/**
 * What an input is made of, in which order.
 *
 * @param variables by their ids
 * @param fields in their order. A variable has several if it is in several lines of a "one of"
 */
public record Layout(Block top, List<Variable> variables, List<Field> fields, List<Repeat> loops, List<Block> blocks) {
    public List<Field> fieldsOf(Variable variable) {
        return fields.stream().filter(field -> field.variable.equals(variable)).toList();
    }

    public Field firstOf(Variable variable) {
        return fieldsOf(variable).get(0);
    }

    public Optional<Variable> find(String name, int rank) {
        return variables.stream()
                .filter(variable -> variable.name().equals(name) && variable.rank() == rank)
                .findFirst();
    }

    /** Whether the variable has been read, in a block that is still open, when this field is. A hidden count is known only after its loop. */
    public boolean isKnownAt(Variable variable, Field field) {
        return fieldsOf(variable).stream()
                .anyMatch(other -> other.order <= field.order
                        && field.place.block().isIn(other.place.block())
                        && !(field.place.block() != other.place.block()
                                && field.place.loops().stream()
                                        .anyMatch(loop -> loop.hidden.equals(Optional.of(other)))));
    }

    /** The field at which all these variables are first known together, if there is one. */
    public Optional<Field> lastOf(Collection<Variable> together) {
        return fields.stream()
                .filter(field -> together.contains(field.variable)
                        && together.stream().allMatch(variable -> isKnownAt(variable, field)))
                .findFirst();
    }
}
