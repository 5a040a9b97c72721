package queens.generator;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import queens.suite.Content;
import queens.suite.SuiteInfo;
import queens.support.Lists;
import queens.support.Message;

/**
 * What a {@link Planner} wants written.
 *
 * @param tests they are numbered in this order
 * @param numberedUpTo their numbers get as many digits as this one has, and at least two
 * @param files programs and statements, by their paths in the suite
 */
public record SuitePlan(
        SuiteInfo settings, List<NewTest> tests, int numberedUpTo, Map<String, Content> files, Summary summary) {
    /**
     * What there is to tell the setter.
     *
     * @param strength what the tests were seen to catch; {@link Messages#NONE} if nothing was tried
     */
    public record Summary(Message problem, long seed, Message strength, List<Message> warnings) {}

    public SuitePlan {
        tests = List.copyOf(tests);
        files = Collections.unmodifiableMap(new TreeMap<>(files));
    }

    public SuitePlan with(NewTest test) {
        return new SuitePlan(settings, Lists.concat(tests, List.of(test)), numberedUpTo, files, summary);
    }
}
