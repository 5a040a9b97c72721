package queens.workbench.lenient;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.workbench.lenient.AnswerItems.Item;

/** One test's input, as far as a program may repeat it. */
final class Echoes {
    /** An echo begins within this many items of the input's start or end. */
    private static final int REACH = 12;

    private final List<String> values;
    private final boolean whole;
    private final Set<String> sizes;

    /** Every {@code step}th item from {@code first} on. A negative {@code first} counts from the end. */
    record Place(int first, int step) {}

    static final List<Place> PLACES = IntStream.range(-2, REACH)
            .boxed()
            .flatMap(first -> IntStream.rangeClosed(0, Placing.MAX_STEP).mapToObj(step -> new Place(first, step)))
            .toList();

    Echoes(PrintedOutput printed, Vocabulary vocabulary) {
        String input = printed.input().strip();
        long most = printed.output().count() + (long) PrintedOutput.MAX_FORGIVEN;
        List<Item> items = AnswerItems.in(input)
                .filter(vocabulary.itemsLike(printed.answer()))
                .limit(most)
                .toList();
        values = items.stream().map(Item::value).toList();
        whole = items.size() < most;
        int lineEnd = input.indexOf('\n');
        List<String> firstLine = items.stream()
                .takeWhile(item -> item.start() < lineEnd)
                .map(Item::value)
                .toList();
        if (!whole
                || firstLine.contains(Integer.toString(items.size() - firstLine.size()))
                || (firstLine.size() == 1
                        && firstLine.contains(Long.toString(input.lines().count() - 1)))) {
            sizes = Set.copyOf(firstLine);
        } else {
            boolean counts = values.size() == 1
                    || (values.size() > 2 && values.get(0).equals(Integer.toString(values.size() - 1)));
            sizes = counts ? Set.of(values.get(0)) : Set.of();
        }
    }

    boolean areAt(Place place, List<Wrapping.Value> printed) {
        int first = place.first() < 0 ? values.size() + place.first() : place.first();
        return (whole || place.first() >= 0)
                && IntStream.range(0, printed.size()).allMatch(i -> {
                    int index = first + i * place.step();
                    return index >= 0 && index < values.size() && repeats(printed.get(i), values.get(index));
                });
    }

    /** Whether all of an answer was picked from the input, as a maximum is. */
    boolean have(AnswerItems answer) {
        return !whole
                || Set.copyOf(values)
                        .containsAll(answer.items().stream().map(Item::value).toList());
    }

    /** Whether these pick nothing out: sizes such as n aside, they are none of the input or all of it. */
    boolean areAllOrNothing(List<Wrapping.Value> echoed) {
        List<String> data = dataIn(echoed.stream().map(value -> value.item().value()));
        return data.isEmpty() || data.equals(dataIn(values.stream()));
    }

    private List<String> dataIn(Stream<String> all) {
        return all.filter(value -> !sizes.contains(value))
                .map(value -> value.replaceFirst("^-", ""))
                .sorted()
                .toList();
    }

    /** In "3--4" the sign is not read as part of the number. */
    private static boolean repeats(Wrapping.Value printed, String input) {
        String value = printed.item().value();
        return value.equals(input) || (printed.before().endsWith("--") && input.equals("-" + value));
    }
}
