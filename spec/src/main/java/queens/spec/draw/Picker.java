package queens.spec.draw;

import java.util.List;
import java.util.Optional;
import queens.spec.bounds.Extent;
import queens.spec.bounds.Rules;
import queens.spec.draw.Roles.Role;
import queens.spec.draw.Shape.Numbers;
import queens.spec.draw.Shape.Sizes;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Item.Field;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.Variable;
import queens.spec.read.Values;

/** Picks a value from those that are allowed, as its variable's role and the recipe's shapes say. */
final class Picker {
    private static final int SHORT = 5;

    final Sizes sizes;
    final Shape.Edges edges;
    final boolean shuffled;

    private final Rules rules;
    private final Roles roles;
    private final Recipe recipe;
    private final Dice dice;
    private final Values values;
    private final Shape.Ranges ranges;
    private final Shape.Words words;
    private final Optional<Shape.Aim> aim;
    private final Optional<Shape.Mostly> mostly;
    private final NumberShapes[] numbers;

    /** By variable, the recipe's limit on a size, or on a value's distance from zero. */
    private final Num[] limits;

    Picker(Rules rules, Roles roles, Recipe recipe, Dice dice, Values values) {
        this.rules = rules;
        this.roles = roles;
        this.recipe = recipe;
        this.dice = dice;
        this.values = values;
        sizes = recipe.shape(Sizes.class).orElse(Sizes.LARGEST);
        edges = recipe.shape(Shape.Edges.class).orElse(Shape.Edges.RANDOM);
        shuffled = recipe.shape(Shape.Labels.class).orElse(Shape.Labels.SHUFFLED) == Shape.Labels.SHUFFLED;
        ranges = recipe.shape(Shape.Ranges.class).orElse(Shape.Ranges.RANDOM);
        words = recipe.shape(Shape.Words.class).orElse(Shape.Words.RANDOM);
        aim = recipe.shape(Shape.Aim.class);
        mostly = recipe.shape(Shape.Mostly.class);
        numbers = rules.layout.variables().stream()
                .map(variable -> new NumberShapes(shapeOf(variable), dice))
                .toArray(NumberShapes[]::new);
        limits = rules.layout.variables().stream().map(this::limitOf).toArray(Num[]::new);
    }

    boolean aimsAt(Variable variable) {
        return aim.isPresent() && aim.get().variable().equals(variable);
    }

    private Numbers shapeOf(Variable variable) {
        if (aimsAt(variable)) {
            return aim.orElseThrow().high() ? Numbers.HIGHEST : Numbers.LOWEST;
        }
        Field field = rules.layout.firstOf(variable);
        // A query's type or place says little as a shape, and would waste the shapes of the values beside it.
        boolean steers =
                (roles.isPosition(variable) || rules.domain(variable).choices.isPresent())
                        && (variable.rank() == 0
                                || (field.loop(variable.rank() - 1).body.get(0) instanceof Item.Line line
                                        && line.items().size() > 1));
        Numbers shape = recipe.shape(Numbers.class).orElse(Numbers.RANDOM);
        return steers && shape != Numbers.MIXED && shape != Numbers.ENDS ? Numbers.RANDOM : shape;
    }

    private Num limitOf(Variable variable) {
        Range range = rules.ranges.of(variable);
        Role role = roles.of(variable);
        if (aimsAt(variable) || (!role.isSize() && roles.isPosition(variable)) || role == Role.PARENT) {
            return range.span().plus(range.high().abs()).ceiling();
        }
        Num limit = Dice.limit(
                        role.isSize() ? recipe.size() : recipe.valueSize(), role.isSize() ? range.high() : range.span())
                .ceiling();
        if (recipe.size() == Recipe.FULL || !role.isSize()) {
            return limit;
        }
        return role == Role.EDGES
                ? limit.plus(limit.floorOver(2))
                : role == Role.CASES ? limit.min(Num.of(1 + recipe.size() / 3)) : limit;
    }

    Item.Block line(Item.Block choice, boolean relaxed) {
        return !relaxed && mostly.isPresent() && mostly.get().line().isIn(choice) && !dice.oneIn(10)
                ? mostly.get().line()
                : dice.among(choice.alternatives);
    }

    /** {@code freely} sets the shapes aside, after they have led to a value that does not fit. */
    Object value(Field field, Range range, Pass pass, boolean freely) {
        Variable variable = field.variable;
        Domain domain = rules.domain(variable);
        if (domain.choices.isPresent()) {
            List<Object> choices = domain.choices.get().stream()
                    .filter(choice -> range.has(Domain.measure(choice)))
                    .toList();
            return choices.get((int) whole(variable, new Range(Num.ZERO, Num.of(choices.size() - 1)), pass, freely)
                    .toLong());
        }
        if (domain.decimals > 0) {
            Range window = freely ? range : Dice.near(range, limits[variable.id()]);
            Range steps =
                    new Range(window.low().over(domain.step), window.high().over(domain.step));
            return (freely ? dice.in(steps) : numbers[variable.id()].draw(steps, pass.done, pass.count))
                    .times(domain.step);
        }
        Num number = whole(variable, range, pass, freely);
        if (domain.isPrime) {
            Num prime = Domain.primeFrom(number, 1, range);
            return range.has(prime) ? prime : Domain.primeFrom(number, -1, range);
        }
        return domain.isWord
                ? WordShapes.draw(freely ? Shape.Words.RANDOM : words, domain.alphabet, (int) number.toLong(), dice)
                : number;
    }

    /** The part of a range that the recipe keeps a value to, with room for this many different ones. */
    Range window(Variable variable, Range range, long room) {
        return Dice.near(range, limits[variable.id()].max(Num.of(room)));
    }

    NumberShapes shapes(Variable variable) {
        return numbers[variable.id()];
    }

    private Num whole(Variable variable, Range all, Pass pass, boolean freely) {
        Role role = roles.of(variable);
        Range range = role.isSize() ? all.atMost(all.clamp(limits[variable.id()])) : window(variable, all, 0);
        if (freely) {
            return dice.oneIn(8)
                    ? dice.ofAnyLength(all)
                    : role.isSize() && dice.oneIn(2) ? dice.ofAnyLength(range) : dice.in(range);
        }
        if (aimsAt(variable)) {
            return aim.orElseThrow().high() ? range.high() : range.low();
        }
        if (role.isSize()) {
            return range.clamp(size(variable, range));
        }
        if (role == Role.PARENT) {
            return range.clamp(
                    range.low().plus(GraphShapes.parent(edges, range.span().toLong() + 1, pass.count + 1, dice)));
        }
        if ((role == Role.START || role == Role.END) && (ranges != Shape.Ranges.RANDOM || roles.isPosition(variable))) {
            return range.clamp(endOfRange(role == Role.START, range, pass));
        }
        if (roles.isPosition(variable)
                && pass.count == 1
                && (edges == Shape.Edges.PATH || edges == Shape.Edges.LAYERS)) {
            // A source and a target lie at the two ends of the path.
            return variable.id() % 2 == firstPosition() % 2 ? range.low() : range.high();
        }
        return numbers[variable.id()].draw(range, pass.done, pass.count);
    }

    /** The values so far that may name a vertex of this graph, such as a source and a target. */
    List<Num> terminals(Constraint.Graph graph) {
        return graph.loop().place.block().variables.stream()
                .filter(variable -> variable.rank() == 0
                        && roles.isPosition(variable)
                        && !roles.of(variable).isSize()
                        && !rules.domain(variable).isWord
                        && rules.domain(variable).decimals == 0)
                .filter(variable -> rules.layout.isKnownAt(
                        variable, rules.layout.firstOf(graph.variables().get(0))))
                .map(variable -> values.here(variable.every()))
                .toList();
    }

    private int firstPosition() {
        return rules.layout.variables().stream()
                .filter(variable -> roles.isPosition(variable) && roles.of(variable) == Role.VALUE)
                .findFirst()
                .map(Variable::id)
                .orElse(0);
    }

    private Num endOfRange(boolean start, Range range, Pass pass) {
        double near = switch (ranges) {
            case WHOLE -> 0;
            case LONG -> dice.fraction() / 10;
            default -> (double) pass.done / pass.count / 2;
        };
        return switch (ranges) {
            case RANDOM -> dice.in(range);
            case SINGLE -> start ? dice.in(range) : range.low();
            case SHORT -> start ? dice.in(range) : range.low().plus(dice.below(SHORT));
            case WHOLE, LONG ->
                start ? Dice.along(range, near) : near == 0 ? range.high() : Dice.along(range, 1 - near);
            case NESTED ->
                start ? Dice.along(range, near) : near == 0 ? range.high() : Dice.along(range, 1 - near / (1 - near));
        };
    }

    private Num size(Variable variable, Range range) {
        Role role = roles.of(variable);
        boolean small = recipe.size() < Recipe.FULL;
        if (role == Role.CASES
                && !small
                && sizes != Sizes.SMALLEST
                && sizes != Sizes.NEXT_TO_SMALLEST
                && sizes != Sizes.MANY_CASES) {
            return sizes == Sizes.RANDOM
                    ? fewestCases(variable, range).max(Num.of(2 + dice.below(Dice.COUNTED)))
                    : fewestCases(variable, range);
        }
        Optional<Constraint.Graph> graph = sizes != Sizes.SPARSE && sizes != Sizes.DENSE
                ? Optional.empty()
                : rules.demands.all(Constraint.Graph.class).stream()
                        .filter(one -> (sizes == Sizes.SPARSE ? one.loop().count : one.size())
                                .all(Expr.Ref.class)
                                .contains(variable.every()))
                        .findFirst();
        return switch (sizes) {
            case SMALLEST -> range.low();
            case NEXT_TO_SMALLEST -> range.low().plus(1);
            case NEXT_TO_LARGEST -> range.high().plus(-1);
            case POWER_OF_TWO -> powerOfTwo(range.high());
            case ABOVE_POWER_OF_TWO -> powerOfTwo(range.high().plus(-1)).plus(1);
            case RANDOM -> dice.in(range);
            case LARGEST, MANY_CASES -> range.high();
            case SPARSE ->
                graph.filter(one ->
                                role == Role.EDGES && values.hasAll(one.size().all(Expr.Ref.class)))
                        .map(one -> values.here(one.size()).plus(edges == Shape.Edges.CYCLE ? 0 : -1))
                        .orElse(range.high());
            case DENSE -> graph.map(one -> denseSize(one, variable, range)).orElse(range.high());
        };
    }

    private static Num powerOfTwo(Num atMost) {
        return Num.TWO.power(Num.of(Math.max(0, atMost.numerator().bitLength() - 1)));
    }

    /** The fewest vertices that the most edges fit on. */
    private Num denseSize(Constraint.Graph graph, Variable variable, Range range) {
        double most = rules.ranges.count(graph.loop()).high().toLong();
        double pairs = most
                * (graph.is(Constraint.Trait.DIRECTED) && !graph.is(Constraint.Trait.ACYCLIC) ? 1 : 2)
                * (graph.is(Constraint.Trait.BIPARTITE) ? 2 : 1);
        boolean fixedEdges = graph.loop().count.all(Expr.Ref.class).contains(variable.every());
        return fixedEdges ? range.high() : Num.of((long) Math.ceil(0.5 + Math.sqrt(0.25 + pairs)));
    }

    /** So that the cases are as large as they can be, and still reach the bounds on their sums. */
    private Num fewestCases(Variable count, Range range) {
        List<Constraint.Sum> sums = rules.demands.all(Constraint.Sum.class).stream()
                .filter(sum -> sum.boundsAbove()
                        && sum.bound() instanceof Expr.Constant
                        && rules.termOf(sum).high().signum() > 0
                        && rules.loopsOf(sum).stream()
                                .anyMatch(loop -> loop.count.all(Expr.Ref.class).contains(count.every())))
                .toList();
        if (sums.isEmpty()) {
            Num bytes = Extent.of(
                    rules.layout.top().body,
                    rules,
                    variable -> rules.ranges.of(variable).high(),
                    true);
            return Num.of(Extent.MAX_BYTES / 4).isBelow(bytes) ? Num.ONE : range.high();
        }
        return sums.stream()
                .map(sum -> ((Expr.Constant) sum.bound())
                        .number()
                        .over(rules.loopsOf(sum).stream()
                                .skip(1)
                                .map(loop -> rules.ranges.count(loop).high().max(Num.ONE))
                                .reduce(rules.termOf(sum).high(), Num::times))
                        .ceiling())
                .reduce(Num::min)
                .orElseThrow();
    }
}
