package queens.workbench.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Excerpt;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.generator.Generator;
import queens.solver.Solver;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.Names;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.workbench.BuiltIn;
import queens.workbench.verify.Audit;
import queens.workbench.verify.Examples;
import queens.workbench.verify.Inspection;

/** A suite made ready for export: canonical, checked, samples first, with its statements and example programs. */
public final class Parcel {
    private static final List<String> VERDICT_FOLDERS =
            List.of("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error");
    private static final int FULL_SCORE = 100;

    final SuiteInfo info;
    final List<Test> tests = new ArrayList<>();
    final List<Example> examples = new ArrayList<>();
    final Statement english;
    final Statement chinese;

    /** A test. Its number is zero-padded, so that every judge orders it rightly, and holds the name's only digits. */
    record Test(String number, boolean sample, String input, String answer, String purpose) {}

    /**
     * An example program.
     *
     * @param files UTF-8 text by a name that every judge accepts
     */
    record Example(String folder, String name, String language, Map<String, String> files) {
        /** The text of a program that a judge's submission form would take as it is. */
        Optional<String> asOneFile() {
            String text = files.values().iterator().next();
            boolean startsAsMain = !language.equals("java")
                    || (text.contains("class Main")
                            && !Pattern.compile("(?m)^\\s*package\\s")
                                    .matcher(text)
                                    .find());
            return files.size() == 1 && startsAsMain ? Optional.of(text) : Optional.empty();
        }
    }

    private Parcel(TestSet set, Inspection inspection, Limits limits) throws IOException {
        Problem problem = inspection.problem();
        info = new SuiteInfo(problem, inspection.maxSize(), limits, "");
        Set<String> sampleNames = set.tests().stream()
                .filter(TestCase::sample)
                .map(TestCase::name)
                .collect(Collectors.toSet());
        List<Audit.Test> secret = new ArrayList<>(inspection.tests());
        List<Audit.Test> samples = new ArrayList<>(secret.stream()
                .filter(test -> sampleNames.contains(test.name()))
                .toList());
        for (Board board : samples.isEmpty() ? Generator.samples(problem) : List.<Board>of()) {
            if (board.size() <= info.maxSize()) {
                samples.add(secret.stream()
                        .filter(test -> test.input().board().equals(board))
                        .findFirst()
                        .orElse(new Audit.Test("", Input.of(problem, board), Solver.count(problem, board), "")));
            }
        }
        secret.removeAll(samples);
        if (secret.isEmpty()) {
            throw new RequestException(set.label() + " has only samples, and a judge needs at least one secret test");
        }
        int digits = Math.max(2, ("" + (samples.size() + secret.size())).length());
        for (Audit.Test test : Stream.concat(samples.stream(), secret.stream()).toList()) {
            tests.add(new Test(
                    String.format(Locale.ROOT, "%0" + digits + "d", tests.size() + 1),
                    tests.size() < samples.size(),
                    test.input().canonicalText(),
                    test.answer() + "\n",
                    Excerpt.name(test.purpose())));
        }
        boolean boardMayFollow = problem == Problem.N_QUEENS
                && inspection.tests().stream().anyMatch(test -> !test.input().sizeOnly());
        english = Statement.of(info, "en", boardMayFollow);
        chinese = Statement.of(info, "zh", boardMayFollow);
        addExamples(set);
    }

    /** The inspection must have found no fault: a stale answer would become a wrong verdict on the judge. */
    public static Parcel of(TestSet set, Inspection inspection, Limits limits) throws IOException {
        if (!inspection.faults().isEmpty()) {
            throw new IllegalArgumentException("the suite has faults: " + inspection.faults());
        }
        return new Parcel(set, inspection, limits);
    }

    /** The statement in Chinese and English, with the samples, as Markdown. */
    public String statement() {
        return "# " + title() + "\n\n" + chinese.markdown(samples(), false) + "\n" + english.markdown(samples(), false);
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
        require(
                tests.size() <= FULL_SCORE,
                "its " + tests.size() + " tests cannot each have a whole score out of " + FULL_SCORE);
        return shares(FULL_SCORE, tests.size());
    }

    static List<Integer> shares(int total, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> total / count + (i >= count - total % count ? 1 : 0))
                .toList();
    }

    /** The accepted programs that are one file, by the judge's name for their language; others are left out. */
    List<Map.Entry<String, String>> solutions(Map<String, String> judgesLanguages) {
        return examples.stream()
                .filter(example ->
                        example.folder().equals("accepted") && judgesLanguages.containsKey(example.language()))
                .flatMap(example -> example.asOneFile().stream()
                        .map(text -> Map.entry(requireNonNull(judgesLanguages.get(example.language())), text)))
                .toList();
    }

    void requireLimits(int maxSeconds, int maxMib) throws RequestException {
        require(
                info.limits().time().toMillis() <= maxSeconds * 1000L,
                "it allows at most " + maxSeconds + " s a test; pass --time-limit");
        require(info.limits().memoryMib() <= maxMib, "it allows at most " + maxMib + " MiB; pass --memory-limit");
    }

    static void require(boolean holds, String otherwise) throws RequestException {
        if (!holds) {
            throw new RequestException(otherwise);
        }
    }

    private void addExamples(TestSet set) throws IOException {
        Languages languages = Languages.builtIn();
        Set<String> taken = new HashSet<>();
        for (Submission submission : Examples.of(set)) {
            String folder = Names.parts(submission.name()).get(0);
            Optional<Language> language = submission.files().stream()
                    .flatMap(file -> languages.of(file.name()).stream())
                    .findFirst();
            if (VERDICT_FOLDERS.contains(folder) && language.isPresent()) {
                Map<String, String> files = new TreeMap<>();
                for (FileTree.Entry file : submission.files()) {
                    if (languages.of(file.name()).isPresent()
                            || Names.extension(file.name()).startsWith(".h")) {
                        String stem = plain(Names.withoutExtension(Names.fileName(file.name())));
                        files.put(
                                stem
                                        + (files.containsKey(stem + Names.extension(file.name())) ? files.size() : "")
                                        + Names.extension(file.name()),
                                asSaved(file, language.get()));
                    }
                }
                String name = plain(Names.withoutExtension(Names.fileName(submission.name())));
                examples.add(new Example(
                        folder,
                        taken.add(folder + "/" + name) ? name : name + "-" + examples.size(),
                        language.get().id(),
                        files));
            }
        }
        if (examples.stream().noneMatch(example -> example.folder().equals("accepted"))) {
            examples.add(
                    0,
                    new Example("accepted", "bitmask", "cpp", Map.of("bitmask.cpp", BuiltIn.solution(info.problem()))));
        }
    }

    /** UTF-8 with LF line ends and a final one; Python with the first line that the ICPC format asks for. */
    private static String asSaved(FileTree.Entry file, Language language) throws IOException {
        String text = file.content().text().stripTrailing() + "\n";
        return language.id().equals("python")
                ? "#!/usr/bin/env python3\n" + text.replaceFirst("\\A(#!.*\n)?([ \\t]*#.*coding[:=].*\n)?", "")
                : text;
    }

    private static String plain(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9_]+", "_").replaceAll("^_+|_+$", "");
        return plain.isEmpty() ? "program" : plain;
    }
}
