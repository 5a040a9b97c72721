package queens.spec.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What to draw. The same recipe gives the same bytes on every machine.
 *
 * @param size from 1 to {@link #FULL}. Up to 10 it is the most that a count may be; above that, counts grow by equal factors up to their bounds
 * @param valueSize the same for the other numbers
 */
public record Recipe(long seed, int size, int valueSize, List<Shape> shapes) {
    public static final int FULL = 100;

    <T extends Shape> Optional<T> shape(Class<T> kind) {
        return shapes.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /** For the manifest. */
    public String text() {
        List<String> traits = new ArrayList<>();
        if (size < FULL) {
            traits.add(size <= Dice.COUNTED ? "small" : "medium");
        }
        if (size == FULL && shapes.contains(Shape.Sizes.SPARSE)) {
            traits.add(Shape.Sizes.LARGEST.text());
        }
        shapes.stream()
                .filter(shape -> size == FULL || shape != Shape.Sizes.LARGEST)
                .map(Shape::text)
                .forEach(traits::add);
        return String.join(", ", traits);
    }
}
