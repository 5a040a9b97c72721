package queens.generator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.ExistingSuite.StoredTest;
import queens.generator.boards.BoardAnswers;
import queens.generator.selection.Candidate;
import queens.generator.selection.TestChooser;
import queens.solver.mistakes.Mistake;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** Plans a suite for 2n-queens or n-queens from the board families. */
public record BoardPlanner(SuiteRequest request) implements Planner {
    @Override
    public SuitePlan plan(ExistingSuite existing, DoubleConsumer progress) throws IOException {
        Problem problem = request.problem();
        Optional<SuiteInfo> before = existing.settings();
        if (before.isPresent()
                && !(before.get().parts().isEmpty() && before.get().counted().equals(Optional.of(problem)))) {
            throw new RequestException(Message.of(
                    "generator.other-problem",
                    existing.folder(),
                    before.get().problem().orElse("custom")));
        }
        Map<Board, String> kept = familiesOf(existing.kept());
        Set<Board> known = new HashSet<>(kept.keySet());
        known.addAll(TestChooser.samples(problem));
        List<Input> included = request.included().stream()
                .filter(input -> known.add(input.board()))
                .toList();
        int largest = known.stream().mapToInt(Board::size).max().orElseThrow();
        if (largest > Math.max(request.maxSize(), TestChooser.SAMPLE_SIZE)) {
            throw new RequestException(Message.of("generator.kept-too-large", largest, request.maxSize()));
        }
        List<Board> counted = Stream.concat(
                        included.stream().map(Input::board),
                        kept.keySet().stream().filter(board -> NewTest.INCLUDED.equals(kept.get(board))))
                .toList();
        TestChooser.Plan chosen =
                new TestChooser(request, Mistake.catalogue(problem)).plan(counted, List.copyOf(kept.keySet()));
        Map<Input, TestChooser.Choice> tests = new LinkedHashMap<>();
        // Every suite has the samples and the open boards, and the setter may have made one of those their own.
        chosen.choices().stream()
                .filter(choice -> !kept.containsKey(choice.candidate().board()))
                .forEach(
                        choice -> tests.put(Input.of(problem, choice.candidate().board()), choice));
        included.forEach(input -> tests.put(
                input,
                new TestChooser.Choice(
                        new Candidate(input.board(), NewTest.INCLUDED, ""), false, NewTest.WHY_INCLUDED)));
        Limits limits = request.limits().or(() -> before.map(SuiteInfo::limits)).orElse(Limits.DEFAULT);
        List<Message> warnings = chosen.uncaught().stream()
                .limit(1)
                .map(first -> Message.of("generator.uncaught", chosen.uncaught().size(), first))
                .toList();
        return new SuitePlan(
                new SuiteInfo(Optional.of(problem.id()), request.maxSize(), limits, request.command(), Map.of()),
                answered(tests),
                existing.kept().size() + tests.size(),
                Map.of(),
                new SuitePlan.Summary(Messages.text(problem.id()), request.seed(), Messages.NONE, warnings));
    }

    private Map<Board, String> familiesOf(List<StoredTest> tests) throws IOException {
        Map<Board, String> families = new LinkedHashMap<>();
        for (StoredTest test : tests) {
            try {
                families.put(BoardParser.read(test.file(), request.problem()).board(), test.family());
            } catch (BoardFormatException e) {
                throw new RequestException(Message.of("generator.bad-kept-input", e.message()), e);
            }
        }
        return families;
    }

    private List<NewTest> answered(Map<Input, TestChooser.Choice> choices) {
        Map<Board, Long> counts = BoardAnswers.ofAll(
                choices.keySet().stream().map(Input::board).toList(),
                board -> BoardAnswers.confirmed(request.problem(), board));
        List<NewTest> tests = new ArrayList<>();
        choices.forEach((input, choice) -> tests.add(new NewTest(
                choice.sample() ? NewTest.SAMPLE : NewTest.SECRET,
                choice.candidate().family(),
                choice.candidate().seed(),
                input.board().size(),
                Content.of(input.canonicalText()),
                BoardAnswers.file(requireNonNull(counts.get(input.board()))),
                choice.purpose())));
        return tests;
    }
}
