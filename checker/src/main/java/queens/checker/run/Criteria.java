package queens.checker.run;

import java.util.List;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.suite.TestCase;

/** What a submission is judged against. */
public record Criteria(List<TestCase> tests, Limits limits, Comparison comparison) {}
