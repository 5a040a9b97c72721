package queens.spec;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.spec.bounds.Bound;
import queens.spec.bounds.Rules;
import queens.spec.draw.Drawer;
import queens.spec.draw.Recipe;
import queens.spec.draw.Recipes;
import queens.spec.draw.Roles;
import queens.spec.model.Constraint;
import queens.spec.model.Demands;
import queens.spec.model.Linear;
import queens.spec.model.Relation;
import queens.spec.read.InputFault;
import queens.spec.read.InputReader;
import queens.spec.read.Spacing;
import queens.spec.shrink.Shrinker;
import queens.support.Message;
import queens.support.message.Messages;

/** The inputs that a spec allows, for the whole problem or for one subtask. Any thread may use it. */
public final class Inputs {
    private static final int TRIES = 5;

    public final Rules rules;
    private final Roles roles;
    private final List<Bound> bounds;

    /** An input that was drawn, and the bounds that it reaches. */
    @SuppressWarnings("ArrayRecordComponent") // An input can be megabytes, and is neither copied nor compared.
    public record Drawn(byte[] bytes, List<Bound> reached) {}

    /**
     * What an input's reading found.
     *
     * @param tidy the input with its spacing mended; empty if more than that is wrong
     * @param fault where and why it is invalid or untidy; nothing if it is neither
     */
    public record Reading(Optional<byte[]> tidy, Message fault) {}

    Inputs(Rules rules) {
        this.rules = rules;
        this.roles = new Roles(rules);
        this.bounds = Bound.of(rules);
    }

    /** Both ends of each bound, as far as an input can reach them. */
    public List<Bound> bounds() {
        return bounds;
    }

    public Recipes recipes() {
        return new Recipes(rules, roles);
    }

    /** {@code source} names the input in the fault. */
    public Reading read(byte[] saved, String source) {
        try {
            InputReader.check(rules, saved, List.of());
            return new Reading(Optional.of(saved), Messages.NONE);
        } catch (InputFault strictly) {
            try {
                return new Reading(Optional.of(Spacing.tidy(rules, saved)), describe(strictly, source));
            } catch (InputFault evenTidied) {
                return new Reading(Optional.empty(), describe(evenTidied, source));
            }
        }
    }

    /** The bounds that an input reaches; empty if it is not strictly valid. */
    public Optional<List<Bound>> reachedBy(byte[] input) {
        try {
            return Optional.of(InputReader.check(rules, input, bounds));
        } catch (InputFault e) {
            return Optional.empty();
        }
    }

    /** Empty if no valid input was found. What is drawn is read again, so the two can never disagree. */
    public Optional<Drawn> draw(Recipe recipe) {
        for (int tries = 0; tries < TRIES; tries++) {
            Optional<byte[]> input = Drawer.draw(
                    rules,
                    roles,
                    new Recipe(recipe.seed() + tries, recipe.size(), recipe.valueSize(), recipe.shapes()));
            Optional<Drawn> drawn = input.flatMap(bytes -> reachedBy(bytes).map(reached -> new Drawn(bytes, reached)));
            if (drawn.isPresent() || input.isEmpty()) {
                return drawn;
            }
        }
        return Optional.empty();
    }

    /** An input that is not valid is returned as it is. */
    public byte[] shrink(byte[] failing, Shrinker.Trial trial) throws IOException {
        try {
            return Shrinker.shrink(rules, roles, failing, trial);
        } catch (InputFault e) {
            return failing;
        }
    }

    /** Whether it is plain that all of these inputs are also the other's. */
    public boolean areAmong(Inputs other) {
        Demands own = rules.demands;
        return other.rules.demands.relations().stream()
                        .filter(Relation::written)
                        .allMatch(theirs -> theirs.mustHold(rules.ranges.in(theirs))
                                || own.relations().stream()
                                        .anyMatch(ours -> ours.left().equals(theirs.left())
                                                && ours.sign() == theirs.sign()
                                                && ours.right().equals(theirs.right())))
                && other.rules.demands.constraints().stream()
                        .allMatch(theirs -> own.constraints().stream().anyMatch(ours -> implies(ours, theirs)));
    }

    private static boolean implies(Constraint ours, Constraint theirs) {
        return ours.origin().text().equals(theirs.origin().text())
                || (ours instanceof Constraint.Sum one
                        && theirs instanceof Constraint.Sum other
                        && one.boundsAbove()
                        && !other.boundsBelow()
                        && one.sign() == other.sign()
                        && one.term().equals(other.term())
                        && Linear.offset(one.bound(), other.bound())
                                .filter(offset -> offset <= 0)
                                .isPresent());
    }

    private static Message describe(InputFault fault, String source) {
        return Message.of("spec.at", source, fault.line, fault.column, fault.why);
    }
}
