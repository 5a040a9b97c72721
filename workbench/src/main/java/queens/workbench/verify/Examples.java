package queens.workbench.verify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.FileTree;
import queens.suite.TestSet;
import queens.support.files.Names;

/** The example submissions of a set: each file or folder in a folder that names a verdict. */
public final class Examples {
    private static final Pattern NOT_A_PROGRAM =
            Pattern.compile("(?i)^(.*\\.(md|yaml|bak|exe|o|class|pyc|docx?|pdf)|[^.]*\\.txt)");

    private Examples() {}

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
    public static Optional<Boolean> isAsNamed(String folder, Judgement judgement) {
        Set<Verdict> failures = judgement.results().stream()
                .map(TestResult::verdict)
                .filter(verdict -> verdict != Verdict.AC)
                .collect(Collectors.toSet());
        return Optional.ofNullable(
                switch (folder) {
                    case "accepted" -> judgement.verdict() == Verdict.AC;
                    case "wrong_answer" -> failures.equals(Set.of(Verdict.WA));
                    case "time_limit_exceeded" ->
                        failures.contains(Verdict.TLE)
                                && Set.of(Verdict.TLE, Verdict.WA).containsAll(failures);
                    case "run_time_error" -> failures.contains(Verdict.RE) || failures.contains(Verdict.MLE);
                    case "memory_limit_exceeded" -> failures.contains(Verdict.MLE);
                    case "compile_error", "compiler_error" -> judgement.verdict() == Verdict.CE;
                    case "rejected", "partially_accepted", "brute_force" -> !failures.isEmpty();
                    default -> null;
                });
    }
}
