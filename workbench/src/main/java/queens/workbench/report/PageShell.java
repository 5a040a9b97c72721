package queens.workbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import queens.board.Problem;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.suite.Limits;
import queens.support.files.Sha256;
import queens.support.text.Excerpt;
import queens.workbench.BuiltIn;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.Conditions;
import queens.workbench.verify.Audit;

/**
 * What every page has around its content.
 *
 * @param facts how the page was made, as labels and values
 */
record PageShell(
        String title,
        String subtitle,
        boolean unconfined,
        List<String> warnings,
        List<Map.Entry<String, String>> facts) {
    static final String STYLE = resource("report.css");
    static final String SCRIPT = resource("report.js");
    /** The browser itself refuses every request, and every script but ours. */
    static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
            + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Sha256.of(SCRIPT.getBytes(UTF_8)))) + "'";

    static PageShell of(String title, Check check, List<Assessment> shown, List<String> warnings) {
        Exam exam = check.exam();
        return of(
                title,
                exam.problem().map(Problem::id).orElse("another problem"),
                exam.label(),
                exam.tests().size(),
                check.conditions().limits(),
                Optional.of(check.conditions()),
                shown.stream().map(Assessment::judgement).toList(),
                warnings);
    }

    static PageShell of(Audit audit) {
        return of(
                "Suite audit",
                audit.problem() + ", n up to " + audit.maxSize(),
                audit.label(),
                audit.tests().size(),
                audit.limits(),
                audit.conditions(),
                audit.examples().stream().map(Audit.Example::judgement).toList(),
                audit.warnings());
    }

    private static PageShell of(
            String title,
            String problem,
            String suite,
            int tests,
            Limits limits,
            Optional<Conditions> conditions,
            List<Judgement> judgements,
            List<String> warnings) {
        Set<Map.Entry<String, String>> facts = new LinkedHashSet<>();
        facts.add(Map.entry("Suite", Excerpt.name(suite) + ", " + tests + " tests"));
        facts.add(Map.entry(
                "Limits",
                limits
                        + (conditions.filter(Conditions::failFast).isPresent()
                                ? "; judging stopped at the first failed test"
                                : "")));
        facts.add(Map.entry("Sandbox", conditions.map(Conditions::confinement).orElse("no program was run")));
        for (Judgement judgement : judgements) {
            Build build = judgement.build();
            build.language()
                    .filter(language -> !build.compiler().isEmpty())
                    .ifPresent(language -> facts.add(Map.entry(
                            language.name(),
                            build.compiler() + "; " + language.timeLimit(limits).toMillis() + " ms a test")));
        }
        facts.add(Map.entry("Version", "queens " + BuiltIn.version()));
        return new PageShell(
                title,
                problem + " · " + tests + " tests · " + limits,
                conditions.filter(used -> !used.confined()).isPresent(),
                warnings.stream().map(warning -> Excerpt.line(warning, 400)).toList(),
                List.copyOf(facts));
    }

    private static String resource(String name) {
        return BuiltIn.text("report/" + name);
    }
}
