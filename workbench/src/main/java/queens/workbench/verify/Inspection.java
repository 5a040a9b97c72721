package queens.workbench.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.board.Validation;
import queens.solver.Solver;
import queens.suite.Manifest;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.text.Excerpt;
import queens.workbench.Exam;

/**
 * A set's files read and their answers recomputed, with everything that is wrong with them.
 *
 * @param maxSize the bound that was asked for or that the suite states; else the contest's, or the largest n if above it
 * @param tests those whose inputs are boards
 */
public record Inspection(
        Problem problem, int maxSize, List<Audit.Test> tests, List<String> faults, List<String> warnings) {
    public static Inspection of(TestSet set, Optional<Problem> asked, Optional<Integer> askedSize) throws IOException {
        Optional<Problem> found = Exam.problemOf(set, asked);
        if (found.isEmpty() && !hasBoards(set)) {
            throw new RequestException(set.label()
                    + " is not for 2n-queens or n-queens, as far as its tests show (--problem overrides this)");
        }
        Problem problem = found.orElse(Problem.TWO_N_QUEENS);
        Optional<Integer> bound = askedSize.or(() -> set.info().map(SuiteInfo::maxSize));
        if (bound.filter(size -> size < 1 || size > problem.sizeLimit()).isPresent()) {
            throw new RequestException("the bound on n must be from 1 to " + problem.sizeLimit() + " for " + problem);
        }
        Manifest manifest = set.manifest().orElseGet(Manifest::new);
        Set<String> listed = new LinkedHashSet<>(manifest.tests());
        List<Audit.Test> tests = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        List<String> warnings = new ArrayList<>(set.notes());
        List<String> untidy = new ArrayList<>();
        Map<Board, Audit.Test> byShape = new HashMap<>();
        for (TestCase test : set.tests()) {
            listed.remove(test.name());
            Validation validation =
                    Validation.of(test.input().read(), test.name(), problem, bound.orElse(problem.sizeLimit()));
            if (validation instanceof Validation.Invalid invalid) {
                faults.add(invalid.reason());
                continue;
            }
            Input input = validation instanceof Validation.Untidy readable
                    ? readable.input()
                    : ((Validation.Canonical) validation).input();
            if (validation instanceof Validation.Untidy readable) {
                untidy.add(readable.reason());
            }
            Board shape = input.board().representative();
            Audit.Test twin = byShape.get(shape);
            long answer = twin != null ? twin.answer() : Solver.count(problem, input.board());
            if (twin != null) {
                warnings.add(test.name() + " is a duplicate of " + twin.name()
                        + (twin.input().board().equals(input.board()) ? "" : ", turned or mirrored"));
            }
            if (!Exam.statedAnswer(test).equals(OptionalLong.of(answer))) {
                faults.add(test.name() + " has a stale answer: it says \""
                        + Excerpt.line(test.answer().text(), 40) + "\", and the right count is " + answer);
            }
            tests.add(new Audit.Test(test.name(), input, answer, manifest.purpose(test.name())));
            byShape.putIfAbsent(shape, tests.get(tests.size() - 1));
        }
        listed.forEach(
                test -> warnings.add("the manifest lists " + test + ", which is not there; run `queens regenerate`"));
        if (!untidy.isEmpty()) {
            warnings.add((untidy.size() == 1 ? "1 input is" : untidy.size() + " inputs are")
                    + " readable but not canonical (`queens validate --fix` rewrites them); the first is "
                    + untidy.get(0));
        }
        int largest = tests.stream()
                .mapToInt(test -> test.input().board().size())
                .max()
                .orElse(0);
        if (largest > 0 && largest < bound.orElse(0)) {
            warnings.add("the bound is n = " + bound.orElse(0) + ", but the tests reach only n = " + largest);
        }
        if (bound.isEmpty() && largest > problem.contestSize()) {
            warnings.add("the tests state no bound and reach n = " + largest + ", above the contest's "
                    + problem.contestSize());
        }
        return new Inspection(
                problem,
                bound.orElse(Math.max(largest, problem.contestSize())),
                List.copyOf(tests),
                List.copyOf(faults),
                List.copyOf(warnings));
    }

    /** Tests whose answers are all stale fit no problem, but their inputs are still boards. */
    private static boolean hasBoards(TestSet set) throws IOException {
        for (TestCase test : set.tests()) {
            try {
                if (BoardParser.parse(test.input().read(), test.name(), Problem.TWO_N_QUEENS)
                                .board()
                                .size()
                        > 1) {
                    return true;
                }
            } catch (BoardFormatException notABoard) {
                // Another may be one.
            }
        }
        return false;
    }
}
