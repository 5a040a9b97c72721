package queens.workbench.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import queens.checker.Submission;
import queens.checker.compare.Drawings;
import queens.problem.Packaging;
import queens.problem.ProblemDefinition;
import queens.spec.Spec;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.LeftBehind;
import queens.suite.LimitChange;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Compare;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.RegenerateAdvice;
import queens.workbench.Session;
import queens.workbench.export.program.AnswerTraits;
import queens.workbench.export.program.ExampleSet;
import queens.workbench.export.program.HydroPrograms;
import queens.workbench.export.program.PortableChecker;
import queens.workbench.export.program.PortableGraders;
import queens.workbench.export.program.PortableInteractor;
import queens.workbench.export.score.Scoring;
import queens.workbench.export.score.Shares;
import queens.workbench.export.statement.BuiltInStatement;
import queens.workbench.export.statement.PackageStatement;
import queens.workbench.export.statement.Sample;
import queens.workbench.export.statement.SetterStatement;
import queens.workbench.verify.Examples;
import queens.workbench.verify.Inspection;

/** A suite made ready for export: checked, samples first, with its statement, programs and subtasks. */
public final class Parcel {
    static final int FULL_SCORE = 100;

    private static final String UNTITLED = "Untitled";
    /** Each format names what it loses of these, so they are not also named as left behind. */
    private static final Set<Part> SETTERS_PARTS =
            Set.of(Part.TITLE, Part.STATEMENT, Part.CHECKER, Part.VALIDATOR, Part.SUBTASKS, Part.OTHER_LIMITS);
    /** A built-in problem always gets our own statement and validator. */
    private static final Set<Part> BUILT_IN_PARTS = Set.of(Part.CHECKER, Part.SUBTASKS, Part.OTHER_LIMITS);

    /** Empty for a setter's own problem, as are {@link #mark} and {@link #packaging}. */
    final String id;

    final String mark;
    final Optional<Packaging> packaging;
    final Limits limits;
    final List<PackedTest> tests;
    final List<Sample> samples = new ArrayList<>();
    final PackageStatement statement;
    /** The setter's. A built-in problem's validator is in {@link #packaging}. */
    final List<SetterProgram> validators;

    final Optional<Spec> spec;
    final ValidatorFlags validatorFlags;
    final ExampleSet examples;
    final ProblemParts parts;
    final PortableGraders graders;
    final boolean aboveUsualBound;
    private final AnswerTraits answers;

    private Optional<Message> untimed = Optional.empty();

    private final Map<String, PackedTest> byName = new LinkedHashMap<>();
    private final List<Message> warnings = new ArrayList<>();
    private final String markdown;

    private Parcel(TestSet set, Inspection suite, Limits limits) throws IOException {
        ProblemDefinition problem = suite.problem();
        this.limits = limits;
        parts = withSettledComparison(set, suite);
        id = problem.id().orElse("");
        mark = id.isEmpty() ? "" : SuiteInfo.mark(id, suite.bound());
        packaging = id.isEmpty()
                ? Optional.empty()
                : Optional.of(problem.bundle()
                        .orElseThrow()
                        .packaging(
                                suite.bound(),
                                suite.tests().stream()
                                        .map(Inspection.Test::input)
                                        .toList()));
        aboveUsualBound =
                packaging.isPresent() && suite.bound() > problem.scale().usualBound();
        validators = id.isEmpty() ? parts.validators() : List.of();
        spec = problem.spec();
        validatorFlags = new ValidatorFlags(parts, validators, spec);
        tests = PackedTest.of(set, suite, packaging.map(Packaging::samples).orElse(List.of()));
        graders = new PortableGraders(parts.graders());
        AnswerTraits traits = AnswerTraits.NONE;
        for (PackedTest test : tests) {
            byName.put(test.name(), test);
            traits = traits.with(test.answer().read());
            // An interactor's input is not what a program reads, so a statement must not show it as that.
            if (test.sample() && parts.interaction().isEmpty()) {
                samples.add(new Sample(test.input().testText(), test.answer().testText()));
            }
        }
        answers = traits;
        List<FileTree.Entry> carried = new ArrayList<>();
        // A format that cannot carry these is refused.
        parts.interaction()
                .ifPresent(interaction -> carried.addAll(interaction.program().files()));
        parts.graders().forEach(grader -> carried.addAll(grader.files()));
        // A format that has no place for the spec's validator says so itself.
        parts.spec().filter(any -> spec.isPresent()).ifPresent(carried::add);
        Map<String, Content> attachments = new TreeMap<>();
        for (FileTree.Entry file : id.isEmpty() ? set.statementAttachments() : List.<FileTree.Entry>of()) {
            attachments.put(file.name(), file.content());
            carried.add(file);
        }
        statement = packaging.isPresent()
                ? new BuiltInStatement(packaging.get())
                : new SetterStatement(
                        parts.title().isEmpty() ? UNTITLED : problem.title().toString(),
                        parts.statements(),
                        attachments,
                        spec);
        markdown = "# " + statement.title() + "\n\n"
                + String.join(
                        "\n", statement.markdown(samples, false, loss -> {}).values());

        List<Submission> submissions = Examples.of(set);
        submissions.forEach(submission -> carried.addAll(submission.files()));
        examples = new ExampleSet(submissions);
        if (examples.lacksAccepted() && parts.solution().isPresent()) {
            examples.addSolution(parts.solution().get());
            carried.addAll(parts.solution().get().files());
        }
        warnings.addAll(set.notes());
        warnings.addAll(LeftBehind.in(set, carried, id.isEmpty() ? SETTERS_PARTS : BUILT_IN_PARTS));
        warnings.addAll(examples.warnings());
        if (examples.lacksAccepted() && packaging.isPresent()) {
            examples.addBuiltIn(packaging.get().solution());
            if (aboveUsualBound) {
                untimed = Optional.of(
                        Message.of("export.built-in-example", problem.scale().usualBound()));
                untimed.ifPresent(warnings::add);
            }
        }
        if (id.isEmpty()) {
            warnOfSettersFiles();
        }
    }

    /** The tests as they are, with no program run. The set must stay open until the parcel is packed. */
    public static Parcel of(TestSet set, Inspection inspection, Limits limits) throws IOException {
        if (!inspection.faults().isEmpty()) {
            Message faults = Messages.lines(inspection.faults());
            Message advice = RegenerateAdvice.of(set, inspection.problem());
            throw new UnfitSuiteException(
                    inspection.tests().size() < set.tests().size()
                            ? Message.of("export.bad-inputs", faults, advice)
                            : Message.of("export.stale", faults, advice));
        }
        return new Parcel(set, inspection, limits);
    }

    /** Inspects the tests, and judges the examples where their place in this format depends on it. The session must stay open until the parcel is packed. */
    public static Parcel of(Session session, Path tests, LimitChange limits, ExportFormat format) throws IOException {
        TestSet set = session.openTests(Optional.of(tests), Session.Answers.EXAMINED, limits.time(), fraction -> {});
        Inspection inspection = Inspection.of(set, session.problem(), Optional.empty());
        Parcel parcel = of(set, inspection, limits.over(set.limits()));
        if (format == ExportFormat.ICPC) {
            parcel.validatorFlags.confirm(inspection);
        }
        new ExampleTrials(parcel, set, session, format).run();
        return parcel;
    }

    /** The statement in each of its languages, with the samples, as Markdown. */
    public String statement() {
        return markdown;
    }

    /** What the setter should know of the example programs, and what in the source no package carries. */
    public List<Message> warnings() {
        return List.copyOf(warnings);
    }

    public int size() {
        return tests.size();
    }

    void warn(Message warning) {
        warnings.add(warning);
    }

    void builtInIsTimed() {
        untimed.ifPresent(warnings::remove);
    }

    PackedTest test(String name) {
        return requireNonNull(byName.get(name), name);
    }

    /** What a package's folder and test files are named after. */
    String stem() {
        return id.isEmpty() ? "problem" : "queens";
    }

    List<String> tags() {
        return id.isEmpty() ? List.of() : List.of("搜索", "回溯");
    }

    PortableChecker checker() throws IOException {
        return PortableChecker.of(parts, List.copyOf(byName.keySet()), answers);
    }

    Optional<PortableInteractor> interactor() throws IOException {
        return parts.interaction().isEmpty()
                ? Optional.empty()
                : Optional.of(new PortableInteractor(parts.interaction().get(), checker()));
    }

    /** Refuses what a submission would be judged wrongly without, unless the format carries it. */
    void requireOnly(Set<Feature> carried) throws IOException {
        Optional<PortableInteractor> interactor = interactor();
        if (interactor.isPresent()) {
            require(
                    carried.contains(Feature.INTERACTOR),
                    Message.of("export.lacks-feature", interactor.get().name()));
        }
        require(
                parts.files().isNone() || (carried.contains(Feature.FILES) && interactor.isEmpty()),
                Message.of("export.lacks-feature", HydroPrograms.nameOf(parts.files())));
        require(
                graders.isEmpty() || carried.contains(Feature.GRADER),
                Message.of("export.lacks-feature", graders.name()));
    }

    /** How much a program may print, if the problem says so or the judge's usual limit is too close to an answer's length. */
    OptionalInt outputLimit(int usualBytes) {
        return limits.outputBytes().isPresent() || answers.mostBytes() <= usualBytes / 2
                ? limits.outputBytes()
                : OptionalInt.of(2 * answers.mostBytes());
    }

    long sampleTests() {
        return tests.stream().filter(PackedTest::sample).count();
    }

    /** Empty if every test weighs the same. */
    Optional<Scoring> scoring(Consumer<Message> warn) {
        return parts.subtasks().stream().anyMatch(subtask -> subtask.points().signum() > 0)
                ? Optional.of(Scoring.of(parts.subtasks(), List.copyOf(byName.keySet()), warn))
                : Optional.empty();
    }

    /** Whole scores of at least 1 that add up to 100, one for each test. */
    List<Integer> scores(Consumer<Message> warn) throws RequestException {
        require(tests.size() <= FULL_SCORE, Message.of("export.too-many-to-score", tests.size(), FULL_SCORE));
        if (id.isEmpty() && FULL_SCORE % tests.size() != 0) {
            warn.accept(Message.of("export.uneven", tests.size()));
        }
        return Shares.equal(FULL_SCORE, tests.size());
    }

    /** For a format that holds no validator. */
    void leaveOutValidators(Consumer<Message> warn) {
        validators.forEach(validator -> warn.accept(Message.of("export.no-validator", Excerpt.name(validator.name()))));
        spec.ifPresent(any -> warn.accept(Message.of("export.no-spec-validator")));
    }

    void requireLimits(int maxSeconds, int maxMib) throws RequestException {
        require(limits.time().toMillis() <= maxSeconds * 1000L, Message.of("export.time-cap", maxSeconds));
        require(limits.memoryMib() <= maxMib, Message.of("export.memory-cap", maxMib));
    }

    static void require(boolean holds, Message otherwise) throws RequestException {
        if (!holds) {
            throw new RequestException(otherwise);
        }
    }

    private void warnOfSettersFiles() throws IOException {
        if (parts.title().isEmpty()) {
            warnings.add(Message.of("export.untitled", UNTITLED));
        }
        for (PackedTest test : tests) {
            if (test.hasEditorMarks()) {
                warnings.add(Message.of("export.editor-marks", Excerpt.name(test.name())));
                return;
            }
        }
    }

    /** A judge has one comparison for all tests, so one answer that draws something makes it that of lines. */
    private static ProblemParts withSettledComparison(TestSet set, Inspection suite) throws IOException {
        ProblemParts.Builder parts = suite.problem().parts().toBuilder();
        // A built-in problem that was exported before has that judge's usual comparison, which no one chose.
        if (suite.problem().id().isPresent()
                && set.allowance().isPresent()
                && parts.checker.equals(set.parts().checker())
                && (parts.checker instanceof CheckerSpec.Tokens || CheckerSpec.comparesLines(parts.checker))) {
            Compare.TOKENS.applyTo(parts);
            parts.drawingsByLines = true;
        }
        for (Inspection.Test test : suite.tests()) {
            if (suite.problem().bundle().isEmpty()
                    && parts.drawingsByLines
                    && parts.checker instanceof CheckerSpec.Tokens
                    && Drawings.draws(test.answer().withoutEditorMarks())) {
                Compare.LINES.applyTo(parts);
            }
        }
        return parts.build();
    }
}
