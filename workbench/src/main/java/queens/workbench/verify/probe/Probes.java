package queens.workbench.verify.probe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import queens.checker.JudgeException;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.ProblemDefinition;
import queens.suite.TestCase;
import queens.suite.parts.CheckerSpec;
import queens.support.Message;
import queens.support.message.Messages;

/** Checks that a problem's validators reject damaged inputs, and that its checker rejects damaged outputs. */
public final class Probes {
    private static final int TESTS_TRIED = 5;
    private static final List<Damage> OF_OUTPUTS = List.of(
            Damage.EMPTY, Damage.GARBAGE, Damage.NOT_A_NUMBER, Damage.CUT_SHORT, Damage.EXTRA_TEXT, Damage.HUGE_NUMBER);
    /** No answer can be like these. The others may be right by luck, or be forgiven on purpose. */
    private static final Set<Damage> NEVER_RIGHT = Set.of(Damage.EMPTY, Damage.GARBAGE);

    private final ProblemDefinition problem;
    private final List<TestCase> tests;
    private final List<Message> faults = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();
    private final List<Message> tallies = new ArrayList<>();

    /**
     * What the probes found.
     *
     * @param tallies a sentence for each program that was probed
     */
    public record Findings(List<Message> faults, List<Message> warnings, List<Message> tallies) {}

    private Probes(ProblemDefinition problem, List<TestCase> tests) {
        this.problem = problem;
        this.tests = tests;
    }

    /** The tests are valid ones, the smallest first. */
    public static Findings run(ProblemDefinition problem, List<TestCase> tests) throws IOException {
        Probes probes = new Probes(problem, tests);
        // A built-in problem reads its inputs itself, whatever validator its package has.
        // A validator beside a spec only has to say what the spec cannot.
        if (problem.boards().isEmpty()
                && problem.spec().isEmpty()
                && !problem.parts().validators().isEmpty()
                && !tests.isEmpty()) {
            probes.damageInputs();
        }
        List<TestCase> checked = tests.stream()
                .filter(test -> probes.checkerOf(test) instanceof CheckerSpec.Custom)
                .toList();
        if (!checked.isEmpty() && problem.parts().interaction().isEmpty()) {
            probes.damageOutputs(probes.withAcceptedAnswers(checked));
        }
        return new Findings(List.copyOf(probes.faults), List.copyOf(probes.warnings), List.copyOf(probes.tallies));
    }

    /** A damaged input may be valid by luck, so a kind of damage is reported only if it is never rejected. */
    private void damageInputs() throws IOException {
        List<Message> overlooked = new ArrayList<>();
        int kinds = 0;
        int caught = 0;
        for (Damage damage : Damage.values()) {
            boolean tried = false;
            boolean rejected = false;
            for (TestCase test : tests.subList(0, Math.min(TESTS_TRIED, tests.size()))) {
                Optional<byte[]> damaged = rejected
                        ? Optional.empty()
                        : damage.applyTo(test.input().withoutEditorMarks());
                if (damaged.isPresent()) {
                    tried = true;
                    rejected = !isValid(damaged.get(), test.name());
                }
            }
            kinds += tried ? 1 : 0;
            caught += rejected ? 1 : 0;
            if (tried && !rejected && damage == Damage.GARBAGE) {
                faults.add(Message.of("damage.validator-accepts", damage.description()));
            } else if (tried && !rejected) {
                overlooked.add(damage.description());
            }
        }
        if (!overlooked.isEmpty()) {
            warnings.add(Message.of("damage.validator-accepts", Messages.list(overlooked)));
        }
        tallies.add(Message.of("damage.validator-tally", caught, kinds));
    }

    private boolean isValid(byte[] input, String test) throws IOException {
        try {
            return problem.validate(input, test, problem.scale().sizeLimit())
                    .input()
                    .isPresent();
        } catch (JudgeException e) {
            // It ran on the whole test, so it was the damage that made it crash. That keeps the input out too.
            return false;
        }
    }

    /** Gives the checker each answer as an output, and returns the tests on which it accepts that. */
    private List<TestCase> withAcceptedAnswers(List<TestCase> checked) throws IOException {
        List<TestCase> accepted = new ArrayList<>();
        List<Message> rejections = new ArrayList<>();
        boolean mustBeOutputs = false;
        for (TestCase test : checked) {
            Comparison.Outcome outcome = check(test, test.answer().withoutEditorMarks());
            if (outcome.verdict() == Verdict.AC) {
                accepted.add(test);
            } else {
                rejections.add(Message.of("verify.verdict-on", outcome.verdict(), test.name(), outcome.why()));
                // The ICPC's format lets a secret answer file hold whatever its checker needs.
                mustBeOutputs |= test.sample()
                        || !(checkerOf(test) instanceof CheckerSpec.Custom custom
                                && custom.convention() == CheckerSpec.Convention.ICPC);
            }
        }
        if (!rejections.isEmpty()) {
            (mustBeOutputs ? faults : warnings)
                    .add(Message.of("damage.checker-rejects-answers", rejections.size(), rejections.get(0)));
        }
        tallies.add(Message.of("damage.answers-tally", accepted.size(), checked.size()));
        return accepted;
    }

    private void damageOutputs(List<TestCase> accepted) throws IOException {
        List<TestCase> tried = new ArrayList<>();
        for (TestCase test : accepted) {
            if (tried.size() < TESTS_TRIED && !test.answer().testText().isBlank()) {
                tried.add(test);
            }
        }
        int kinds = 0;
        int caught = 0;
        for (Damage damage : OF_OUTPUTS) {
            boolean applies = false;
            boolean rejected = true;
            for (TestCase test : tried) {
                Optional<byte[]> damaged =
                        rejected ? damage.applyTo(test.answer().withoutEditorMarks()) : Optional.empty();
                if (damaged.isPresent()) {
                    applies = true;
                    rejected = rejects(test, damage, damaged.get());
                }
            }
            kinds += applies ? 1 : 0;
            caught += applies && rejected ? 1 : 0;
        }
        if (kinds > 0) {
            tallies.add(Message.of("damage.checker-tally", caught, kinds));
        }
    }

    private boolean rejects(TestCase test, Damage damage, byte[] output) throws IOException {
        Comparison.Outcome outcome = check(test, output);
        if (outcome.verdict() == Verdict.AC) {
            (NEVER_RIGHT.contains(damage) ? faults : warnings)
                    .add(Message.of("damage.checker-accepts", damage.description(), test.name()));
        } else if (outcome.verdict() == Verdict.JE) {
            warnings.add(Message.of("damage.checker-fails", damage.description(), test.name(), outcome.why()));
        }
        return outcome.verdict() != Verdict.AC && outcome.verdict() != Verdict.JE;
    }

    private Comparison.Outcome check(TestCase test, byte[] output) throws IOException {
        return problem.comparison()
                .forTest(test.name())
                .compare(test.input().withoutEditorMarks(), test.answer().withoutEditorMarks(), output);
    }

    private CheckerSpec checkerOf(TestCase test) {
        return problem.parts()
                .checkerByTest()
                .getOrDefault(test.name(), problem.parts().checker());
    }
}
