package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.compare.Drawings;
import queens.support.Message;

/**
 * Where a program puts its answer among the things that it prints, such as "the last number but one".
 *
 * @param skipped how many items stand between the answer and the output's end, or its start
 * @param step 2 if every second item is the answer's, as in {@code n=8: 92} for each of several cases
 * @param lead digits of the text that run into the answer from the left, as the 8 of {@code n<=892}
 * @param trail the same from the right
 */
record Placing(boolean fromEnd, int skipped, int step, String lead, String trail) {
    static final int MAX_SKIPPED = 12;
    static final int MAX_STEP = 6;
    static final Placing LAST = new Placing(true, 0, 1, "", "");

    /** The simplest first. */
    static List<Placing> candidates(PrintedOutput example) {
        List<Placing> all = new ArrayList<>();
        for (int step = 1; step <= MAX_STEP; step++) {
            for (int skipped = 0; skipped <= MAX_SKIPPED; skipped++) {
                all.add(new Placing(true, skipped, step, "", ""));
                all.add(new Placing(false, skipped, step, "", ""));
            }
        }
        all.addAll(all.stream()
                .filter(plain -> plain.step == 1)
                .flatMap(plain -> plain.runTogetherIn(example))
                .toList());
        return all;
    }

    boolean runsTogether() {
        return !lead.isEmpty() || !trail.isEmpty();
    }

    /** The position in the output of the answer's item with this number. */
    int index(int part, PrintedOutput printed) {
        return fromEnd
                ? printed.output().count() - 1 - skipped - (printed.answer().count() - 1 - part) * step
                : skipped + part * step;
    }

    /** Whether the output has enough items. Where the answer is to print nothing, one more is a wrong answer. */
    boolean fits(PrintedOutput printed) {
        int parts = printed.answer().count();
        int items = printed.output().count();
        return parts == 0 ? items <= skipped : index(0, printed) >= 0 && index(parts - 1, printed) < items;
    }

    /** What the program answered. Its own spacing is kept, and a label between two items gives way to the answer's spacing. */
    Optional<byte[]> extract(PrintedOutput printed) {
        if (!fits(printed)) {
            return Optional.empty();
        }
        AnswerItems answer = printed.answer();
        AnswerItems output = printed.output();
        StringBuilder text = new StringBuilder();
        for (int part = 0; part < answer.count(); part++) {
            int index = index(part, printed);
            Optional<String> given = withoutText(output.items().get(index), output.text());
            if (given.isEmpty()) {
                return Optional.empty();
            }
            String expected = answer.gapBefore(part);
            String gap = part == 0
                    ? expected
                    : output.text()
                            .substring(
                                    output.items().get(index - step).end(),
                                    output.items().get(index).start());
            text.append(gap.isBlank() || expected.isEmpty() ? gap : expected).append(given.get());
        }
        String meant = text.append(answer.gapBefore(answer.count())).toString();
        // In a drawing the layout is the answer, so there all of it must be the program's own.
        return Drawings.draws(answer.text().getBytes(UTF_8))
                        && !withoutTrailingSpaces(output.text()).contains(withoutTrailingSpaces(meant))
                ? Optional.empty()
                : Optional.of(meant.getBytes(UTF_8));
    }

    /** The output from the answer's first item to its last, as it was printed. */
    Optional<byte[]> stretch(PrintedOutput printed) {
        int parts = printed.answer().count();
        if (parts <= 1 || !fits(printed)) {
            return extract(printed);
        }
        List<AnswerItems.Item> items = printed.output().items();
        return Optional.of(printed.output()
                .text()
                .substring(
                        items.get(index(0, printed)).start(),
                        items.get(index(parts - 1, printed)).end())
                .getBytes(UTF_8));
    }

    /** An item too few or too many shifts the rest. The output from where it agrees best then shows the real difference. */
    Optional<byte[]> likelierAnswer(PrintedOutput printed) {
        int first = index(0, printed);
        int agreement = printed.agreement(first, step);
        return IntStream.rangeClosed(Math.max(0, first - MAX_SKIPPED), first + MAX_SKIPPED)
                .boxed()
                .filter(start -> start > 0
                        && printed.answer().count() > 1
                        && printed.agreement(start, 1) > Math.max(agreement, printed.agreement(0, 1)))
                .max(Comparator.comparingInt(start -> printed.agreement(start, 1)))
                .map(start -> printed.answer().gapBefore(0)
                        + printed.output()
                                .text()
                                .substring(printed.output().items().get(start).start()))
                .map(text -> text.getBytes(UTF_8));
    }

    Message describe(boolean oneNumber) {
        if (!oneNumber) {
            return Message.of("lenient.text-around");
        }
        if (skipped == 0) {
            return fromEnd ? Message.of("lenient.last-number") : Message.of("lenient.first-number");
        }
        return fromEnd
                ? Message.of("lenient.number-from-end", skipped + 1)
                : Message.of("lenient.number-from-start", skipped + 1);
    }

    /** Digits count as text only where they touch more text, or a count that is ten times too large would pass. */
    private Optional<String> withoutText(AnswerItems.Item item, String output) {
        String text = item.text();
        boolean fits = text.length() > lead.length() + trail.length()
                && text.startsWith(lead)
                && text.endsWith(trail)
                && (lead.isEmpty() || (item.start() > 0 && !Character.isWhitespace(output.charAt(item.start() - 1))))
                && (trail.isEmpty() || (item.end() < output.length() && Character.isLetter(output.charAt(item.end()))));
        return fits ? Optional.of(text.substring(lead.length(), text.length() - trail.length())) : Optional.empty();
    }

    private Stream<Placing> runTogetherIn(PrintedOutput example) {
        if (example.answer().count() != 1) {
            return Stream.empty();
        }
        String answer = example.answer().at(0).orElseThrow().text();
        return example.output().at(index(0, example)).filter(AnswerItems.Item::isNumber).stream()
                .map(AnswerItems.Item::text)
                .flatMap(text -> Stream.of(
                        new Placing(
                                fromEnd,
                                skipped,
                                1,
                                text.endsWith(answer) ? text.substring(0, text.length() - answer.length()) : "",
                                ""),
                        new Placing(
                                fromEnd,
                                skipped,
                                1,
                                "",
                                text.startsWith(answer) ? text.substring(answer.length()) : "")))
                .filter(placing -> (placing.lead + placing.trail).matches("[1-9]\\d?"));
    }

    private static String withoutTrailingSpaces(String text) {
        return text.lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }
}
