package queens.workbench.report.fill;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;

/** The words that Moodle takes in place of numbers. Only the teacher knows which score earns which. */
record Scale(List<String> words, NavigableMap<BigDecimal, String> byLeastScore) {
    private static final Pattern STEP = Pattern.compile("\\A(.+)[=＝]\\s*(100|\\d\\d?(?:\\.\\d{1,2})?)%?\\s*");

    /** Empty for a column that takes numbers. */
    static Optional<Scale> of(ScoreColumn column, ColumnOptions options) throws RequestException {
        List<String> words = column.scaleWords();
        if (words.isEmpty()) {
            if (options.scale().isPresent()) {
                throw new RequestException(
                        Message.of("fill.has-no-scale", column.roster().file(), column.title()));
            }
            return Optional.empty();
        }
        if (options.scale().isEmpty() || options.outOf().isPresent()) {
            throw new RequestException(
                    Message.of("fill.needs-scale", column.roster().file(), example(words)));
        }
        NavigableMap<BigDecimal, String> steps = new TreeMap<>();
        // Moodle stores a scale with commas between its words, so no word has one.
        for (String step : options.scale().get().split(words.toString().contains("，") ? "," : "[,，]", -1)) {
            Matcher parts = STEP.matcher(step);
            String word = parts.matches() ? parts.group(1).strip() : "";
            if (!words.contains(word) || steps.put(new BigDecimal(parts.group(2)), word) != null) {
                throw new RequestException(Message.of("fill.bad-scale", Excerpt.line(step, 60), example(words)));
            }
            if (!Spreadsheet.neverAFormula(word).equals(word)) {
                throw new RequestException(Message.of("fill.word-like-formula", word));
            }
        }
        if (steps.firstKey().signum() > 0) {
            throw new RequestException(Message.of("fill.scale-needs-zero", example(words)));
        }
        return Optional.of(new Scale(words, steps));
    }

    String wordFor(BigDecimal percent) {
        return requireNonNull(byLeastScore.floorEntry(percent)).getValue();
    }

    /** Moodle lists the words from the lowest up. */
    private static String example(List<String> words) {
        return Excerpt.line(
                IntStream.range(0, words.size())
                        .mapToObj(i -> words.get(i) + "=" + (i == 0 ? 0 : 60 + 40 * (i - 1) / (words.size() - 1)))
                        .collect(Collectors.joining(",")),
                600);
    }
}
