package queens.workbench.verify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;
import queens.suite.FileTree;
import queens.suite.TestSet;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.Subtask;
import queens.support.Lists;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.score.Score;

/** The example submissions of a set: each file or folder in a folder that names a verdict. */
public final class Examples {
    private static final Pattern NOT_A_PROGRAM =
            Pattern.compile("(?i)^(.*\\.(md|yaml|bak\\d*+|exe|o|class|pyc|docx?|pdf)|[^.]*\\.txt)");

    /** Stands for the folder of a solution that is not among the examples. */
    private static final String SOLUTION = "solution";

    private Examples() {}

    /** The examples, and the problem's solution unless it is one of them: it must keep to the limits too. */
    public static List<Submission> withSolution(TestSet set, ProblemDefinition problem) throws IOException {
        List<Submission> examples = new ArrayList<>(of(set));
        Optional<SetterProgram> solution = problem.parts().solution();
        if (solution.isEmpty()) {
            return examples;
        }
        Set<String> sources = digests(solution.get().files());
        for (Submission example : examples) {
            if (mustPass(folderOf(example.name())) && sources.containsAll(digests(example.files()))) {
                return examples;
            }
        }
        examples.add(
                0,
                new Submission(
                        SOLUTION + "/" + Names.fileName(solution.get().name()),
                        solution.get().files(),
                        true));
        return examples;
    }

    /** The accepted examples in a suite's folder, but for the solution itself. */
    public static List<Submission> acceptedBesides(Path suite, SetterProgram solution) throws IOException {
        Set<String> sources = digests(solution.files());
        List<Submission> others = new ArrayList<>();
        for (Submission example : in(suite, List.of("accepted"))) {
            if (!sources.containsAll(digests(example.files()))) {
                others.add(example);
            }
        }
        return others;
    }

    /** The examples that a suite's folder has under these verdicts. */
    public static List<Submission> in(Path suite, List<String> folders) throws IOException {
        Map<String, FileTree.Entry> files = new TreeMap<>();
        try (FileTree tree = FileTree.open(suite, FileTree.Links.FOLLOW)) {
            tree.files().forEach((name, file) -> {
                if (folders.stream().anyMatch(folder -> name.startsWith("submissions/" + folder + "/"))) {
                    files.put(name.substring("submissions/".length()), file);
                }
            });
        }
        return among(files);
    }

    private static Set<String> digests(List<FileTree.Entry> files) throws IOException {
        Set<String> digests = new HashSet<>();
        for (FileTree.Entry file : files) {
            digests.add(DigestUtils.sha256Hex(file.content().read()));
        }
        return digests;
    }

    static String folderOf(String example) {
        return Names.parts(example).get(0);
    }

    /** What messages call an example. */
    static String pathOf(String example) {
        return folderOf(example).equals(SOLUTION) ? example : "submissions/" + example;
    }

    static boolean mustPass(String folder) {
        return folder.equals("accepted") || folder.equals(SOLUTION);
    }

    /** The examples, named like {@code accepted/Main.java}. */
    public static List<Submission> of(TestSet set) {
        return among(set.submissions());
    }

    /** The same, from files by their names below {@code submissions/}. */
    public static List<Submission> among(Map<String, FileTree.Entry> files) {
        Map<String, List<FileTree.Entry>> programs = new LinkedHashMap<>();
        files.forEach((name, file) -> {
            List<String> parts = Names.parts(name);
            if (parts.size() > 1 && !NOT_A_PROGRAM.matcher(Names.fileName(name)).matches()) {
                String inFolder = name.substring(name.indexOf('/') + 1);
                programs.computeIfAbsent(parts.get(0) + "/" + parts.get(1), any -> new ArrayList<>())
                        .add(new FileTree.Entry(inFolder, file.size(), file.content(), file.path()));
            }
        });
        return programs.entrySet().stream()
                .map(program -> new Submission(program.getKey(), program.getValue(), false))
                .toList();
    }

    /** Whether a judgement is what the folder names, by the ICPC rules; empty for a folder that names no verdict. */
    public static Optional<Boolean> isAsNamed(String folder, Judgement judgement, List<Subtask> subtasks) {
        Set<Verdict> failures = judgement.results().stream()
                .map(TestResult::verdict)
                .filter(verdict -> verdict != Verdict.AC)
                .collect(Collectors.toSet());
        return Optional.ofNullable(
                switch (folder) {
                    case "accepted", SOLUTION -> judgement.verdict() == Verdict.AC;
                    case "wrong_answer" -> failures.equals(Set.of(Verdict.WA));
                    case "time_limit_exceeded" ->
                        failures.contains(Verdict.TLE)
                                && Set.of(Verdict.TLE, Verdict.WA).containsAll(failures);
                    case "run_time_error" -> failures.contains(Verdict.RE) || failures.contains(Verdict.MLE);
                    case "memory_limit_exceeded" -> failures.contains(Verdict.MLE);
                    case "compile_error", "compiler_error" -> judgement.verdict() == Verdict.CE;
                    case "time_limit_exceeded_or_accepted" ->
                        judgement.build().verdict() == Verdict.AC
                                && Set.of(Verdict.TLE).containsAll(failures);
                    case "time_limit_exceeded_or_memory_limit_exceeded" ->
                        !failures.isEmpty() && Set.of(Verdict.TLE, Verdict.MLE).containsAll(failures);
                    case "partially_accepted" ->
                        subtasks.isEmpty()
                                ? !failures.isEmpty()
                                : Score.of(judgement, subtasks)
                                        .filter(score -> score.points().signum() > 0
                                                && score.points().compareTo(score.total()) < 0)
                                        .isPresent();
                    case "rejected", "brute_force" -> !failures.isEmpty();
                    default -> null;
                });
    }

    /** Whether some result on a test that was not run would make a judgement what its folder names. */
    static boolean mayBeAsNamed(String folder, Judgement judgement) {
        return judgement.build().verdict() == Verdict.AC
                && Stream.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.MLE)
                        .map(verdict -> Lists.concat(
                                judgement.results(), List.of(TestResult.notRun("", verdict, Messages.NONE))))
                        .anyMatch(results -> isAsNamed(
                                        folder,
                                        new Judgement(
                                                judgement.submission(), judgement.build(), results, results.size()),
                                        List.of())
                                .orElse(true));
    }
}
