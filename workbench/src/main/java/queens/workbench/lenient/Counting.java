package queens.workbench.lenient;

import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import queens.workbench.lenient.Wrapping.Value;

/** Recognises the numbers of cases, rows and cells, as in "Case 2:" and "a[0][1] =". */
final class Counting {
    private Counting() {}

    /** Each list has one test's numbers. All start alike, and each goes up by one, or as the index of a nested loop does. */
    static boolean isIn(Collection<List<Value>> tests) {
        if (!tests.stream()
                .flatMap(List::stream)
                .allMatch(value -> value.item().text().matches("\\d{1,9}"))) {
            return false;
        }
        List<int[]> runs = tests.stream()
                .map(values -> values.stream()
                        .mapToInt(value -> Integer.parseInt(value.item().text()))
                        .toArray())
                .toList();
        int start = runs.get(0)[0];
        if (start > 1 || runs.stream().anyMatch(run -> run[0] != start)) {
            return false;
        }
        int top = runs.stream().flatMapToInt(IntStream::of).max().orElseThrow();
        // A count that goes nowhere could be any result, and one that goes to and fro could be a yes or no.
        boolean named = tests.stream().flatMap(List::stream).allMatch(Counting::namesSomething);
        return runs.stream().allMatch(run -> goesUp(run, (before, next) -> false))
                ? top > start || named
                : (top > start + 1 || named)
                        && runs.stream()
                                .allMatch(run -> goesUp(run, (before, next) -> next == start || next.equals(before)));
    }

    private static boolean goesUp(int[] run, BiPredicate<Integer, Integer> orElse) {
        return IntStream.range(1, run.length)
                .allMatch(i -> run[i] == run[i - 1] + 1 || orElse.test(run[i - 1], run[i]));
    }

    private static boolean namesSomething(Value value) {
        return value.after().matches("(?s)[:：\\]].*") || value.before().matches("(?s).*[#第]");
    }
}
