package queens.problem.family;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import queens.board.Cell;
import queens.board.Notation;
import queens.board.Notation.Case;
import queens.board.Picture;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.support.text.Excerpt;

/** An input of one or more cases. */
record CasesInput(Notation notation, List<Case> cases) implements ProblemInput {
    private static final int CHARACTERS_SHOWN = 2500;
    private static final int LINES_SHOWN = 160;
    private static final int PICTURES = 4;

    static List<Case> casesOf(ProblemInput input) {
        return ((CasesInput) input).cases;
    }

    @Override
    public Content content() {
        return Content.of(notation.print(cases));
    }

    @Override
    public String text() {
        String text = notation.print(cases);
        int shown = text.lines()
                .limit(LINES_SHOWN)
                .mapToInt(line -> line.length() + 1)
                .sum();
        return Excerpt.block(text, Math.min(shown, CHARACTERS_SHOWN));
    }

    @Override
    public int size() {
        return cases.stream().mapToInt(one -> one.board().size()).max().orElseThrow();
    }

    @Override
    public int obstacles() {
        return cases.stream().mapToInt(one -> one.board().blockedCount()).sum();
    }

    @Override
    public int caseCount() {
        return cases.size();
    }

    /** The first few cases, as far as their boards have one size. A square that a case names is drawn with its queen. */
    @Override
    public Optional<String> picture(Locale locale) {
        return Optional.of(Picture.svg(
                cases.stream()
                        .limit(PICTURES)
                        .takeWhile(one ->
                                one.board().size() == cases.get(0).board().size())
                        .map(one -> new Picture(
                                one.board(),
                                Optional.empty(),
                                one.numbers().size() == 2
                                        ? Optional.of(new Cell(
                                                one.numbers().get(0) - 1,
                                                one.numbers().get(1) - 1))
                                        : Optional.empty(),
                                false))
                        .distinct()
                        .toList(),
                locale));
    }
}
