package queens.workbench.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Submission;
import queens.problem.Packaging;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.LeftBehind;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.verify.Examples;
import queens.workbench.verify.InspectedSuite;
import queens.workbench.verify.Inspection;

/** A suite made ready for export: canonical, checked, samples first, with its statements and example programs. */
public final class Parcel {
    private static final int FULL_SCORE = 100;

    final SuiteInfo info;
    final List<Test> tests = new ArrayList<>();
    final List<Example> examples = new ArrayList<>();
    final Packaging packaging;
    final StatementMarkup english;
    final StatementMarkup chinese;
    private final List<Message> warnings = new ArrayList<>();
    private final Map<Example, String> namesInSource = new LinkedHashMap<>();

    /** A test. Its number is zero-padded, so that every judge orders it rightly, and holds the name's only digits. */
    record Test(String number, boolean sample, String input, String answer, String purpose) {}

    Parcel(TestSet set, InspectedSuite suite, Limits limits) throws IOException {
        ProblemDefinition problem = suite.problem();
        packaging = problem.packaging(
                suite.bound(),
                suite.tests().stream().map(InspectedSuite.Test::input).toList());
        info = new SuiteInfo(problem.inApi().orElseThrow(), suite.bound(), limits, "");
        Set<String> sampleNames = set.tests().stream()
                .filter(TestCase::sample)
                .map(TestCase::name)
                .collect(Collectors.toSet());
        List<InspectedSuite.Test> secret = new ArrayList<>(suite.tests());
        List<InspectedSuite.Test> samples = new ArrayList<>(secret.stream()
                .filter(test -> sampleNames.contains(test.name()))
                .toList());
        for (ProblemInput usual : samples.isEmpty() ? packaging.samples() : List.<ProblemInput>of()) {
            Optional<InspectedSuite.Test> own = secret.stream()
                    .filter(test -> test.input().text().equals(usual.text()))
                    .findFirst();
            samples.add(own.isPresent() ? own.get() : InspectedSuite.Test.of("", usual, problem.answer(usual), ""));
        }
        secret.removeAll(samples);
        require(!secret.isEmpty(), Message.of("export.only-samples", set.title()));
        int digits = Math.max(2, ("" + (samples.size() + secret.size())).length());
        for (InspectedSuite.Test test :
                Stream.concat(samples.stream(), secret.stream()).toList()) {
            tests.add(new Test(
                    String.format(Locale.ROOT, "%0" + digits + "d", tests.size() + 1),
                    tests.size() < samples.size(),
                    test.input().content().text(),
                    test.answer().text(),
                    Excerpt.name(test.purpose())));
        }
        english = new StatementMarkup(packaging.english());
        chinese = new StatementMarkup(packaging.chinese());
        addExamples(set, problem);
    }

    /** The inspection must have found no fault: a stale answer would become a wrong verdict on the judge. */
    public static Parcel of(TestSet set, Inspection inspection, Limits limits) throws IOException {
        return Export.parcel(set, InspectedSuite.of(inspection), limits);
    }

    /** The statement in Chinese and English, with the samples, as Markdown. */
    public String statement() {
        return "# " + title() + "\n\n" + chinese.markdown(samples(), false) + "\n" + english.markdown(samples(), false);
    }

    /** What the setter should know of the example programs, and what in the source no package carries. */
    public List<String> warnings() {
        return Messages.inEnglish(warnings);
    }

    /** The same, and the example programs that this format has no place for. */
    List<Message> warnings(ExportFormat format) {
        Stream<Example> held = switch (format) {
            case ICPC, DOMJUDGE -> examples.stream();
            case HYDRO -> accepted(HydroPackage.LANGUAGES).limit(HydroPackage.MAX_SOLUTIONS);
            case FPS -> accepted(FpsPackage.LANGUAGES);
            case QDUOJ -> accepted(QduojPackage.LANGUAGES);
            case DMOJ -> accepted(DmojPackage.LANGUAGES);
            case LUOGU -> Stream.empty();
        };
        Map<Example, String> left = new LinkedHashMap<>(namesInSource);
        held.forEach(left::remove);
        List<Message> all = new ArrayList<>(warnings);
        if (!left.isEmpty()) {
            all.add(Message.of("export.no-place", format, Messages.list(List.copyOf(left.values()))));
        }
        return List.copyOf(all);
    }

    public int size() {
        return tests.size();
    }

    String title() {
        return chinese.title() + " / " + english.title();
    }

    List<Test> samples() {
        return tests.stream().filter(Test::sample).toList();
    }

    /** Whole scores of at least 1 that add up to 100, one for each test. The later, larger boards get the remainder. */
    List<Integer> scores() throws RequestException {
        require(tests.size() <= FULL_SCORE, Message.of("export.too-many-to-score", tests.size(), FULL_SCORE));
        return shares(FULL_SCORE, tests.size());
    }

    static List<Integer> shares(int total, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> total / count + (i >= count - total % count ? 1 : 0))
                .toList();
    }

    /** The accepted programs that are one file, by the judge's name for their language; others are left out. */
    List<Map.Entry<String, String>> solutions(Map<String, String> judgesLanguages) {
        return accepted(judgesLanguages)
                .map(example -> Map.entry(
                        requireNonNull(judgesLanguages.get(example.language())),
                        example.asOneFile().orElseThrow()))
                .toList();
    }

    private Stream<Example> accepted(Map<String, String> judgesLanguages) {
        return examples.stream()
                .filter(example -> example.folder().equals("accepted")
                        && judgesLanguages.containsKey(example.language())
                        && example.asOneFile().isPresent());
    }

    void requireLimits(int maxSeconds, int maxMib) throws RequestException {
        require(info.limits().time().toMillis() <= maxSeconds * 1000L, Message.of("export.time-cap", maxSeconds));
        require(info.limits().memoryMib() <= maxMib, Message.of("export.memory-cap", maxMib));
    }

    static void require(boolean holds, Message otherwise) throws RequestException {
        if (!holds) {
            throw new RequestException(otherwise);
        }
    }

    private void addExamples(TestSet set, ProblemDefinition problem) throws IOException {
        Set<String> taken = new HashSet<>();
        List<Submission> submissions = Examples.of(set);
        warnings.addAll(LeftBehind.in(
                set,
                submissions.stream()
                        .flatMap(submission -> submission.files().stream())
                        .toList()));
        for (Submission submission : submissions) {
            try {
                Example example = Example.of(submission);
                examples.add(
                        taken.add(example.folder() + "/" + example.name())
                                ? example
                                : new Example(
                                        example.folder(),
                                        example.name() + "-" + examples.size(),
                                        example.language(),
                                        example.files()));
                namesInSource.put(examples.get(examples.size() - 1), submission.name());
            } catch (RequestException e) {
                warnings.add(Message.of("export.example-left-out", submission.name(), e.message()));
            }
        }
        if (examples.stream().noneMatch(example -> example.folder().equals("accepted"))) {
            examples.add(0, new Example("accepted", "bitmask", "cpp", Map.of("bitmask.cpp", packaging.solution())));
            if (info.maxSize() > problem.usualBound()) {
                warnings.add(Message.of("export.built-in-example", problem.usualBound()));
            }
        }
    }
}
