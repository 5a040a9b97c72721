package queens.workbench.grade.overrides;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.message.Messages;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;
import queens.workbench.grade.roster.RosterReader;
import queens.workbench.score.Score;

/** Reads the teacher's decisions, and starts a file for them. */
public final class OverridesFile {
    private static final List<String> COLUMNS =
            List.of("student", "hand_in", "file", "score", "reason", "comment", "hint");
    private static final List<String> DECIDING = List.of("hand_in", "file", "score", "comment");
    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("id", "student"),
            Map.entry("handin", "hand_in"),
            Map.entry("submission", "hand_in"),
            Map.entry("学号", "student"),
            Map.entry("学生", "student"),
            Map.entry("作业", "hand_in"),
            Map.entry("文件", "file"),
            Map.entry("分数", "score"),
            Map.entry("理由", "reason"),
            Map.entry("评语", "comment"),
            Map.entry("提示", "hint"));

    /** A case for the teacher to decide. The hint is never read back, so no guess is applied. */
    public record Doubt(String student, String handIn, Message hint) {}

    private OverridesFile() {}

    /** Writes a file with a row for each doubt, for the teacher to fill in. */
    public static void start(Path file, List<Doubt> doubts, Locale locale) throws IOException {
        FileBatch.write(file, Spreadsheet.fileBytes(starter(doubts, locale)));
    }

    private static String starter(List<Doubt> doubts, Locale locale) {
        return Spreadsheet.write(Stream.concat(
                        Stream.of(COLUMNS),
                        doubts.stream()
                                .map(doubt -> List.of(
                                        doubt.student(),
                                        doubt.handIn(),
                                        "",
                                        "",
                                        "",
                                        "",
                                        Excerpt.name(doubt.hint().in(locale)))))
                .toList());
    }

    /** Rows that decide nothing yet are left out. */
    public static List<Decision> read(Path file) throws IOException {
        List<List<String>> rows = RosterReader.sheetsIn(file).stream()
                .limit(1)
                .flatMap(sheet -> sheet.rows().stream())
                .toList();
        List<String> header = List.of();
        List<Decision> decisions = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            if (header.isEmpty()) {
                // A title may stand above the header. It is one cell, and a decision is at least two.
                if (rows.get(i).stream().filter(cell -> !cell.isEmpty()).count() > 1) {
                    header = header(file, rows.get(i));
                }
            } else if (Spreadsheet.hasContent(rows.get(i))) {
                decision(file, i + 1, header, rows.get(i)).ifPresent(decisions::add);
            }
        }
        if (header.isEmpty()) {
            throw new RequestException(Message.of("overrides.no-header", file));
        }
        return decisions;
    }

    private static List<String> header(Path file, List<String> cells) throws RequestException {
        List<String> header = cells.stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[- ]", "_"))
                .map(name -> OTHER_NAMES.getOrDefault(name, name))
                .toList();
        if (!header.contains("student") || Collections.disjoint(header, DECIDING)) {
            throw new RequestException(Message.of("overrides.no-header", file));
        }
        // A mistyped header would drop every decision under it, so the teacher's own columns need all of ours.
        boolean complete = header.containsAll(DECIDING);
        for (int i = 0; i < header.size(); i++) {
            String name = header.get(i);
            if (COLUMNS.contains(name) ? header.indexOf(name) < i : !complete && !name.matches("|name|姓名")) {
                throw new RequestException(
                        Message.of("overrides.unknown-column", file, cells.get(i), Messages.list(COLUMNS)));
            }
        }
        return header;
    }

    private static Optional<Decision> decision(Path file, int number, List<String> header, List<String> row)
            throws RequestException {
        UnaryOperator<String> cell = name -> {
            int column = header.indexOf(name);
            return column >= 0 && column < row.size() ? row.get(column).replaceFirst("^'(?=[-=+@\\d])", "") : "";
        };
        String score = Normalizer.normalize(cell.apply("score"), Normalizer.Form.NFKC)
                .replace(',', '.')
                .replaceFirst("%$", "");
        boolean isScore = score.matches("100(\\.0++)?|\\d\\d?(\\.\\d{1,9})?");
        Decision decision = new Decision(
                file,
                number,
                cell.apply("student"),
                cell.apply("hand_in"),
                cell.apply("file"),
                isScore ? Optional.of(Score.rounded(new BigDecimal(score))) : Optional.empty(),
                cell.apply("reason"),
                cell.apply("comment"));
        if (!score.isEmpty() && !isScore) {
            throw decision.refusal(Message.of("overrides.bad-score", cell.apply("score")));
        }
        if (isScore && decision.reason().isEmpty()) {
            throw decision.refusal(Message.of("overrides.needs-reason"));
        }
        boolean setsSomething =
                isScore || !decision.file().isEmpty() || !decision.comment().isEmpty();
        if (setsSomething && decision.student().isEmpty()) {
            throw decision.refusal(Message.of("overrides.no-student"));
        }
        boolean decides = setsSomething
                || !(decision.student().isEmpty() || decision.handIn().isEmpty());
        if (!decides && !decision.student().isEmpty() && !decision.reason().isEmpty()) {
            throw decision.refusal(Message.of("overrides.only-reason"));
        }
        return Optional.of(decision).filter(any -> decides);
    }
}
