package queens.workbench.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.Answers;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.custom.InputOrigin;
import queens.suite.Content;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.text.Excerpt;

/** Goes through a set's files once, and notes what is wrong with them. */
final class SuiteInspector {
    private final TestSet set;
    private final ProblemDefinition problem;
    private final Optional<Integer> bound;
    private final List<Inspection.Test> tests = new ArrayList<>();
    private final List<Message> faults = new ArrayList<>();
    private final List<Message> warnings;
    private final List<Message> untidy = new ArrayList<>();
    private final Map<Object, List<Inspection.Test>> byShape = new HashMap<>();

    SuiteInspector(TestSet set, ProblemDefinition problem, Optional<Integer> askedBound) {
        this.set = set;
        this.problem = problem;
        this.bound = askedBound.or(() ->
                set.info().filter(settings -> settings.problem().isPresent()).map(SuiteInfo::bound));
        this.warnings = new ArrayList<>(set.notes());
    }

    Inspection inspect(DoubleConsumer progress) throws IOException {
        problem.scale().requireBound(bound.orElse(problem.scale().usualBound()), problem.title());
        if (InputOrigin.isStale(set.info(), set.parts())) {
            faults.add(Message.of("verify.stale-inputs", set.title()));
        }
        Manifest manifest = set.manifest().orElseGet(Manifest::new);
        Set<String> absent = new LinkedHashSet<>(manifest.tests());
        int done = 0;
        for (TestCase test : set.tests()) {
            progress.accept((double) done++ / set.tests().size());
            absent.remove(test.name());
            InputCheck check = problem.validate(
                    test.input().read(),
                    test.name(),
                    bound.orElse(problem.scale().sizeLimit()));
            if (check.input().isEmpty()) {
                faults.add(check.fault());
            } else {
                add(test, check.input().get(), manifest.purpose(test.name()));
            }
            if (check.isUntidy()) {
                untidy.add(check.fault());
            }
        }
        absent.forEach(test -> warnings.add(Message.of("verify.listed-but-absent", test)));
        if (!untidy.isEmpty()) {
            warnings.add(Message.of("verify.untidy", untidy.size(), untidy.get(0)));
        }
        int largest = tests.stream().mapToInt(test -> test.input().size()).max().orElse(0);
        if (largest > 0 && largest < bound.orElse(0)) {
            warnings.add(Message.of("verify.below-bound", bound.orElse(0), largest));
        }
        if (bound.isEmpty() && largest > problem.scale().usualBound()) {
            warnings.add(Message.of(
                    "verify.above-usual-bound", largest, problem.scale().usualBound()));
        }
        return new Inspection(
                problem,
                bound.orElse(Math.max(largest, problem.scale().usualBound())),
                List.copyOf(tests),
                List.copyOf(faults),
                List.copyOf(warnings));
    }

    private void add(TestCase test, ProblemInput input, String purpose) throws IOException {
        List<Inspection.Test> twins = byShape.computeIfAbsent(input.shape(), any -> new ArrayList<>());
        twins.stream()
                .filter(twin -> inOneGroup(twin.name(), test.name()))
                .findFirst()
                .ifPresent(twin -> warnings.add(
                        twin.input().text().equals(input.text())
                                ? Message.of("verify.duplicate", test.name(), twin.name())
                                : Message.of("verify.mirrored-duplicate", test.name(), twin.name())));
        // An interactive solution has no output to compare. It is judged with the examples.
        Content answer = problem.answers().isPresent()
                        && problem.parts().interaction().isEmpty()
                ? checkedAnswer(
                        test,
                        input,
                        twins.isEmpty() ? problem.answer(input) : twins.get(0).answer())
                : test.answer();
        Inspection.Test inspected = Inspection.Test.of(test.name(), input, answer, purpose);
        tests.add(inspected);
        twins.add(inspected);
    }

    /** A group is a subtask, or else a folder below {@code secret/}. Groups share tests on purpose. */
    private boolean inOneGroup(String one, String other) {
        List<Subtask> groups = problem.parts().subtasks().stream()
                .filter(subtask ->
                        subtask.tests().containsKey(one) || subtask.tests().containsKey(other))
                .toList();
        return folderOf(one).equals(folderOf(other))
                && (groups.isEmpty()
                        || groups.stream()
                                .anyMatch(subtask -> subtask.tests().keySet().containsAll(List.of(one, other))));
    }

    private static String folderOf(String test) {
        return Names.folder(test).replaceFirst("^(data/)?(secret|sample)/", "");
    }

    /** The stated answer stands if the solution's output is accepted against it, since several may be right. */
    private Content checkedAnswer(TestCase test, ProblemInput input, Content solved) throws IOException {
        Optional<Content> stated = problem.readAnswer(test.answer());
        if (problem.answers().filter(Answers::areCertain).isPresent()) {
            // A built-in problem's answers are known for certain, whatever a lax checker would let pass.
            if (stated.isEmpty() || !problem.answers().orElseThrow().agrees(input, stated.get(), solved)) {
                faults.add(
                        problem.answers().filter(Answers::areCounts).isEmpty()
                                ? Message.of("verify.stale-text", test.name())
                                : Message.of(
                                        "verify.stale",
                                        test.name(),
                                        Excerpt.line(test.answer().testText(), 40),
                                        Excerpt.line(solved.testText(), 100)));
            }
            return solved;
        }
        Content answer = stated.orElse(test.answer());
        Comparison.Outcome outcome = compare(test, answer, solved);
        if (outcome.verdict() == Verdict.AC) {
            return answer;
        }
        // A checker may go by the input alone. Then it is the solution that is wrong, and the answer file stands.
        if (outcome.verdict() == Verdict.WA && compare(test, solved, solved).verdict() == Verdict.WA) {
            faults.add(Message.of("verify.solution-rejected", test.name(), outcome.why()));
            return answer;
        }
        faults.add(
                outcome.verdict() == Verdict.JE
                        ? Message.of("verify.answer-uncheckable", test.name(), outcome.why())
                        : Message.of("verify.stale-by-solution", test.name(), outcome.why()));
        return solved;
    }

    private Comparison.Outcome compare(TestCase test, Content answer, Content output) throws IOException {
        return problem.comparison()
                .forTest(test.name())
                .compare(test.input().withoutEditorMarks(), answer.withoutEditorMarks(), output.withoutEditorMarks());
    }
}
