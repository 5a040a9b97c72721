package queens.workbench.grade.handin;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.workbench.grade.roster.Roster;

/** Narrows a roster down to the students who may have a key. It keeps only hash codes, so the caller tests each. */
final class StudentIndex {
    /** Sorted. Each has a key's hash code in its upper half, and a position in the roster in its lower half. */
    private final long[] entries;

    StudentIndex(List<Roster.Student> students, Function<Roster.Student, Stream<String>> keys) {
        entries = IntStream.range(0, students.size())
                .boxed()
                .flatMapToLong(student -> keys.apply(students.get(student)).mapToLong(key -> first(key) + student))
                .sorted()
                .toArray();
    }

    /** Positions in the roster, in its order. */
    int[] candidates(Stream<String> keys) {
        return keys.mapToLong(StudentIndex::first)
                .distinct()
                .flatMap(first -> Arrays.stream(entries, after(first - 1), after(first + Integer.MAX_VALUE)))
                .mapToInt(entry -> (int) entry)
                .sorted()
                .distinct()
                .toArray();
    }

    /** The lowest entry that a key can have. The hash code is cut to 31 bits, so no entry is negative. */
    private static long first(String key) {
        return (long) (key.hashCode() & Integer.MAX_VALUE) << Integer.SIZE;
    }

    /** Where a number that is no entry would stand. */
    private int after(long absent) {
        return -Arrays.binarySearch(entries, absent) - 1;
    }
}
