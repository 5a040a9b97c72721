package queens.workbench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.TestCase;

/** What stands in for the secret tests in an output that hides them. */
final class HiddenTests {
    static final ProblemInput INPUT = new ProblemInput() {
        @Override
        public Content content() {
            return Content.of("");
        }

        @Override
        public String text() {
            return "";
        }

        @Override
        public int size() {
            return 0;
        }
    };

    private HiddenTests() {}

    /**
     * The name that each secret test is shown under. The words after a number describe the input, so
     * {@code secret/11-blocked-row} becomes {@code secret/11}. If two would then be alike, their positions are added.
     */
    static Map<String, String> names(List<TestCase> tests) {
        Map<String, Long> uses = tests.stream()
                .collect(Collectors.groupingBy(
                        test -> test.sample() ? test.name() : numberOf(test), Collectors.counting()));
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < tests.size(); i++) {
            TestCase test = tests.get(i);
            if (!test.sample()) {
                String number = numberOf(test);
                names.put(test.name(), uses.getOrDefault(number, 0L) == 1 ? number : number + "#" + (i + 1));
            }
        }
        return names;
    }

    private static String numberOf(TestCase test) {
        return test.name().replaceFirst("(?<![^/])(\\d++)[-_. ]\\p{L}[^/]*+\\z", "$1");
    }
}
