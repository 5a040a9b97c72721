package queens.checker.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queens.checker.compare.WindowWriter.Style;
import queens.support.Lists;
import queens.support.Message;

/**
 * An answer and a wrong output around the place where they differ. The two never look alike, and their size does not depend on
 * the texts'.
 *
 * @param expected absent if there is no place in the answer to point at, as for an item too many where the order is free
 * @param printed absent in the opposite case
 * @param inStep whether the answer's marked line is the first that is wrong, and may belong to the input's line at that place
 * @param answerAt where the answer's marked token starts, in bytes
 * @param outputAt the same for the output
 * @param notes what may not be plain from looking at them
 */
public record Mismatch(
        Optional<Window> expected,
        Optional<Window> printed,
        boolean inStep,
        int answerAt,
        int outputAt,
        List<Message> notes,
        Optional<Slip> slip) {
    /** A token up to this long is marked whole, and a text up to this long needs no line number. */
    private static final int SHORT = 24;

    /** For the first tokens, lines or spaces that differ. */
    public static Mismatch at(Span expected, Span printed) {
        Mismatch found = around(expected, printed, false);
        if (!found.looksAlike()) {
            return found;
        }
        // The same lines can hold the difference at other places, if an earlier line is broken elsewhere.
        return ofBytes(expected.text(), printed.text()).orElse(found);
    }

    /** For a comparison that does not say where an output is wrong, such as a checker. */
    public static Mismatch ofReference(byte[] answer, byte[] output) {
        Optional<Mismatch> first =
                TokenComparison.firstDifferentTokens(answer, output).or(() -> ofBytes(answer, output));
        if (first.isEmpty()) {
            return unordered(Optional.empty(), Optional.of(new Span(output, 0, 0)))
                    .withNote(Message.of("mismatch.same-as-reference"));
        }
        Mismatch found = first.get();
        Mismatch unsure = new Mismatch(found.expected, found.printed, false, 0, 0, found.notes, Optional.empty());
        return found.isShort() ? unsure : unsure.withNote(Message.of("mismatch.reference"));
    }

    /** Where the order is free: an item of the answer that is missing, an item that is printed in excess, or both. */
    public static Mismatch unordered(Optional<Span> missing, Optional<Span> excess) {
        if (missing.isPresent() && excess.isPresent()) {
            Mismatch both = around(missing.get(), excess.get(), false);
            return both.looksAlike()
                    ? unordered(Optional.empty(), excess)
                    : new Mismatch(both.expected, both.printed, false, 0, 0, both.notes, Optional.empty());
        }
        return new Mismatch(
                missing.map(Mismatch::alone), excess.map(Mismatch::alone), false, 0, 0, List.of(), Optional.empty());
    }

    private static Window alone(Span item) {
        Span mark = item.length() <= SHORT ? item : Span.at(item.text(), item.from());
        WindowWriter writer = new WindowWriter(mark, Style.PLAIN);
        return writer.write(writer.isFar(), WindowWriter.CONTEXT);
    }

    /** At the first byte that differs, if one does. */
    private static Optional<Mismatch> ofBytes(byte[] answer, byte[] output) {
        int at = Arrays.mismatch(answer, output);
        if (at < 0) {
            return Optional.empty();
        }
        Span expected = Span.lineAt(answer, at).withLineEnd();
        Span printed = Span.lineAt(output, at).withLineEnd();
        Mismatch found = around(expected, printed, false);
        return Optional.of(found.looksAlike() ? around(Span.at(answer, at), Span.at(output, at), true) : found);
    }

    private static Mismatch around(Span expected, Span printed, boolean asBytes) {
        CharacterCursor wanted = new CharacterCursor(expected);
        CharacterCursor got = new CharacterCursor(printed);
        boolean both;
        do {
            both = wanted.next();
            both &= got.next();
        } while (both && wanted.sameCharacter(got));
        Style style = asBytes ? Style.BYTES : style(wanted.value(), got.value());
        boolean whole = style == Style.PLAIN
                && Stream.of(expected, printed).allMatch(span -> span.length() <= SHORT && !span.hasSpace());
        WindowWriter answer = new WindowWriter(whole ? expected : marked(expected, wanted, style), style);
        WindowWriter output = new WindowWriter(whole ? printed : marked(printed, got, style), style);
        boolean scrolled = answer.isFar() || output.isFar();
        // A text that has ended is shown from the same line as the one that goes on.
        int ahead = expected.isPastText() || printed.isPastText() ? answer.lineNumber() - output.lineNumber() : 0;
        return new Mismatch(
                Optional.of(
                        answer.write(scrolled, WindowWriter.CONTEXT - (expected.isPastText() && ahead < 0 ? 1 : 0))),
                Optional.of(output.write(scrolled, WindowWriter.CONTEXT - (printed.isPastText() && ahead > 0 ? 1 : 0))),
                true,
                expected.from(),
                printed.from(),
                asBytes ? List.of(Message.of("mismatch.bytes")) : notes(wanted.value(), got.value()),
                Optional.empty());
    }

    /** The character that differs. Where a token stops short its last one stands in, lest the text seem to have ended. */
    private static Span marked(Span span, CharacterCursor differing, Style style) {
        boolean stopsShort = differing.start == span.text().length && span.length() > 0 && style != Style.SPACES;
        return new Span(span.text(), differing.start - (stopsShort ? 1 : 0), differing.end);
    }

    private static Style style(int wanted, int got) {
        if (Looks.isSpace(wanted) || Looks.isSpace(got)) {
            return Style.SPACES;
        }
        return Looks.areAlike(wanted, got) && !Looks.isFullWidth(wanted) && !Looks.isFullWidth(got)
                ? Style.CODES
                : Style.PLAIN;
    }

    private static List<Message> notes(int wanted, int got) {
        List<Message> notes = new ArrayList<>();
        if (Looks.isInvisible(got)) {
            notes.add(Message.of("mismatch.output-has", Looks.nameOfInvisible(got), Looks.escape(got)));
        }
        if (Looks.isInvisible(wanted)) {
            notes.add(Message.of("mismatch.answer-has", Looks.nameOfInvisible(wanted), Looks.escape(wanted)));
        }
        if (notes.isEmpty() && Looks.areAlike(wanted, got)) {
            notes.add(Message.of("mismatch.look-alike", Looks.nameOfVisible(wanted), Looks.nameOfVisible(got)));
        }
        if (got == CharacterCursor.NOT_TEXT) {
            notes.add(Message.of("mismatch.not-text"));
        }
        if (style(wanted, got) == Style.SPACES) {
            notes.add(Message.of("mismatch.spaces"));
        }
        return List.copyOf(notes);
    }

    private boolean looksAlike() {
        return expected.orElseThrow().looksLike(printed.orElseThrow());
    }

    private Mismatch withNote(Message note) {
        return new Mismatch(expected, printed, inStep, answerAt, outputAt, Lists.concat(notes, List.of(note)), slip);
    }

    public Mismatch with(Optional<Slip> other) {
        return new Mismatch(expected, printed, inStep, answerAt, outputAt, notes, other);
    }

    /** An answer that only repeats the input's lines, as a sorted list does, does not answer them one by one. */
    public Mismatch given(byte[] input, byte[] answer) {
        boolean repeats =
                inStep && expected.orElseThrow().totalLines() > 1 && UnorderedComparison.BY_LINE.endsIn(input, answer);
        return new Mismatch(expected, printed, inStep && !repeats, answerAt, outputAt, notes, slip);
    }

    /** Whether both texts are there in full, and are at most one short line each. */
    public boolean isShort() {
        return Stream.of(expected, printed)
                        .allMatch(side -> side.filter(window -> window.totalLines() <= 1
                                        && window.firstColumn() == 1
                                        && window.text().length() <= SHORT + 1)
                                .isPresent())
                && !expected.orElseThrow()
                        .text()
                        .strip()
                        .equals(printed.orElseThrow().text().strip());
    }

    /** The notes and the advice, a sentence each. With {@code options}, also the option that would accept the output. */
    public List<Message> remarks(boolean options) {
        return Stream.of(
                        notes.stream(),
                        slip.map(Slip::advice).stream(),
                        slip.filter(any -> options).flatMap(Slip::option).stream())
                .flatMap(remarks -> remarks)
                .toList();
    }
}
