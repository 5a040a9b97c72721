package queens.problem.family;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Notation;
import queens.board.Notation.Case;
import queens.board.Placement;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.solver.Solver;
import queens.solver.mistakes.AttackSlip;
import queens.solver.mistakes.Mistake;
import queens.support.Lists;
import queens.support.Message;

/** The typical mistakes in the family's problems, each with what a program that makes it prints. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum FamilyMistake {
    STATE_KEPT(FamilyMistake::hasCountsOfManyCases, FamilyMistake::withRunningCounts),
    FIRST_CASE_ONLY(
            variant -> variant.notation().cases() != Notation.Cases.ONE,
            (form, cases) -> Optional.of(form.print(cases.subList(0, 1)))),
    /** A search of no rows finds one placement. */
    CLOSING_ZERO(
            variant -> variant.notation().cases() == Notation.Cases.UNTIL_ZERO,
            (form, cases) -> Optional.of(form.print(Lists.concat(cases, List.of(Case.of(Board.open(1))))))),
    SIXTEEN_BIT_COUNT(variant -> variant.bound() >= 13, counting(count -> (short) count)),
    ONE_DIAGONAL(AttackSlip.ONE_DIAGONAL),
    NEAR_DIAGONALS(AttackSlip.NEAR_DIAGONALS),
    ABSOLUTE_DIAGONAL(AttackSlip.ABSOLUTE_DIAGONAL),
    WRAPPED_DIAGONALS(AttackSlip.WRAPPED_DIAGONALS),
    SHORT_DIAGONAL_ARRAYS(AttackSlip.SHORT_DIAGONAL_ARRAYS),
    IGNORES_BOARD(board -> (row, column) -> true),
    SYMBOLS_SWAPPED(board -> (row, column) -> !board.isAllowed(row, column)),
    FIRST_ROW_UNCHECKED(board -> (row, column) -> row == 0 || board.isAllowed(row, column)),
    LAST_ROW_UNCHECKED(board -> (row, column) -> row == board.size() - 1 || board.isAllowed(row, column)),
    FIRST_COLUMN_UNCHECKED(board -> (row, column) -> column == 0 || board.isAllowed(row, column)),
    LAST_COLUMN_UNCHECKED(board -> (row, column) -> column == board.size() - 1 || board.isAllowed(row, column)),
    STOPS_AFTER_THIRD(any -> false, counting(count -> Math.min(count, 3))),
    ORDER_BY_TEXT(any -> false, FamilyMistake::orderedByText),
    ROW_AND_COLUMN_SWAPPED(
            any -> false,
            (form, cases) -> Optional.of(form.print(cases.stream()
                    .map(one -> Case.onChessboard(
                            one.numbers().get(1), one.numbers().get(0)))
                    .toList()))),
    RANKS_FROM_ZERO(
            any -> false,
            (form, cases) -> Optional.of(form.print(cases.stream()
                    .map(one -> Case.onChessboard(one.numbers().get(0) + 1))
                    .toList()))),
    BOARD_NOT_CLEARED(any -> false, FamilyMistake::withOldBlockedCells),
    NO_CASE_LABEL(any -> false, (form, cases) -> Optional.of(AnswerForm.COUNT.print(cases))),
    /** Its outputs are right. It is only slow. */
    SEARCHES_FOR_EVERY_QUERY(any -> false, (form, cases) -> Optional.of(form.print(cases)));

    /** Even a search with bit masks needs seconds for this many boards of size 10. */
    static final int TOO_MANY_SEARCHES = 20_000;

    private static final int LISTABLE_SIZE = 11;

    private final Predicate<Variant> followsFrom;
    private final Model model;

    /** Empty where it cannot tell. */
    private interface Model {
        Optional<String> output(AnswerForm form, List<Case> cases);
    }

    FamilyMistake(Predicate<Variant> followsFrom, Model model) {
        this.followsFrom = followsFrom;
        this.model = model;
    }

    FamilyMistake(AttackSlip slip) {
        this(
                any -> true,
                (form, cases) -> ifSmall(
                        cases,
                        () -> form.print(
                                cases,
                                form.search(
                                        cases, board -> FoundPlacements.among(slip.placements(board), form.listed)))));
    }

    /** It reads another board than it was given. */
    FamilyMistake(Function<Board, Board.CellTest> misread) {
        this(
                variant -> variant.notation().hasGrid(),
                (form, cases) -> ifSmall(
                        cases,
                        () -> form.print(cases.stream()
                                .map(one -> Case.of(Board.of(one.board().size(), misread.apply(one.board()))))
                                .toList())));
    }

    boolean followsFrom(Variant variant) {
        return followsFrom.test(variant);
    }

    WrongProgram in(Variant variant) {
        return new Modelled(this, variant.answer());
    }

    private record Modelled(FamilyMistake mistake, AnswerForm form) implements WrongProgram {
        @Override
        public String name() {
            return mistake.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public Message description() {
            return Message.of("slip." + name());
        }

        @Override
        public Optional<String> output(ProblemInput input) {
            return mistake.model.output(form, CasesInput.casesOf(input)).map(String::strip);
        }

        @Override
        public boolean isTooSlowOn(ProblemInput input) {
            return mistake == SEARCHES_FOR_EVERY_QUERY && input.caseCount() >= TOO_MANY_SEARCHES;
        }
    }

    private static boolean hasCountsOfManyCases(Variant variant) {
        return variant.notation().cases() != Notation.Cases.ONE && variant.answer() != AnswerForm.RANKED;
    }

    private static Optional<String> ifSmall(List<Case> cases, Supplier<String> output) {
        return cases.stream().allMatch(one -> one.board().size() <= Mistake.MAX_SIZE)
                ? Optional.of(output.get())
                : Optional.empty();
    }

    private static Model counting(java.util.function.LongUnaryOperator change) {
        return (form, cases) -> Optional.of(form.print(
                cases,
                form.search(cases).stream()
                        .map(found -> found.withCount(change.applyAsLong(found.count())))
                        .toList()));
    }

    private static Optional<String> withRunningCounts(AnswerForm form, List<Case> cases) {
        List<FoundPlacements> running = new ArrayList<>();
        long total = 0;
        for (FoundPlacements found : form.search(cases)) {
            total += found.count();
            running.add(found.withCount(total));
        }
        return Optional.of(form.print(cases, running));
    }

    private static Optional<String> withOldBlockedCells(AnswerForm form, List<Case> cases) {
        return ifSmall(cases, () -> {
            Set<Cell> blocked = new HashSet<>();
            List<Case> seen = new ArrayList<>();
            for (Case one : cases) {
                blocked.addAll(one.board().blockedCells());
                seen.add(Case.of(
                        Board.of(one.board().size(), (row, column) -> !blocked.contains(new Cell(row, column)))));
            }
            return form.print(seen);
        });
    }

    private static Optional<String> orderedByText(AnswerForm form, List<Case> cases) {
        return cases.get(0).board().size() > LISTABLE_SIZE
                ? Optional.empty()
                : Optional.of(form.print(
                        cases,
                        form.search(
                                cases,
                                board -> FoundPlacements.among(
                                        Solver.placements(board).stream()
                                                .sorted(Comparator.comparing(Placement::toString))
                                                .toList(),
                                        form.listed))));
    }
}
