package queens.workbench.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.Language;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemInput;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Bundles;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.diagnose.Findings;
import queens.workbench.explain.Finding;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.evidence.FreshFailure;
import queens.workbench.score.Score;

/** One judged program, as a page shows it. */
record ProgramView(
        String title,
        Assessment assessment,
        Check check,
        List<Message> remarks,
        Optional<FreshFailure> freshFailure,
        boolean forStudent,
        Locale locale) {
    private static final int SOURCE_SHOWN = 20_000;
    private static final int FILES_SHOWN = 10;

    /** A row's programs, each under its problem's title. */
    static List<ProgramView> forTeacher(Grade grade, Gradebook book, Locale locale) {
        return ofParts(grade, book, Grade::assessment, Grade::remarks, false, locale);
    }

    /** The same with only what the student may see. */
    static List<ProgramView> forStudent(Grade grade, Gradebook book, Locale locale) {
        return ofParts(
                grade,
                book,
                part -> part.feedback().assessment(),
                part -> part.feedback().remarks(),
                true,
                locale);
    }

    private static List<ProgramView> ofParts(
            Grade grade,
            Gradebook book,
            Function<Grade, Optional<Assessment>> judged,
            Function<Grade, List<Message>> remarks,
            boolean forStudent,
            Locale locale) {
        List<ProgramView> programs = new ArrayList<>();
        for (int i = 0; i < book.problems().size(); i++) {
            Gradebook.Problem problem = book.problems().get(i);
            Grade part = grade.part(i);
            judged.apply(part)
                    .ifPresent(assessment -> programs.add(new ProgramView(
                            problem.title().in(locale),
                            assessment,
                            problem.check(),
                            remarks.apply(part),
                            part.feedback().freshFailure(),
                            forStudent,
                            locale)));
        }
        return programs;
    }

    Judgement judgement() {
        return assessment.judgement();
    }

    List<Message> notes() {
        return Stream.of(
                        List.of(assessment.forgiven()),
                        judgement().build().notes(),
                        remarks.stream().map(Messages::escaped).toList())
                .flatMap(List::stream)
                .filter(note -> !Messages.isNone(note))
                .toList();
    }

    private Exam tests() {
        return check.exam();
    }

    boolean isHidden(TestResult result) {
        return tests().hides(result.test());
    }

    /** The smallest failed test that is not hidden. */
    Optional<TestResult> failure() {
        return tests().smallestFailure(judgement().results());
    }

    Optional<Score> score() {
        return tests().score(judgement());
    }

    boolean hasSubtasks() {
        return !tests().problem().parts().subtasks().isEmpty();
    }

    /** A checker may accept other outputs than the answer file's. */
    Message answerLabel() {
        return tests().problem().parts().hasOwnChecker()
                ? Message.of("page.reference-answer")
                : Message.of("page.expected");
    }

    /** False if there are no samples, or judging stopped before one of them. */
    boolean passesSamples() {
        long samples = check.exam().tests().stream().filter(TestCase::sample).count();
        return samples > 0
                && samples
                        == judgement().results().stream()
                                .filter(result -> result.verdict() == Verdict.AC
                                        && check.exam().isSample(result.test()))
                                .count();
    }

    Optional<String> explanation() {
        return assessment
                .explanation()
                .map(why -> Message.of("page.sentence", why.full()).in(locale))
                .map(text ->
                        Bundles.isChinese(locale) ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1));
    }

    List<Finding> findings() {
        return Findings.shown(assessment.findings());
    }

    /** A source in pieces of whole lines. Every second one is a line with a finding. */
    List<String> split(Map.Entry<String, String> source) {
        Set<Integer> marked = findings().stream()
                .filter(finding -> Excerpt.name(finding.file()).equals(source.getKey()))
                .map(Finding::line)
                .collect(Collectors.toSet());
        List<String> pieces = new ArrayList<>();
        StringBuilder plain = new StringBuilder();
        int number = 0;
        for (String line : source.getValue().split("(?<=\n)", -1)) {
            if (marked.contains(++number)) {
                pieces.addAll(List.of(plain.toString(), line));
                plain.setLength(0);
            } else {
                plain.append(line);
            }
        }
        pieces.add(plain.toString());
        return pieces;
    }

    Message failureHeading(TestResult result) {
        String name = Excerpt.name(result.test());
        return tests().hidesAny() ? Message.of("page.smallest-sample", name) : Message.of("page.smallest-test", name);
    }

    ProblemInput input(TestResult result) {
        return tests().input(result.test());
    }

    Message timeHeading() {
        return limits().differIn(Limits::time)
                ? Message.of("page.cpu-and-limit")
                : Message.of("page.cpu-limit", language().timeLimit(limits()).toMillis());
    }

    Message memoryHeading() {
        return limits().differIn(Limits::memoryMib)
                ? Message.of("page.memory-and-limit")
                : Message.of("page.memory-limit", language().memoryLimitMib(limits()));
    }

    String timeUsed(TestResult result) {
        return result.cpu().toMillis() + " ms"
                + (limits().differIn(Limits::time) ? " / " + timeLimitMillis(result) + " ms" : "");
    }

    String memoryUsed(TestResult result) {
        return result.memoryText()
                + (limits().differIn(Limits::memoryMib) ? " / " + memoryLimitMib(result) + " MiB" : "");
    }

    long timeLimitMillis(TestResult result) {
        return language().timeLimit(tests().limitsOf(result.test(), limits())).toMillis();
    }

    long memoryLimitMib(TestResult result) {
        return language().memoryLimitMib(tests().limitsOf(result.test(), limits()));
    }

    private Limits limits() {
        return check.conditions().limits();
    }

    private Language language() {
        return judgement().build().language().orElseThrow();
    }

    /** A bar's length as a percentage of its track, on which the limit stands at 80. */
    static long bar(double used, double limit) {
        return Math.min(100, Math.round(80 * used / limit));
    }

    static String lineNumbers(String text) {
        return LongStream.rangeClosed(1, text.lines().count())
                .mapToObj(Long::toString)
                .collect(Collectors.joining("\n"));
    }

    /** Each source's name and text. */
    List<Map.Entry<String, String>> sources() {
        List<FileTree.Entry> files = judgement().build().sources();
        List<Map.Entry<String, String>> sources = new ArrayList<>();
        for (FileTree.Entry file : files.subList(0, Math.min(files.size(), FILES_SHOWN))) {
            String text;
            try {
                text = Excerpt.block(file.content().text(), SOURCE_SHOWN / Math.min(files.size(), 4));
            } catch (IOException e) {
                text = Message.of("page.unreadable").in(locale);
            }
            sources.add(Map.entry(Excerpt.name(file.name()), Excerpt.withNoteIn(locale, text)));
        }
        if (files.size() > FILES_SHOWN) {
            sources.add(Map.entry(
                    Message.of("page.more-files", files.size() - FILES_SHOWN).in(locale),
                    Message.of("page.files-cut").in(locale)));
        }
        return sources;
    }
}
