package queens.spec.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import queens.spec.bounds.Bound;
import queens.spec.bounds.Rules;
import queens.spec.draw.Roles.Role;
import queens.spec.draw.Shape.Edges;
import queens.spec.draw.Shape.Labels;
import queens.spec.draw.Shape.Numbers;
import queens.spec.draw.Shape.Ranges;
import queens.spec.draw.Shape.Sizes;
import queens.spec.draw.Shape.Words;
import queens.spec.model.Constraint;
import queens.spec.model.Constraint.Trait;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Variable;
import queens.support.Lists;

/** The recipes that are worth drawing for a spec. A shape that the spec has no use for is left out of them. */
public final class Recipes {
    private static final int SAMPLE_SIZE = 5;
    private static final int SAMPLE_VALUES = 9;
    private static final int MOST_KINDS_FAVOURED = 4;

    /** Hardness often needs several shapes at once. The likeliest to catch a mistake come first. */
    private static final List<List<Shape>> LARGE = List.of(
            List.of(Sizes.LARGEST, Numbers.RANDOM, Ranges.RANDOM, Edges.RANDOM, Labels.SHUFFLED, Words.RANDOM),
            List.of(Sizes.SPARSE, Numbers.HIGHEST, Ranges.WHOLE, Edges.PATH, Labels.ORDERED, Words.ONE_LETTER),
            List.of(Sizes.MANY_CASES, Numbers.RANDOM, Ranges.RANDOM, Edges.RANDOM, Labels.SHUFFLED, Words.RANDOM),
            List.of(Sizes.LARGEST, Numbers.LOWEST, Ranges.LONG, Edges.STAR, Labels.SHUFFLED, Words.LAST_LETTER),
            List.of(Sizes.LARGEST, Numbers.SORTED, Ranges.LONG, Edges.PATH, Labels.SHUFFLED, Words.PERIODIC),
            List.of(Sizes.DENSE, Numbers.REVERSED, Ranges.NESTED, Edges.RANDOM, Labels.SHUFFLED, Words.PALINDROME),
            List.of(Sizes.LARGEST, Numbers.NEAR_TOP, Ranges.LONG, Edges.DEEP, Labels.ORDERED, Words.THUE_MORSE),
            List.of(Sizes.LARGEST, Numbers.FEW, Ranges.RANDOM, Edges.DISCONNECTED, Labels.SHUFFLED, Words.TWO_LETTERS),
            List.of(
                    Sizes.SPARSE,
                    Numbers.NEGATIVE,
                    Ranges.RANDOM,
                    Edges.CATERPILLAR,
                    Labels.SHUFFLED,
                    Words.MOSTLY_ONE_LETTER),
            List.of(Sizes.SPARSE, Numbers.ALTERNATING, Ranges.SINGLE, Edges.BINARY, Labels.ORDERED, Words.PERIODIC),
            List.of(Sizes.LARGEST, Numbers.ENDS, Ranges.RANDOM, Edges.LOOPS, Labels.SHUFFLED, Words.RANDOM),
            List.of(Sizes.SPARSE, Numbers.EQUAL, Ranges.WHOLE, Edges.CYCLE, Labels.SHUFFLED, Words.ONE_LETTER),
            List.of(
                    Sizes.SPARSE,
                    Numbers.MOSTLY_ONE,
                    Ranges.SHORT,
                    Edges.BROOM,
                    Labels.ORDERED,
                    Words.MOSTLY_ONE_LETTER),
            List.of(Sizes.RANDOM, Numbers.ANY_LENGTH, Ranges.RANDOM, Edges.RANDOM, Labels.SHUFFLED, Words.TWO_LETTERS),
            List.of(Sizes.POWER_OF_TWO, Numbers.POWERS, Ranges.LONG, Edges.BINARY, Labels.SHUFFLED, Words.THUE_MORSE),
            List.of(
                    Sizes.NEXT_TO_LARGEST,
                    Numbers.NEAR_ZERO,
                    Ranges.RANDOM,
                    Edges.STAR,
                    Labels.ORDERED,
                    Words.PALINDROME),
            List.of(Sizes.ABOVE_POWER_OF_TWO, Numbers.MIXED, Ranges.NESTED, Edges.DEEP, Labels.SHUFFLED, Words.RANDOM),
            List.of(Sizes.LARGEST, Numbers.EQUAL, Ranges.WHOLE, Edges.LAYERS, Labels.ORDERED, Words.ONE_LETTER));

    private final Rules rules;
    private final Roles roles;

    public Recipes(Rules rules, Roles roles) {
        this.rules = rules;
        this.roles = roles;
    }

    /** Small enough to follow by hand. */
    public Recipe sample(long seed) {
        return recipe(seed, SAMPLE_SIZE, SAMPLE_VALUES, List.of(Sizes.LARGEST, Labels.SHUFFLED));
    }

    /** The least sizes and their neighbours, with values at both ends. */
    public List<Recipe> smallest(Random seeds) {
        return Stream.of(
                        List.<Shape>of(Sizes.SMALLEST, Numbers.LOWEST),
                        List.<Shape>of(Sizes.SMALLEST, Numbers.HIGHEST),
                        List.<Shape>of(Sizes.NEXT_TO_SMALLEST, Numbers.RANDOM))
                .map(shapes -> recipe(seeds.nextLong(), Recipe.FULL, Recipe.FULL, shapes))
                .toList();
    }

    public List<Recipe> large(Random seeds) {
        List<List<Shape>> all = new ArrayList<>(LARGE);
        List<Item.Block> kinds = rules.layout.blocks().stream()
                .filter(Item.Block::isAlternative)
                .limit(MOST_KINDS_FAVOURED)
                .toList();
        for (int i = 0; i < kinds.size(); i++) {
            all.add(
                    5 + 2 * i,
                    List.of(
                            Sizes.LARGEST,
                            new Shape.Mostly(kinds.get(i)),
                            Numbers.NEAR_TOP,
                            Ranges.LONG,
                            Edges.DEEP,
                            Labels.SHUFFLED));
        }
        return all.stream()
                .map(this::useful)
                .distinct()
                .map(shapes -> new Recipe(seeds.nextLong(), Recipe.FULL, Recipe.FULL, shapes))
                .toList();
    }

    /** Shapes by chance. About half of them are plain, since a plain random input catches most mistakes. */
    public Recipe any(int size, int valueSize, long seed) {
        Dice dice = new Dice(~seed);
        List<Shape> shapes = new ArrayList<>();
        shapes.add(dice.among(List.of(Sizes.LARGEST, Sizes.LARGEST, Sizes.RANDOM, Sizes.RANDOM, Sizes.SPARSE)));
        for (Shape[] kind :
                List.<Shape[]>of(Numbers.values(), Ranges.values(), Edges.values(), Labels.values(), Words.values())) {
            shapes.add(dice.oneIn(2) ? kind[0] : dice.among(List.of(kind)));
        }
        if (dice.oneIn(4)) {
            shapes.set(1, Numbers.MIXED);
        }
        return recipe(seed, size, valueSize, shapes);
    }

    /** Recipes that may reach a bound, the shortest input first. */
    public List<Recipe> reaching(Bound bound, Random seeds) {
        List<List<Shape>> aims = new ArrayList<>();
        if (bound instanceof Bound.End end) {
            aims.add(List.of(new Shape.Aim(end.variable(), end.high())));
        } else if (bound instanceof Bound.Tight tight) {
            for (Expr.Ref ref : tight.relation().refs()) {
                aims.add(
                        0,
                        List.of(new Shape.Aim(
                                ref.variable(),
                                tight.relation().left().all(Expr.Ref.class).contains(ref))));
            }
        } else if (bound instanceof Bound.Total total) {
            aims.add(List.of(new Shape.Aim(total.sum().last(), true)));
        } else {
            aims.add(List.of(new Shape.Mostly(((Bound.Kind) bound).line())));
        }
        List<Recipe> recipes = new ArrayList<>();
        for (List<Shape> aim : aims) {
            recipes.add(recipe(
                    seeds.nextLong(),
                    SAMPLE_SIZE,
                    Recipe.FULL,
                    Lists.concat(aim, List.of(Sizes.LARGEST, Numbers.ENDS))));
        }
        for (List<Shape> rest : List.<List<Shape>>of(
                List.of(Sizes.SMALLEST, Numbers.LOWEST),
                List.of(Sizes.LARGEST, Numbers.HIGHEST, Ranges.WHOLE),
                List.of(Sizes.NEXT_TO_SMALLEST, Numbers.HIGHEST),
                List.of(Sizes.MANY_CASES, Numbers.LOWEST),
                List.of(Sizes.DENSE, Numbers.ENDS),
                List.of(Sizes.RANDOM, Numbers.MIXED))) {
            aims.forEach(
                    aim -> recipes.add(recipe(seeds.nextLong(), Recipe.FULL, Recipe.FULL, Lists.concat(aim, rest))));
        }
        return recipes;
    }

    private Recipe recipe(long seed, int size, int valueSize, List<Shape> shapes) {
        return new Recipe(seed, size, valueSize, useful(shapes));
    }

    private List<Shape> useful(List<Shape> shapes) {
        return shapes.stream()
                .map(shape -> isUseful(shape)
                        ? shape
                        : shape instanceof Sizes
                                ? Sizes.LARGEST
                                : shape instanceof Edges
                                        ? Edges.RANDOM
                                        : shape instanceof Numbers ? Numbers.RANDOM : shape)
                .filter(this::isUseful)
                .toList();
    }

    private boolean isUseful(Shape shape) {
        List<Constraint.Graph> graphs = rules.demands.all(Constraint.Graph.class);
        if (shape instanceof Sizes sizes) {
            return switch (sizes) {
                case MANY_CASES -> roles.has(Role.CASES);
                case SPARSE, DENSE -> roles.has(Role.EDGES);
                default -> Stream.of(Role.values()).anyMatch(role -> role.isSize() && roles.has(role));
            };
        }
        if (shape instanceof Edges edges) {
            return switch (edges) {
                case CYCLE -> graphs.stream().anyMatch(graph -> !graph.is(Trait.ACYCLIC));
                case LAYERS ->
                    !graphs.isEmpty()
                            && graphs.stream().allMatch(graph -> graph.is(Trait.DIRECTED) || !graph.is(Trait.ACYCLIC));
                case DISCONNECTED -> graphs.stream().anyMatch(graph -> !graph.is(Trait.CONNECTED));
                case LOOPS ->
                    graphs.stream()
                            .anyMatch(graph ->
                                    !graph.is(Trait.SIMPLE) && (graph.is(Trait.DIRECTED) || !graph.is(Trait.ACYCLIC)));
                default -> !graphs.isEmpty() || roles.has(Role.PARENT);
            };
        }
        Stream<Variable> variables = rules.layout.variables().stream();
        if (shape instanceof Numbers) {
            return variables.anyMatch(variable -> (roles.of(variable) == Role.VALUE
                            || (!roles.isPosition(variable)
                                    && List.of(Role.START, Role.END).contains(roles.of(variable))))
                    && !rules.ranges.of(variable).isPoint()
                    && (shape != Numbers.NEGATIVE
                            || rules.ranges.of(variable).low().signum() < 0));
        }
        return shape instanceof Ranges
                ? roles.has(Role.START)
                : shape instanceof Labels
                        ? !graphs.isEmpty()
                        : !(shape instanceof Words)
                                || variables.anyMatch(variable ->
                                        rules.domain(variable).alphabet.length() > 1);
    }
}
