package queens.checker;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestCase;
import queens.support.text.Excerpt;

/**
 * Picks the program to judge when a submission has several. Names alone would often pick an IDE's hello program or
 * last week's exercise, so the samples decide first. They are public, so more programs give no more tries at the rest.
 */
final class Selection {
    private static final int MAX_TRIED = 24;
    private static final int MAX_SAMPLES = 3;

    private final Judge judge;
    private final List<TestCase> samples;
    private final Limits limits;

    /** Where no test is marked as a sample, the first one serves. */
    Selection(Judge judge, List<TestCase> tests, Limits limits) {
        this.judge = judge;
        this.limits = limits;
        List<TestCase> marked =
                tests.stream().filter(TestCase::sample).limit(MAX_SAMPLES).toList();
        this.samples = marked.isEmpty() ? tests.stream().limit(1).toList() : marked;
    }

    /** The first of the project's programs that passes the most samples. */
    Program among(Project project, List<String> preferredWords) throws IOException {
        List<Source> starts = project.starts(preferredWords);
        Source chosen = starts.get(0);
        Program best = judge.buildAny(project.waysToBuild(chosen));
        int mostPassed = starts.size() == 1 ? samples.size() : passed(best);
        for (int i = 1; i < Math.min(starts.size(), MAX_TRIED) && mostPassed < samples.size(); i++) {
            Program other = judge.buildAny(project.waysToBuild(starts.get(i)));
            int passed = passed(other);
            if (passed > mostPassed) {
                chosen = starts.get(i);
                best = other;
                mostPassed = passed;
            }
        }
        String choice = describe(
                project,
                starts,
                chosen,
                !chosen.equals(starts.get(0)) && best.build().verdict() == Verdict.AC);
        if (mostPassed < samples.size() && starts.size() > MAX_TRIED) {
            choice += (choice.isEmpty() ? "several programs" : "") + "; only " + MAX_TRIED + " were tried";
        }
        return choice.isEmpty() ? best : best.withChoice(choice);
    }

    /** One that the judge fails on may be the right one, so it counts as passing, and the student gets no score yet. */
    private int passed(Program program) throws IOException {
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

    private Verdict verdict(Program program, TestCase sample) throws IOException {
        try {
            return program.build().verdict() == Verdict.AC
                    ? judge.run(program, sample, limits, true).verdict()
                    : program.build().verdict();
        } catch (RequestException unreadableTest) {
            throw new JudgeException(RequestException.describe(unreadableTest), unreadableTest);
        }
    }

    private static String describe(Project project, List<Source> starts, Source chosen, boolean bySamples) {
        List<Source> others = starts.stream()
                .filter(start -> !start.equals(chosen) && !project.isHelper(start))
                .toList();
        return others.isEmpty()
                ? ""
                : (others.size() + 1) + " programs: judged " + Excerpt.name(chosen.name())
                        + (bySamples ? ", which does best on the samples" : "") + ", not "
                        + Excerpt.line(others.stream().map(Source::name).collect(Collectors.joining(", ")), 200);
    }
}
