package queens.workbench.grade;

import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.problem.checkers.Harnesses;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.attempt.Attempt;
import queens.workbench.grade.evidence.FreshFailure;
import queens.workbench.grade.evidence.FreshFailures;
import queens.workbench.grade.evidence.FreshInputs;
import queens.workbench.grade.evidence.Similarity;
import queens.workbench.grade.handin.Remark;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.platform.Origin;
import queens.workbench.score.Score;

/** A class's hand-ins, each matched to its student. It must stay open until the reports are written. */
public final class Classroom implements Closeable {
    private static final int MOST_NAMED_AS_SIMILAR = 5;

    private final Download download;
    private final GradeOptions options;
    private final FeedbackWriter feedback;

    private interface Search<T> {
        Map<Integer, T> run() throws IOException;
    }

    private Classroom(Download download, GradeOptions options) {
        this.download = download;
        this.options = options;
        this.feedback = new FeedbackWriter(download.entries);
    }

    /** Reads a folder or an archive. */
    public static Classroom open(Path download, Languages languages, GradeOptions options) throws IOException {
        return new Classroom(Download.open(download, languages, options), options);
    }

    /** What the platform calls the assignment in the names of the files; empty if it does not say. */
    public List<String> titles() {
        return download.entries.stream()
                .flatMap(entry -> entry.row().handIns().stream())
                .flatMap(handIn -> handIn.origin().flatMap(Origin::title).stream())
                .distinct()
                .toList();
    }

    /** Judges everyone, and turns the verdicts into marks. {@code progress} gets the fraction done, from any thread. */
    public Gradebook grade(Judge given, Exam exam, CheckOptions judging, DoubleConsumer progress) throws IOException {
        Judge judge = Harnesses.on(given, exam.problem().parts());
        List<Submission> submissions = download.entries.stream()
                .flatMap(entry -> entry.attempt().stream())
                .map(Attempt::submission)
                .toList();
        // The searches below need the secret tests, so those are hidden last.
        Check check = Check.run(judge, submissions, exam, judging.withHideSecret(false), progress);
        List<Message> notes = new ArrayList<>(download.notes);
        FreshInputs inputs = new FreshInputs(judge, check);
        Map<Integer, Message> tables = options.flags() ? onFreshInputs(inputs::failures, notes) : Map.of();
        Map<Integer, FreshFailure> fresh =
                options.freshFailures() ? onFreshInputs(new FreshFailures(judge, check)::in, notes) : Map.of();
        List<Similarity.Pair> pairs = options.flags() ? similarPairs(check) : List.of();

        List<Grade> grades = new ArrayList<>();
        int judged = 0;
        for (Download.Entry entry : download.entries) {
            int position = entry.attempt().isPresent() ? judged++ : -1;
            Optional<Assessment> assessment =
                    entry.attempt().map(any -> check.assessments().get(position));
            boolean late = assessment.isPresent() && entry.row().isLate();
            Mark mark = Mark.of(
                    entry.setScore(),
                    assessment.flatMap(Assessment::exactScore),
                    assessment.map(Assessment::judgement).flatMap(exam::score).map(Score::exactPercent),
                    judging.lenientPenalty(),
                    late ? options.latePenalty() : BigDecimal.ZERO);
            grades.add(row(
                    grades.size(),
                    assessment,
                    late,
                    mark,
                    Optional.ofNullable(tables.get(position)),
                    pairs,
                    Optional.ofNullable(fresh.get(position))));
        }
        check.assessments().stream()
                .map(Assessment::judgement)
                .filter(judgement -> !Messages.isNone(judgement.build().whichProgram()))
                .forEach(judgement -> notes.add(Message.of(
                        "grade.has-programs",
                        judgement.submission(),
                        judgement.build().whichProgram())));
        if (options.latePenalty().signum() > 0 && grades.stream().noneMatch(Grade::late)) {
            notes.add(Message.of("grade.none-late"));
        }

        List<Message> advice = new ArrayList<>();
        long helped = options.flags() && judging.lenientPenalty().isEmpty()
                ? check.countHelpedByLeniency(judge, submissions)
                : 0;
        if (helped > 0) {
            advice.add(Message.of("lenient.would-help", helped));
        }
        if (options.flags() && inputs.testsArePublic()) {
            advice.add(Message.of("grade.public-tests"));
        }
        Gradebook book = new Gradebook(check, grades, notes, advice, pairs, download.doubts());
        return judging.hideSecret() ? book.withoutSecrets() : book;
    }

    @Override
    public void close() throws IOException {
        download.close();
    }

    private List<Similarity.Pair> similarPairs(Check check) {
        Iterator<Assessment> judged = check.assessments().iterator();
        List<Optional<Build>> byRow = new ArrayList<>();
        download.entries.forEach(entry ->
                byRow.add(entry.attempt().map(any -> judged.next().judgement().build())));
        return Similarity.among(byRow);
    }

    /** A setter's generator that fails must not cost the class its marks. */
    private static <T> Map<Integer, T> onFreshInputs(Search<T> search, List<Message> notes) throws IOException {
        try {
            return search.run();
        } catch (MessageException e) {
            Message note = Message.of("grade.no-fresh-inputs", e.message());
            if (!notes.contains(note)) {
                notes.add(note);
            }
            return Map.of();
        }
    }

    private Grade row(
            int row,
            Optional<Assessment> assessment,
            boolean late,
            Mark mark,
            Optional<Message> signOfTable,
            List<Similarity.Pair> pairs,
            Optional<FreshFailure> fresh) {
        Download.Entry entry = download.entries.get(row);
        List<Flag> flags = new ArrayList<>();
        if (entry.needsALook()) {
            flags.add(new Flag(Flag.Kind.UNREADABLE, Message.of("flag.unreadable")));
        }
        signOfTable.ifPresent(text -> flags.add(new Flag(Flag.Kind.FRESH_INPUT, text)));
        List<Integer> similarTo = new ArrayList<>();
        for (Similarity.Pair pair : assessment.isPresent() ? pairs : List.<Similarity.Pair>of()) {
            if ((pair.one() == row || pair.other() == row) && similarTo.size() < MOST_NAMED_AS_SIMILAR) {
                int other = pair.one() + pair.other() - row;
                similarTo.add(other);
                flags.add(new Flag(
                        Flag.Kind.SIMILAR,
                        Message.of(
                                "flag.similar",
                                pair.percent(),
                                download.entries.get(other).title())));
            }
        }
        return new Grade(
                entry.row().student(),
                entry.row().name(),
                assessment,
                Stream.concat(
                                entry.row().remarks().stream().map(Remark::text),
                                entry.attempt().stream().flatMap(attempt -> attempt.remarks().stream()))
                        .toList(),
                late,
                mark.adjusted(),
                Messages.clauses(
                        Stream.concat(entry.decisions().stream().map(Decision::describe), mark.penalties().stream())
                                .toList()),
                List.copyOf(flags),
                List.copyOf(similarTo),
                feedback.write(entry, assessment, late, mark.penalties(), fresh));
    }
}
