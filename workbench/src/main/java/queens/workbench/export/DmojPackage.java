package queens.workbench.export;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.workbench.export.program.DmojChecker;
import queens.workbench.export.program.PackedProgram;
import queens.workbench.export.program.PortableChecker;
import queens.workbench.export.program.PortableInteractor;
import queens.workbench.export.score.Scoring;
import queens.workbench.export.score.Shares;

/** A DMOJ problem folder. What must be entered on the site by hand is in {@code site/}. */
final class DmojPackage {
    static final Map<String, String> LANGUAGES = Map.of(
            "c",
            ".c",
            "cpp",
            ".cpp",
            "java",
            ".java",
            "python",
            ".py",
            "javascript",
            ".js",
            "rust",
            ".rs",
            "go",
            ".go",
            "kotlin",
            ".kt",
            "pascal",
            ".pas",
            "csharp",
            ".cs");

    private static final int USUAL_OUTPUT_BYTES = 24 << 20;

    private DmojPackage() {}

    static Content write(Parcel parcel, Consumer<Message> warn) throws IOException {
        parcel.requireLimits(60, 1024);
        parcel.leaveOutValidators(warn);
        Optional<PortableInteractor> interactor = parcel.interactor();
        // With a signature grader, DMOJ ignores an interactor.
        Parcel.require(interactor.isEmpty() || parcel.graders.isEmpty(), Message.of("export.interactor-or-grader"));
        PackedProgram checker =
                interactor.isPresent() ? DmojChecker.of(interactor.get()) : DmojChecker.of(parcel.checker());
        PackedProgram grader = parcel.graders.dmoj(warn);
        Map<String, Object> init = new LinkedHashMap<>(checker.settings());
        init.putAll(grader.settings());
        parcel.outputLimit(USUAL_OUTPUT_BYTES).ifPresent(bytes -> init.put("output_limit_length", bytes));
        for (PackedTest test : parcel.tests) {
            // Without this key DMOJ changes line ends, and adds a last one.
            if (!test.hasUnixLines()) {
                init.put("binary_data", true);
            }
        }
        PortableChecker scored = parcel.checker();
        init.put(
                "test_cases",
                parcel.scoring(warn)
                        .map(scoring -> batches(parcel, scoring.withoutMaximum()))
                        .orElseGet(() -> equalWeights(parcel, scored)));
        ZipContent archive = new ZipContent()
                .addYaml("init.yml", parcel, init)
                .addAll("", checker.files())
                .addApart("", grader.files());
        parcel.tests.forEach(test -> archive.addTest(parcel.stem() + test.number(), ".out", test));
        Map<String, Object> site =
                parcel.id.isEmpty() ? ZipContent.map("title", parcel.statement.title()) : ZipContent.map();
        site.put("time_limit_seconds", parcel.limits.time().toMillis() / 1000.0);
        site.put("memory_limit_kb", parcel.limits.memoryMib() * 1024);
        archive.addYaml("site/limits.yml", parcel, site);
        new TreeMap<>(parcel.statement.markdown(parcel.samples, false, warn))
                .forEach((language, text) -> archive.add("site/problem." + language + ".md", text));
        List<Map.Entry<String, String>> solutions = parcel.examples.solutions(LANGUAGES);
        for (int i = 0; i < solutions.size(); i++) {
            archive.add(
                    "site/solution" + (i + 1) + solutions.get(i).getKey(),
                    solutions.get(i).getValue());
        }
        return archive;
    }

    /** A built-in problem's samples earn nothing. A setter's weigh what the other tests do, as they do in queens. */
    private static List<Object> equalWeights(Parcel parcel, PortableChecker checker) {
        // DMOJ tells a checker the case's points, so those must stay the ones that it counts in.
        Set<Optional<BigDecimal>> scales = parcel.tests.stream()
                .map(test -> checker.fullScore(test.name()))
                .collect(Collectors.toSet());
        BigDecimal each = (scales.size() == 1 ? scales.iterator().next() : Optional.<BigDecimal>empty())
                .filter(points -> points.signum() > 0)
                .orElse(BigDecimal.ONE);
        int secret = parcel.size() - (int) parcel.sampleTests();
        // Points need not be whole here, so more than 100 tests get hundredths.
        Iterator<Integer> points =
                Shares.equal(secret > 100 ? 10_000 : 100, secret).iterator();
        List<Object> cases = new ArrayList<>();
        for (PackedTest test : parcel.tests) {
            Map<String, Object> entry = files(parcel, test);
            if (parcel.id.isEmpty()) {
                entry.put("points", Shares.plain(each));
            } else if (test.sample()) {
                entry.put("points", 0);
            } else {
                entry.put("points", secret > 100 ? (Object) (points.next() / 100.0) : (Object) points.next());
            }
            cases.add(entry);
        }
        return cases;
    }

    /** Only batches can depend on each other, so a sum that has a part in a dependency becomes a batch for each test. */
    private static List<Object> batches(Parcel parcel, Scoring scoring) {
        List<Object> cases = new ArrayList<>();
        List<String> subtaskOfBatch = new ArrayList<>();
        for (Subtask subtask : scoring.subtasks()) {
            List<Integer> required = IntStream.rangeClosed(1, subtaskOfBatch.size())
                    .filter(batch -> subtask.requires().contains(subtaskOfBatch.get(batch - 1)))
                    .boxed()
                    .toList();
            // Read back, a built-in problem's plain cases would pass for tests that all weigh the same.
            boolean linked = !parcel.id.isEmpty()
                    || !required.isEmpty()
                    || scoring.subtasks().stream()
                            .anyMatch(other -> other.requires().contains(subtask.name()));
            if (subtask.rule() == Subtask.Rule.MIN) {
                cases.add(batch(parcel, subtask.tests().keySet(), subtask.points(), required));
                subtaskOfBatch.add(subtask.name());
                continue;
            }
            Scoring.shares(subtask).forEach((test, share) -> {
                if (linked) {
                    cases.add(batch(parcel, List.of(test), share, required));
                    subtaskOfBatch.add(subtask.name());
                } else {
                    Map<String, Object> entry = files(parcel, parcel.test(test));
                    entry.put("points", Shares.plain(share));
                    cases.add(entry);
                }
            });
        }
        return cases;
    }

    private static Object batch(Parcel parcel, Collection<String> tests, BigDecimal points, List<Integer> required) {
        Map<String, Object> batch = ZipContent.map(
                "points",
                Shares.plain(points),
                "batched",
                tests.stream().map(test -> files(parcel, parcel.test(test))).toList());
        // A copy, because YAML would write a list that is used twice as a reference.
        if (!required.isEmpty()) {
            batch.put("dependencies", new ArrayList<>(required));
        }
        return batch;
    }

    private static Map<String, Object> files(Parcel parcel, PackedTest test) {
        String stem = parcel.stem() + test.number();
        Map<String, Object> entry = ZipContent.map("in", stem + ".in", "out", stem + ".out");
        if (parcel.limits.differIn(Limits::outputBytes)) {
            parcel.limits
                    .forTest(test.name())
                    .outputBytes()
                    .ifPresent(bytes -> entry.put("output_limit_length", bytes));
        }
        return entry;
    }
}
