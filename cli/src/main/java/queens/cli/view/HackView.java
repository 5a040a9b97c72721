package queens.cli.view;

import java.nio.file.Path;
import java.util.Optional;
import queens.checker.Verdict;
import queens.cli.terminal.Terminal;
import queens.problem.Boards;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.explain.FailureTexts;
import queens.workbench.explain.Finding;
import queens.workbench.fix.Fix;
import queens.workbench.fix.FixSearch;
import queens.workbench.hack.Hack;
import queens.workbench.hack.Search;

/** The outcome of a hack on a terminal. */
public final class HackView {
    private static final int MORE_TIME = 4;

    private HackView() {}

    /** {@code saved} is where the input was written, if anywhere. */
    public static void print(Hack result, Optional<Path> saved, Terminal screen) {
        Search hack = result.search();
        ProblemDefinition problem = result.problem();
        hack.build().notes().forEach(note -> screen.print(Message.of("view.note", note)));
        if (hack.build().verdict() != Verdict.AC) {
            CheckView.printBuildFailure(hack.build(), screen);
            return;
        }
        boolean boards = problem.boards().flatMap(Boards::counted).isPresent();
        if (hack.failure().isEmpty()) {
            screen.print(
                    Terminal.Colour.GREEN,
                    boards
                            ? Message.of("view.no-failure", hack.tried(), hack.largestSize())
                            : problem.parts().spec().isPresent()
                                    ? Message.of("view.no-failing-drawn", hack.tried(), hack.largestSize())
                                    : Message.of("view.no-failing-input", hack.tried(), hack.largestSize()));
            if (hack.limitedBySolution()) {
                screen.print(Message.of("view.limited-by-solution"));
            }
            return;
        }
        Hack.Failure found = hack.failure().get();
        screen.print("");
        screen.print(
                Terminal.Colour.RED,
                found.givenAnswer().isPresent()
                        ? Message.of(
                                "view.failing-given",
                                found.result().verdict(),
                                Excerpt.name(found.result().test()),
                                hack.tried())
                        : boards
                                ? Message.of(
                                        "view.failure",
                                        found.result().verdict(),
                                        found.input().size(),
                                        found.input().obstacles(),
                                        hack.tried())
                                : problem.parts().spec().isPresent()
                                        ? Message.of(
                                                "view.failing-drawn",
                                                found.result().verdict(),
                                                hack.tried())
                                        : Message.of(
                                                "view.failing-input",
                                                found.result().verdict(),
                                                found.input().size(),
                                                hack.tried()));
        CheckView.printFailure(
                FailureTexts.ofCounterexample(found.result(), found.input()),
                found.input(),
                found.explanation(),
                screen);
        CheckView.printFindings(result.findings(), screen);
        screen.print(found.confirmed() ? Message.of("view.confirmed") : Message.of("view.unconfirmed"));
        if (problem.bundle().isEmpty()) {
            screen.print(saved.map(file -> Message.of("view.saved", Excerpt.name(file.toString())))
                    .orElse(Message.of("view.how-to-save")));
            return;
        }
        String solve =
                "queens solve" + (problem.id().equals(Problems.DEFAULT.id()) ? "" : " --problem " + problem.title());
        if (!boards) {
            screen.print(Message.of("view.reproduce-input", solve));
            return;
        }
        screen.print(saved.map(file -> Message.of("view.reproduce-file", Excerpt.name(file.toString()), solve))
                .orElse(Message.of("view.reproduce", solve)));
    }

    public static void printFixes(Optional<FixSearch.Result> searched, Terminal screen) {
        if (searched.isEmpty()) {
            screen.print(Message.of("fix.other-language"));
            return;
        }
        FixSearch.Result result = searched.get();
        screen.print("");
        if (result.fixes().isEmpty()) {
            screen.print(whyNoFix(result));
            return;
        }
        screen.print(Terminal.Colour.GREEN, whatPasses(result));
        for (Fix fix : result.fixes()) {
            Finding finding = fix.asFinding();
            screen.print(Message.of("page.finding", Excerpt.name(finding.file()), finding.text()));
            screen.printIndented(finding.code());
        }
    }

    static Message whyNoFix(FixSearch.Result result) {
        if (result.cutShort().isEmpty()) {
            return result.tooLong()
                    ? Message.of("fix.too-long", FixSearch.MAX_TOKENS, result.tried())
                    : Message.of("fix.none", result.tried());
        }
        FixSearch.CutShort cut = result.cutShort().get();
        String more = "" + cut.cpu().multipliedBy(MORE_TIME).toSeconds();
        return switch (cut.limit()) {
            case CPU ->
                Message.of(
                        "fix.out-of-time",
                        result.tried(),
                        result.possible(),
                        cut.cpu().toSeconds(),
                        more);
            case CLOCK ->
                Message.of(
                        "fix.out-of-clock",
                        result.tried(),
                        result.possible(),
                        cut.clock().toSeconds(),
                        more);
        };
    }

    private static Message whatPasses(FixSearch.Result result) {
        Message passed = switch (result.tests()) {
            case 0 -> Message.of("fix.inputs", result.fresh());
            case 1 -> Message.of("fix.test-and-inputs", result.fresh());
            default -> Message.of("fix.tests-and-inputs", result.tests(), result.fresh());
        };
        int count = result.fixes().size();
        return result.together() ? Message.of("fix.together", count, passed) : Message.of("fix.found", count, passed);
    }
}
