package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
    static final int MAX_STEP = 3;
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

    /** What the program answered, laid out as the test's answer is. Empty if it printed too little. */
    Optional<byte[]> extract(PrintedOutput printed) {
        AnswerItems answer = printed.answer();
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int part = 0; part < answer.count(); part++) {
            Optional<String> given =
                    printed.output().at(index(part, printed)).flatMap(item -> withoutText(item, printed.output().text));
            if (given.isEmpty()) {
                return Optional.empty();
            }
            AnswerItems.Item expected = answer.at(part).orElseThrow();
            text.append(answer.text, copied, expected.start()).append(given.get());
            copied = expected.end();
        }
        // Where the answer is to print nothing, an item is a wrong answer and not wrapping.
        return answer.count() == 0 && printed.output().count() > skipped
                ? Optional.empty()
                : Optional.of(text.append(answer.text, copied, answer.text.length())
                        .toString()
                        .getBytes(UTF_8));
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
}
