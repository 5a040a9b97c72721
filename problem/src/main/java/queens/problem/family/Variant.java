package queens.problem.family;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import queens.board.Notation;
import queens.board.Notation.Cases;
import queens.board.Notation.Form;
import queens.suite.Limits;

/**
 * One problem of the family. Everything else follows from these facts, so a new problem is an entry in {@link #ALL},
 * with its statements and its folder in testdata.
 *
 * @param ownLimits whether the limits are ours, because the original judge's are not known
 * @param sample the input that the statement shows
 * @param ownMistakes those that do not follow from its notation and its answer's form
 */
record Variant(
        String id,
        Notation notation,
        int bound,
        AnswerForm answer,
        Limits limits,
        boolean ownLimits,
        String sample,
        List<FamilyMistake> ownMistakes) {
    private static final int MANY = 100_000;

    static final List<Variant> ALL = List.of(
            new Variant(
                    "baekjoon-9663",
                    dots(Cases.ONE, Form.SIZE, 1, 1),
                    14,
                    AnswerForm.COUNT,
                    limits(10, 128),
                    false,
                    "8",
                    List.of()),
            new Variant(
                    "luogu-p1219",
                    dots(Cases.ONE, Form.SIZE, 6, 1),
                    13,
                    AnswerForm.FIRST_THREE_AND_COUNT,
                    limits(1, 125),
                    false,
                    "6",
                    List.of(FamilyMistake.STOPS_AFTER_THIRD, FamilyMistake.ORDER_BY_TEXT)),
            new Variant(
                    "luogu-p1562",
                    new Notation(Cases.ONE, Form.SIZE_AND_GRID, '*', '.', 1, 1),
                    14,
                    AnswerForm.COUNT,
                    limits(2, 256),
                    true,
                    "4 **.* **** **** ****",
                    List.of()),
            new Variant(
                    "cses-1624",
                    dots(Cases.ONE, Form.GRID, 8, 1),
                    8,
                    AnswerForm.COUNT,
                    limits(1, 512),
                    false,
                    "........ ........ ..*..... ........ ........ .....**. ...*.... ........",
                    List.of()),
            new Variant(
                    "uva-750",
                    dots(Cases.COUNTED, Form.CELL, 8, MANY),
                    8,
                    AnswerForm.TABLE,
                    limits(3, 256),
                    true,
                    "1 1 1",
                    List.of(FamilyMistake.ROW_AND_COLUMN_SWAPPED)),
            new Variant(
                    "uva-11195",
                    dots(Cases.UNTIL_ZERO, Form.SIZE_AND_GRID, 3, 10),
                    14,
                    AnswerForm.LABELLED_COUNT,
                    limits(5, 256),
                    true,
                    "8" + " ........".repeat(8) + " 4 .*.. .... .... .... 0",
                    List.of(FamilyMistake.BOARD_NOT_CLEARED, FamilyMistake.NO_CASE_LABEL)),
            new Variant(
                    "hdu-2553",
                    dots(Cases.UNTIL_ZERO, Form.SIZE, 1, MANY),
                    10,
                    AnswerForm.COUNT,
                    limits(1, 32),
                    false,
                    "1 8 5 0",
                    List.of(FamilyMistake.SEARCHES_FOR_EVERY_QUERY)),
            new Variant(
                    "acwing-843",
                    dots(Cases.ONE, Form.SIZE, 1, 1),
                    9,
                    AnswerForm.BOARDS,
                    limits(1, 64),
                    true,
                    "4",
                    List.of()),
            new Variant(
                    "openjudge-2754",
                    dots(Cases.COUNTED, Form.RANK, 8, MANY),
                    8,
                    AnswerForm.RANKED,
                    limits(1, 64),
                    false,
                    "2 1 92",
                    List.of(FamilyMistake.RANKS_FROM_ZERO)));

    CasesInput input(List<Notation.Case> cases) {
        return new CasesInput(notation, cases);
    }

    CasesInput sampleInput() throws IOException {
        return input(notation.parse(sample.getBytes(US_ASCII), id, bound));
    }

    List<FamilyMistake> mistakes() {
        return Stream.concat(
                        ownMistakes.stream(),
                        Stream.of(FamilyMistake.values()).filter(mistake -> mistake.followsFrom(this)))
                .toList();
    }

    /** A dot is a free cell, and an asterisk a blocked one. */
    private static Notation dots(Cases cases, Form form, int leastSize, int maxCases) {
        return new Notation(cases, form, '.', '*', leastSize, maxCases);
    }

    private static Limits limits(int seconds, int mib) {
        return new Limits(Duration.ofSeconds(seconds), mib);
    }
}
