package queens.workbench.verify;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.problem.ProblemDefinition;
import queens.problem.tools.SetterTools;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.Session;
import queens.workbench.mutate.Mutants;
import queens.workbench.verify.mutants.MutantResults;
import queens.workbench.verify.mutants.MutantSearch;

/** Adds to an audit what the mutants of a right program show. */
final class MutantTesting {
    private MutantTesting() {}

    /** Says at once if an option is lacking, and not after the examples have been judged. */
    static void requireParts(TestSet set, ProblemDefinition problem) throws RequestException {
        if (problem.inputs().isEmpty()) {
            throw new RequestException(Message.of("mutants.needs-generator"));
        }
        if (problem.answers().isEmpty()
                && Examples.of(set).stream()
                        .noneMatch(example -> Examples.mustPass(Examples.folderOf(example.name())))) {
            throw new RequestException(Message.of("mutants.needs-solution"));
        }
    }

    static Audit audit(TestSet set, Inspection suite, Audit audit, Session session, DoubleConsumer progress)
            throws IOException {
        Judge judge = session.judge();
        Optional<Submission> program = program(set, audit, judge.languages());
        if (program.isEmpty() || suite.tests().isEmpty()) {
            return audit.with(MutantResults.notTried("", Message.of("mutants.nothing-to-edit")));
        }
        List<TestCase> tests = Inspection.smallestFirst(suite.cases(set));
        ProblemDefinition solver = suite.problem();
        if (solver.answers().isEmpty()) {
            ProblemParts.Builder parts = new ProblemParts.Builder();
            parts.solution = Optional.of(
                    new SetterProgram(program.get().name(), program.get().files(), List.of()));
            solver = solver.with(parts.build(), session.tools());
        }
        return audit.with(new MutantSearch(judge, suite.problem(), solver, program.get(), set.limits())
                .run(tests, suite.bound(), progress));
    }

    /** The solution, else the first accepted example in the quickest language, else the built-in solution. */
    private static Optional<Submission> program(TestSet set, Audit audit, Languages languages) throws IOException {
        ProblemDefinition problem = audit.problem();
        if (problem.parts().solution().isPresent()) {
            return problem.parts().solution().map(SetterTools::asSubmission);
        }
        Set<String> right = audit.examples().stream()
                .filter(example -> Examples.mustPass(example.folder()) && example.asNamed())
                .map(example -> example.judgement().submission())
                .collect(Collectors.toSet());
        Optional<Submission> example = Examples.of(set).stream()
                .filter(each -> right.contains(each.name()))
                .sorted(Comparator.comparingInt(each -> -Mutants.budget(each, languages)))
                .findFirst();
        return example.isPresent() || problem.bundle().isEmpty()
                ? example
                : Optional.of(Submission.ofText(
                        "solution.cpp",
                        problem.bundle()
                                .orElseThrow()
                                .packaging(audit.bound(), List.of())
                                .solution()));
    }
}
