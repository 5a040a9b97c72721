package queens.workbench.export;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.parts.Subtask;
import queens.suite.parts.Subtask.Rule;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.export.program.HydroPrograms;
import queens.workbench.export.program.PackedProgram;
import queens.workbench.export.program.PortableInteractor;
import queens.workbench.export.score.Scoring;

/** A Hydro problem zip, which HUSTOJ imports too. */
final class HydroPackage {
    static final int MAX_SOLUTIONS = 5;
    /** What follows the first dot of a solution's name is Hydro's key for the language. */
    static final Map<String, String> LANGUAGES = Map.of(
            "c",
            "c",
            "cpp",
            "cc",
            "java",
            "java",
            "python",
            "py",
            "javascript",
            "js",
            "rust",
            "rs",
            "go",
            "go",
            "kotlin",
            "kt",
            "pascal",
            "pas",
            "csharp",
            "cs");

    private static final int MAX_MIB = 512;
    private static final int MAX_CASES = 100;
    private static final int MAX_TOTAL_SECONDS = 60;
    private static final int JAVA_FACTOR = 2;

    private HydroPackage() {}

    static Content write(Parcel parcel, Consumer<Message> warn) throws IOException {
        Optional<PortableInteractor> interactor = parcel.interactor();
        PackedProgram checker = interactor.isPresent()
                ? HydroPrograms.interactor(interactor.get())
                : HydroPrograms.checker(parcel.checker(), warn);
        PackedProgram validator = HydroPrograms.validator(parcel.validators, parcel.spec, warn);
        Optional<Scoring> scoring = parcel.scoring(warn);
        List<Object> subtasks =
                scoring.isPresent() ? subtasks(parcel, scoring.get()) : List.of(equalWeights(parcel, warn));
        requireCaps(
                parcel,
                scoring.map(all -> all.subtasks().stream().flatMap(subtask -> subtask.tests().keySet().stream()))
                        .orElseGet(() -> parcel.tests.stream().map(PackedTest::name))
                        .toList());

        String top = parcel.stem() + "/";
        // HUSTOJ reads the entries in order, and needs problem.yaml first and a tag in it.
        ZipContent archive = new ZipContent()
                .addYaml(
                        top + "problem.yaml",
                        parcel,
                        ZipContent.map("title", parcel.statement.title(), "tag", parcel.tags()));
        Optional<Content> pdf = parcel.statement.pdfInstead();
        if (pdf.isPresent()) {
            archive.add(top + "problem.pdf", pdf.get());
        } else {
            parcel.statement
                    .markdown(parcel.samples, true, warn)
                    .forEach((language, text) ->
                            archive.add(top + "problem_" + language.replace('-', '_') + ".md", text));
        }
        parcel.tests.forEach(test -> archive.addTest(top + "testdata/" + test.number(), ".out", test));
        Map<String, Object> config = ZipContent.map(
                "type",
                "default",
                "time",
                parcel.limits.time().toMillis() + "ms",
                "memory",
                parcel.limits.memoryMib() + "m");
        for (PackedProgram program : List.of(
                checker,
                validator,
                HydroPrograms.files(parcel.parts.files()),
                parcel.graders.hydro(),
                HydroPrograms.rates(parcel.limits))) {
            config.putAll(program.settings());
            archive.addApart(top + "testdata/", program.files());
        }
        config.put("subtasks", subtasks);
        archive.addYaml(top + "testdata/config.yaml", parcel, config);
        List<Map.Entry<String, String>> solutions = parcel.examples.solutions(LANGUAGES);
        for (int i = 0; i < Math.min(MAX_SOLUTIONS, solutions.size()); i++) {
            archive.add(
                    top + "std/solution" + (i + 1) + "." + solutions.get(i).getKey(),
                    solutions.get(i).getValue());
        }
        return archive;
    }

    /** A test counts once for each subtask that it is in. */
    private static void requireCaps(Parcel parcel, List<String> tests) throws RequestException {
        int cases = tests.size();
        parcel.requireLimits(MAX_TOTAL_SECONDS, MAX_MIB);
        Parcel.require(cases <= MAX_CASES, Message.of("export.case-cap", MAX_CASES, cases));
        long most = MAX_TOTAL_SECONDS * 1000L / JAVA_FACTOR / cases;
        long total = tests.stream()
                .mapToLong(test -> parcel.limits.forTest(test).time().toMillis())
                .sum();
        Parcel.require(
                total * JAVA_FACTOR <= MAX_TOTAL_SECONDS * 1000L,
                Message.of(
                        "export.total-time-cap",
                        MAX_TOTAL_SECONDS,
                        cases,
                        BigDecimal.valueOf(most, 3).stripTrailingZeros().toPlainString()));
    }

    private static Object equalWeights(Parcel parcel, Consumer<Message> warn) throws RequestException {
        Iterator<Integer> scores = parcel.scores(warn).iterator();
        List<Object> cases = new ArrayList<>();
        parcel.tests.forEach(test -> cases.add(testCase(parcel, test, Optional.of(scores.next()))));
        return ZipContent.map("id", 1, "score", Parcel.FULL_SCORE, "type", "sum", "cases", cases);
    }

    private static List<Object> subtasks(Parcel parcel, Scoring exact) {
        // To Hydro a score of 0 means "what is left of 100", so nothing may be left.
        boolean hasZero =
                exact.subtasks().stream().anyMatch(subtask -> subtask.points().signum() == 0);
        Scoring scoring = exact.inWholePoints(hasZero ? Parcel.FULL_SCORE : 0);
        List<String> names = scoring.subtasks().stream().map(Subtask::name).toList();
        List<Object> subtasks = new ArrayList<>();
        for (Subtask subtask : scoring.subtasks()) {
            Map<String, Object> entry = ZipContent.map(
                    "id",
                    subtasks.size() + 1,
                    "score",
                    subtask.points().intValue(),
                    "type",
                    subtask.rule().name().toLowerCase(Locale.ROOT));
            if (!subtask.requires().isEmpty()) {
                entry.put(
                        "if",
                        subtask.requires().stream()
                                .map(name -> names.indexOf(name) + 1)
                                .toList());
            }
            List<Object> cases = new ArrayList<>();
            scoring.wholeShares(subtask)
                    .forEach((test, share) -> cases.add(testCase(
                            parcel, parcel.test(test), Optional.of(share).filter(any -> subtask.rule() == Rule.SUM))));
            entry.put("cases", cases);
            subtasks.add(entry);
        }
        return subtasks;
    }

    private static Object testCase(Parcel parcel, PackedTest test, Optional<Integer> score) {
        Map<String, Object> entry = ZipContent.map("input", test.number() + ".in", "output", test.number() + ".out");
        score.ifPresent(points -> entry.put("score", points));
        Limits own = parcel.limits.forTest(test.name());
        if (!own.time().equals(parcel.limits.time())) {
            entry.put("time", own.time().toMillis() + "ms");
        }
        if (own.memoryMib() != parcel.limits.memoryMib()) {
            entry.put("memory", own.memoryMib() + "m");
        }
        return entry;
    }
}
