package queens.generator;

import java.util.List;
import java.util.stream.IntStream;
import queens.suite.Content;
import queens.suite.SuiteInfo;
import queens.suite.parts.SizeGroup;
import queens.support.RequestException;

/**
 * A test to write. All its words are English, as everything in a suite is.
 *
 * @param place its folder: {@link #SAMPLE}, {@link #SECRET} or a subtask's
 * @param family where it comes from: {@link #GENERATED}, a {@link Family}'s id, {@link #INCLUDED} or {@link #HACK}
 * @param seed with the family and the size it makes the input again; may be empty
 * @param size its n; 0 if the problem has none
 */
public record NewTest(
        String place, String family, String seed, int size, Content input, Content answer, String purpose) {
    public static final String SAMPLE = "sample/";
    public static final String SECRET = "secret/";
    public static final String GENERATED = "generated";
    public static final String INCLUDED = "included";
    public static final String HACK = "hack";
    public static final String WHY_INCLUDED = "kept from existing tests";

    /** Whether the next forced run may replace the tests of this family. */
    public static boolean isGenerated(String family) {
        return family.equals(GENERATED) || Family.byId(family).isPresent();
    }

    /** The same test in the first subtask that allows its size, if there is one. */
    public NewTest inSubtaskOf(SuiteInfo suite) throws RequestException {
        List<SizeGroup> groups = suite.groups();
        String folder = IntStream.range(0, groups.size())
                .filter(group -> size <= groups.get(group).bound())
                .mapToObj(SizeGroup::folder)
                .findFirst()
                .orElse(place);
        return new NewTest(folder, family, seed, size, input, answer, purpose);
    }
}
