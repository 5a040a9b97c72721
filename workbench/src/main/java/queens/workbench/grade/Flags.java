package queens.workbench.grade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import queens.checker.Judgement;
import queens.support.Message;
import queens.workbench.grade.evidence.Similarity;

/** Evidence for the teacher on one row. A flag never changes a score, and is never shown to a student. */
public final class Flags {
    public static final Message UNREADABLE = Message.of("flag.unreadable");

    private static final int MOST_NAMED = 5;

    private Flags() {}

    /** The same rows, with those flagged whose programs are much alike. */
    static List<Grade> withSimilar(List<Grade> grades) {
        Map<Integer, List<Similarity.Pair>> byRow = new HashMap<>();
        for (Similarity.Pair pair : pairsAmong(grades)) {
            byRow.computeIfAbsent(pair.one(), any -> new ArrayList<>()).add(pair);
            byRow.computeIfAbsent(pair.other(), any -> new ArrayList<>()).add(pair);
        }
        return IntStream.range(0, grades.size())
                .mapToObj(row -> {
                    Grade grade = grades.get(row);
                    List<Message> flags = new ArrayList<>(grade.flags());
                    List<Integer> others = new ArrayList<>();
                    byRow.getOrDefault(row, List.of()).stream()
                            .limit(MOST_NAMED)
                            .forEach(pair -> {
                                int other = pair.one() + pair.other() - row;
                                others.add(other);
                                flags.add(Message.of(
                                        "flag.similar",
                                        pair.percent(),
                                        grades.get(other).title()));
                            });
                    return new Grade(
                            grade.student(),
                            grade.name(),
                            grade.assessment(),
                            grade.remarks(),
                            grade.late(),
                            grade.adjusted(),
                            grade.adjustment(),
                            List.copyOf(flags),
                            List.copyOf(others),
                            grade.feedback());
                })
                .toList();
    }

    /** The most alike first. */
    private static List<Similarity.Pair> pairsAmong(List<Grade> grades) {
        return Similarity.among(grades.stream()
                .map(grade -> grade.judgement().map(Judgement::build))
                .toList());
    }

    /** The flagged pairs of a gradebook. */
    public static List<Similarity.Pair> similarPairs(Gradebook book) {
        return book.grades().stream().allMatch(grade -> grade.similarTo().isEmpty())
                ? List.of()
                : pairsAmong(book.grades());
    }

    public static boolean isFreshFailure(Message flag) {
        return flag.key().equals("flag.fresh-input");
    }

    /** The word for it in a CSV or JSON report, which is the same in every language. */
    public static String code(Message flag) {
        return flag.key().substring(flag.key().indexOf('.') + 1);
    }
}
