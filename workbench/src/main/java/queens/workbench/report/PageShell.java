package queens.workbench.report;

import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.suite.Limits;
import queens.support.Bundles;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.BuiltIn;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.RunConditions;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.verify.Audit;

/**
 * What every page has around its content.
 *
 * @param facts how the page was made, as labels and values
 */
record PageShell(
        Locale locale,
        String title,
        String problem,
        String subtitle,
        boolean unconfined,
        List<String> warnings,
        List<Map.Entry<String, String>> facts) {
    static final String STYLE = resource("report.css");
    static final String SCRIPT = resource("report.js");
    /** The browser itself refuses every request, and every script but ours. */
    static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
            + Base64.getEncoder().encodeToString(DigestUtils.sha256(SCRIPT))
            + "'";

    static PageShell of(String title, Check check, List<Assessment> shown, List<Message> warnings, Locale locale) {
        return of(title, check, check.exam().problemTitle(), check.exam().title(), shown, warnings, locale);
    }

    static PageShell forClass(Gradebook book, Locale locale) {
        return ofLab(
                book.title().orElse(Message.of("page.class-results").in(locale)),
                book,
                i -> book.problems().get(i).title(),
                i -> book.problems().get(i).check().exam().title(),
                i -> book.problems().get(i).check().assessments(),
                Lists.concat(book.warnings(), book.notes()),
                locale);
    }

    /** It names the problem in place of the tests, which are called by their path on the teacher's machine. */
    static PageShell forStudent(Grade grade, Gradebook book, Locale locale) {
        String title = Stream.of(book.title().orElse(""), grade.title())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        IntFunction<Message> named = i -> titleForStudents(book, book.problems().get(i));
        return ofLab(
                title,
                book,
                named,
                named,
                i -> grade.part(i).feedback().assessment().stream().toList(),
                List.of(),
                locale);
    }

    /** The name of a teacher's folder may tell its seed, so it is shown only where problems must be told apart. */
    private static Message titleForStudents(Gradebook book, Gradebook.Problem problem) {
        Exam exam = problem.check().exam();
        return book.hasSeveral() || exam.hasOwnTitle() || !problem.title().equals(exam.problemTitle())
                ? problem.title()
                : book.title().map(Messages::text).orElse(Message.of("page.your-assignment"));
    }

    private static PageShell ofLab(
            String title,
            Gradebook book,
            IntFunction<Message> problem,
            IntFunction<Message> suite,
            IntFunction<List<Assessment>> shown,
            List<Message> warnings,
            Locale locale) {
        List<PageShell> shells = IntStream.range(0, book.problems().size())
                .mapToObj(i -> of(
                        title,
                        book.problems().get(i).check(),
                        problem.apply(i),
                        suite.apply(i),
                        shown.apply(i),
                        warnings,
                        locale))
                .toList();
        PageShell first = shells.get(0);
        if (!book.hasSeveral()) {
            return first;
        }
        String problems =
                Messages.list(shells.stream().map(PageShell::problem).toList()).in(locale);
        // The first two facts of each are its tests and its limits, which its subtitle has too.
        Stream<Map.Entry<String, String>> own = shells.stream()
                .map(shell -> Map.entry(Message.of("page.problem").in(locale), shell.subtitle()));
        Stream<Map.Entry<String, String>> shared =
                shells.stream().flatMap(shell -> shell.facts().stream().skip(2)).distinct();
        return new PageShell(
                locale,
                title,
                problems,
                problems,
                first.unconfined(),
                first.warnings(),
                Stream.concat(own, shared).toList());
    }

    private static PageShell of(
            String title,
            Check check,
            Message problem,
            Message suite,
            List<Assessment> shown,
            List<Message> warnings,
            Locale locale) {
        Exam exam = check.exam();
        return of(
                title,
                problem,
                suite,
                exam.tests().size(),
                check.conditions().limits(),
                Optional.of(check.conditions()),
                shown.stream().map(Assessment::judgement).toList(),
                warnings,
                locale);
    }

    static PageShell of(Audit audit, Locale locale) {
        return of(
                Message.of("page.audit").in(locale),
                audit.knowsSizes()
                        ? Message.of("page.problem-up-to", audit.problem().title(), audit.bound())
                        : audit.problem().title(),
                audit.title(),
                audit.tests().size(),
                audit.limits(),
                audit.conditions(),
                audit.examples().stream().map(Audit.Example::judgement).toList(),
                audit.warnings(),
                locale);
    }

    private static PageShell of(
            String title,
            Message problem,
            Message suite,
            int tests,
            Limits limits,
            Optional<RunConditions> conditions,
            List<Judgement> judgements,
            List<Message> warnings,
            Locale locale) {
        Message allowed = Message.of("page.limit-values", limits.secondsRange(), limits.mibRange());
        Set<Map.Entry<Message, Message>> facts = new LinkedHashSet<>();
        facts.add(Map.entry(Message.of("page.suite"), Message.of("page.suite-size", Messages.escaped(suite), tests)));
        facts.add(Map.entry(
                Message.of("page.limits"),
                (conditions.filter(RunConditions::failFast).isPresent()
                        ? Message.of("page.fail-fast", allowed)
                        : allowed)));
        facts.add(Map.entry(
                Message.of("page.sandbox"),
                conditions.map(RunConditions::sandbox).orElse(Message.of("page.nothing-ran"))));
        for (Judgement judgement : judgements) {
            Build build = judgement.build();
            build.language()
                    .filter(language -> !build.compiler().isEmpty())
                    .ifPresent(language -> facts.add(Map.entry(
                            Messages.text(language.name()),
                            limits.differIn(Limits::time)
                                    ? Message.of(
                                            "page.compiler-up-to",
                                            build.compiler(),
                                            language.timeLimit(limits).toMillis())
                                    : Message.of(
                                            "page.compiler",
                                            build.compiler(),
                                            language.timeLimit(limits).toMillis()))));
        }
        facts.add(Map.entry(Message.of("page.version"), Messages.text("queens " + BuiltIn.version())));
        return new PageShell(
                locale,
                title,
                problem.in(locale),
                Message.of("page.subtitle", problem, tests, allowed).in(locale),
                conditions.filter(used -> !used.confined()).isPresent(),
                warnings.stream()
                        .map(warning -> Excerpt.line(warning.in(locale), 400))
                        .toList(),
                facts.stream()
                        .map(fact -> Map.entry(
                                fact.getKey().in(locale), fact.getValue().in(locale)))
                        .toList());
    }

    /** The language that the page is really in: any locale but a Chinese one gets English. */
    String languageTag() {
        return Bundles.isChinese(locale) ? "zh-Hans" : "en";
    }

    private static String resource(String name) {
        return BuiltIn.text("report/" + name);
    }
}
