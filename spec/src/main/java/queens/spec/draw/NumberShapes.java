package queens.spec.draw;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.spec.draw.Shape.Numbers;
import queens.spec.model.Num;
import queens.spec.model.Range;

/** Draws one variable's numbers in a shape. */
final class NumberShapes {
    private static final int MOST_FEW = 4;
    private static final int RARELY = 20;

    final Numbers shape;
    private final Dice dice;

    /** Where in the range its few values lie. */
    private final double[] favourites;

    NumberShapes(Numbers shape, Dice dice) {
        List<Numbers> plain = Stream.of(Numbers.values())
                .filter(other -> other != Numbers.MIXED)
                .toList();
        this.shape = shape != Numbers.MIXED ? shape : dice.oneIn(3) ? Numbers.RANDOM : dice.among(plain);
        this.dice = dice;
        favourites = IntStream.range(0, 2 + dice.below(MOST_FEW - 1))
                .mapToDouble(any -> dice.fraction())
                .toArray();
    }

    /** The value at a place in a row of this length. */
    Num draw(Range range, long place, long length) {
        return switch (shape) {
            case RANDOM, MIXED -> dice.in(range);
            case HIGHEST -> range.high();
            case LOWEST -> range.low();
            case SORTED -> Dice.along(range, (place + dice.fraction()) / length);
            case REVERSED -> Dice.along(range, (length - place - dice.fraction()) / length);
            case ALTERNATING -> place % 2 == 0 ? range.high() : range.low();
            case EQUAL -> Dice.along(range, favourites[0]);
            case NEGATIVE -> dice.in(range.atMost(range.clamp(Num.of(-1))));
            case FEW -> Dice.along(range, favourites[dice.below(favourites.length)]);
            case MOSTLY_ONE ->
                dice.oneIn((int) Math.min(RARELY, length + 1)) ? dice.in(range) : Dice.along(range, favourites[0]);
            case NEAR_TOP ->
                dice.in(range.atLeast(range.high().minus(range.span().floorOver(RARELY))));
            case NEAR_ZERO -> dice.in(Dice.near(range, Num.TWO));
            case ENDS ->
                range.clamp(dice.among(List.of(
                        range.low(),
                        range.high(),
                        range.low(),
                        range.high(),
                        Num.ZERO,
                        range.low().plus(1),
                        range.high().plus(-1))));
            case ANY_LENGTH -> dice.ofAnyLength(range);
            case POWERS -> {
                Num any = dice.ofAnyLength(range);
                Num power = Num.TWO
                        .power(Num.of(Math.max(0, any.abs().numerator().bitLength() - 1)))
                        .plus(dice.below(3) - 1);
                yield range.clamp(any.signum() < 0 ? power.negate() : power);
            }
        };
    }
}
