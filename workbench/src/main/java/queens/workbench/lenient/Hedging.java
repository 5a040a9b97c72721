package queens.workbench.lenient;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a second guess, as in {@code 92 184}, from the numbers that honest programs print beside an answer. */
final class Hedging {
    private static final Pattern BETWEEN_GUESSES = Pattern.compile("\\A[\\s,，、/|;；]*+(?:or|或者?+|还是)?+\\s*+\\z");

    private Hedging() {}

    /** Whether a quarter of the outputs have a bare number beside the answer that nothing accounts for. */
    static boolean isIn(List<PrintedOutput> outputs, Placing placing) {
        // A listing is as long as its test makes it, and may well end in a line that is one number.
        boolean lists = outputs.stream().allMatch(printed -> printed.answer().count() == 1)
                && outputs.stream()
                                .map(printed -> printed.output().count())
                                .distinct()
                                .count()
                        > 2;
        for (int side : new int[] {-1, 1}) {
            List<Neighbour> rivals = outputs.stream()
                    .flatMap(printed -> rival(printed, placing, side, lists).stream())
                    .toList();
            boolean fixedText =
                    rivals.stream().map(Neighbour::number).distinct().count() == 1
                            && rivals.stream().allMatch(Neighbour::inText);
            if (!rivals.isEmpty() && !fixedText && 4 * rivals.size() >= outputs.size()) {
                return true;
            }
        }
        return false;
    }

    private record Neighbour(String number, boolean inText) {}

    private static Optional<Neighbour> rival(PrintedOutput printed, Placing placing, int side, boolean lists) {
        AnswerItems output = printed.output();
        int parts = printed.answer().count();
        int part = side < 0 ? 0 : parts - 1;
        Optional<AnswerItems.Item> answer =
                output.at(placing.index(part, printed)).filter(any -> parts > 0);
        Optional<AnswerItems.Item> beside =
                output.at(placing.index(part, printed) + side).filter(AnswerItems.Item::isNumber);
        if (answer.isEmpty() || beside.isEmpty()) {
            return Optional.empty();
        }
        AnswerItems.Item other = beside.get();
        String gap = side < 0
                ? output.text.substring(other.end(), answer.get().start())
                : output.text.substring(answer.get().end(), other.start());
        boolean sameLine = !gap.contains("\n");
        boolean isTiming = (other.text().contains(".") && !answer.get().text().contains("."))
                || (side > 0
                        && output.text
                                .substring(other.end(), Math.min(output.text.length(), other.end() + 3))
                                .matches("(?s) ?(ms|s|us|毫秒|秒).*"));
        boolean bare =
                BETWEEN_GUESSES.matcher(gap).matches() && (sameLine || (output.isAloneOnItsLine(other) && !lists));
        return bare
                        && !isTiming
                        && !isEcho(other, printed, side)
                        && (parts > 1 || !other.text().equals(answer.get().text()))
                ? Optional.of(
                        new Neighbour(other.text(), output.lineOf(other).chars().anyMatch(Character::isLetter)))
                : Optional.empty();
    }

    /** Before the answer, the input's first numbers or its last may be repeated. After it, only its first: n. */
    private static boolean isEcho(AnswerItems.Item number, PrintedOutput printed, int side) {
        AnswerItems input = printed.input();
        return (side < 0 ? IntStream.of(0, 1, input.count() - 1) : IntStream.of(0))
                .anyMatch(index -> input.at(index)
                        .filter(item -> item.text().equals(number.text()))
                        .isPresent());
    }
}
