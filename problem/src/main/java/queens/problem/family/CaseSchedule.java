package queens.problem.family;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Notation;
import queens.board.Notation.Case;
import queens.problem.InputSource;
import queens.problem.ProblemInput;
import queens.support.Lists;

/** The inputs to try a program of the family on: single cases first, then files of several. */
record CaseSchedule(Variant variant) implements InputSource {
    private static final int MAX_DOUBLINGS = 6;
    /** Above this a search takes noticeable time, so a round has few such boards. */
    private static final int QUICK_SIZE = 10;

    @Override
    public Stream<ProblemInput> round(int size, int round, Random seeds) {
        if (size < variant.notation().leastSize()) {
            return Stream.empty();
        }
        int count = size > QUICK_SIZE ? 1 : 4 << Math.min(round, MAX_DOUBLINGS);
        List<List<Case>> inputs = new ArrayList<>();
        if (variant.notation().hasGrid()) {
            inputs.add(List.of(Case.of(Board.open(size))));
        }
        for (int i = 0; i < count; i++) {
            inputs.add(List.of(draw(size, seeds)));
        }
        for (int i = 0; variant.notation().maxCases() > 1 && i < count / 2; i++) {
            inputs.add(several(size, 2 + seeds.nextInt(3), seeds));
        }
        if (variant.mistakes().contains(FamilyMistake.SEARCHES_FOR_EVERY_QUERY) && size == variant.bound()) {
            inputs.add(Collections.nCopies(FamilyMistake.TOO_MANY_SEARCHES, draw(size, seeds)));
        }
        return inputs.stream().distinct().map(variant::input);
    }

    /** Fewer cases first, by halves and then one at a time, and then fewer blocked cells. */
    @Override
    public ProblemInput simplify(ProblemInput failing, Trial trial) throws IOException {
        List<Case> cases = CasesInput.casesOf(failing);
        for (int span = (cases.size() + 1) / 2; span > 0; span /= 2) {
            for (int from = cases.size() - span; from >= 0 && span < cases.size(); from -= span) {
                cases = ifFailing(Lists.concat(cases.subList(0, from), cases.subList(from + span, cases.size())), trial)
                        .orElse(cases);
            }
        }
        for (int i = 0; i < cases.size(); i++) {
            for (Cell cell : cases.get(i).board().blockedCells()) {
                List<Case> opened = new ArrayList<>(cases);
                opened.set(i, Case.of(cases.get(i).board().with(cell, true)));
                cases = ifFailing(opened, trial).orElse(cases);
            }
        }
        return variant.input(cases);
    }

    /** One case of this size. A grid has from one cell to a fifth of them blocked, since more nearly always gives 0. */
    Case draw(int size, Random seeds) {
        return switch (variant.notation().form()) {
            case SIZE -> Case.of(Board.open(size));
            case CELL -> Case.onChessboard(1 + seeds.nextInt(size), 1 + seeds.nextInt(size));
            case RANK -> Case.onChessboard(1 + seeds.nextInt(Notation.RANKS));
            case GRID, SIZE_AND_GRID -> Case.of(blocking(size, 1 + seeds.nextInt(Math.max(1, size * size / 5)), seeds));
        };
    }

    /** Cases of several sizes, with one of this size somewhere among them. */
    List<Case> several(int size, int count, Random seeds) {
        int least = variant.notation().leastSize();
        List<Case> cases = new ArrayList<>();
        while (cases.size() < count - 1) {
            cases.add(draw(least + seeds.nextInt(Math.min(size, QUICK_SIZE) - least + 1), seeds));
        }
        cases.add(seeds.nextInt(count), draw(size, seeds));
        return cases;
    }

    static Board blocking(int size, int cells, Random seeds) {
        Board board = Board.open(size);
        while (board.blockedCount() < cells) {
            board = board.with(new Cell(seeds.nextInt(size), seeds.nextInt(size)), false);
        }
        return board;
    }

    private Optional<List<Case>> ifFailing(List<Case> cases, Trial trial) throws IOException {
        return trial.firstFailing(Stream.of(variant.input(cases))).map(CasesInput::casesOf);
    }
}
