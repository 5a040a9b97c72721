package queens.checker.run;

import java.io.IOException;
import java.util.List;
import queens.checker.JudgeException;
import queens.checker.Verdict;
import queens.checker.compile.BuiltProgram;
import queens.checker.project.Project;
import queens.checker.project.Source;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * Picks the program to judge when a submission has several. Names alone would often pick an IDE's hello program or
 * last week's exercise, so the samples decide first. They are public, so more programs give no more tries at the rest.
 */
final class ProgramSelector {
    private static final int MAX_TRIED = 24;
    private static final int MAX_SAMPLES = 3;

    private final TestRunner runner;
    private final List<TestCase> samples;
    private final Criteria criteria;

    /** Builds the program that starts at a source. */
    interface Builder {
        BuiltProgram build(Source start) throws IOException;
    }

    /** Where no test is marked as a sample, the first one serves. */
    ProgramSelector(TestRunner runner, Criteria criteria) {
        this.runner = runner;
        this.criteria = criteria;
        List<TestCase> tests = criteria.tests();
        List<TestCase> marked =
                tests.stream().filter(TestCase::sample).limit(MAX_SAMPLES).toList();
        this.samples = marked.isEmpty() ? tests.stream().limit(1).toList() : marked;
    }

    /** The first of the project's programs that passes the most samples. */
    BuiltProgram among(Project project, List<String> preferredWords, Builder builder) throws IOException {
        List<Source> starts = project.starts(preferredWords);
        Source chosen = starts.get(0);
        BuiltProgram best = builder.build(chosen);
        int mostPassed = starts.size() == 1 ? samples.size() : passed(best);
        for (int i = 1; i < Math.min(starts.size(), MAX_TRIED) && mostPassed < samples.size(); i++) {
            BuiltProgram other = builder.build(starts.get(i));
            int passed = passed(other);
            if (passed > mostPassed && (!project.isImported(starts.get(i)) || passesFirstTests(other))) {
                chosen = starts.get(i);
                best = other;
                mostPassed = passed;
            }
        }
        Message choice = describe(
                project,
                starts,
                chosen,
                !chosen.equals(starts.get(0)) && best.build().verdict() == Verdict.AC);
        if (mostPassed < samples.size() && starts.size() > MAX_TRIED) {
            choice = Messages.clauses(List.of(
                    Messages.isNone(choice) ? Message.of("compile.several-programs") : choice,
                    Message.of("compile.only-some-tried", MAX_TRIED)));
        }
        return Messages.isNone(choice) ? best : best.withChoice(choice);
    }

    /** One that the judge fails on may be the right one, so it counts as passing, and the student gets no score yet. */
    private int passed(BuiltProgram program) throws IOException {
        int passed = 0;
        for (TestCase sample : samples) {
            Verdict verdict = verdict(program, sample);
            if (verdict == Verdict.JE) {
                return samples.size();
            }
            passed += verdict == Verdict.AC ? 1 : 0;
        }
        return passed;
    }

    /** A module's self-test prints the same for any input, and may well hit one sample. */
    private boolean passesFirstTests(BuiltProgram module) throws IOException {
        for (TestCase test : criteria.tests().stream().limit(MAX_SAMPLES).toList()) {
            if (verdict(module, test) == Verdict.WA) {
                return false;
            }
        }
        return true;
    }

    private Verdict verdict(BuiltProgram program, TestCase sample) throws IOException {
        try {
            return program.build().verdict() == Verdict.AC
                    ? runner.run(program.launch(), sample, criteria.limits(), criteria.comparison(), true)
                            .verdict()
                    : program.build().verdict();
        } catch (RequestException unreadableTest) {
            throw new JudgeException(unreadableTest.message(), unreadableTest);
        }
    }

    private static Message describe(Project project, List<Source> starts, Source chosen, boolean bySamples) {
        List<Source> others = starts.stream()
                .filter(start -> !start.equals(chosen) && !project.isImported(start))
                .toList();
        if (others.isEmpty()) {
            return Messages.NONE;
        }
        String name = Excerpt.name(chosen.name());
        Message rest =
                Messages.line(Messages.list(others.stream().map(Source::name).toList()), 200);
        if (!bySamples && others.stream().allMatch(other -> project.isNewer(chosen, other))) {
            return Message.of("compile.chosen-as-newest", others.size() + 1, name, rest);
        }
        return bySamples
                ? Message.of("compile.chosen-by-samples", others.size() + 1, name, rest)
                : Message.of("compile.chosen", others.size() + 1, name, rest);
    }
}
