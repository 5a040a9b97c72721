package queens.workbench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.problem.Answers;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Reads the tests' answers, refuses one that is none, and finds those that are stale where solving is quick. */
final class AnswerCheck {
    private final TestSet set;
    private final ProblemDefinition problem;
    private final Map<ProblemInput, Content> solved = new HashMap<>();
    private final Map<String, Stale> stale = new LinkedHashMap<>();
    private Message advice = Messages.NONE;

    private record Stale(String stated, String right) {}

    AnswerCheck(TestSet set, ProblemDefinition problem) {
        this.set = set;
        this.problem = problem;
    }

    Content read(TestCase test, ProblemInput input) throws IOException {
        Optional<Content> answer = problem.readAnswer(test.answer());
        if (answer.isEmpty()) {
            throw refusal(test, problem);
        }
        Optional<Answers> quick = problem.answers().filter(answers -> answers.isQuick(input));
        if (quick.isPresent()) {
            if (!solved.containsKey(input)) {
                solved.put(input, problem.answer(input));
            }
            Content right = requireNonNull(solved.get(input));
            if (!quick.get().agrees(input, answer.get(), right)) {
                advice = stale.isEmpty() ? RegenerateAdvice.of(set, problem) : advice;
                stale.put(
                        test.name(),
                        new Stale(Excerpt.line(answer.get().testText(), 100), Excerpt.line(right.testText(), 100)));
            }
        }
        return answer.get();
    }

    Optional<String> rightAnswerIfStale(String test) {
        return Optional.ofNullable(stale.get(test)).map(Stale::right);
    }

    Message advice() {
        return advice;
    }

    /** A test that is in {@code hiddenAs} goes by that name, and its answers are not quoted. */
    List<Message> warnings(Map<String, String> hiddenAs) {
        boolean counts = problem.answers().filter(Answers::areCounts).isPresent();
        List<Message> warnings = new ArrayList<>();
        stale.forEach((test, found) -> warnings.add(
                counts && !hiddenAs.containsKey(test)
                        ? Message.of("check.stale", test, found.stated(), found.right(), advice)
                        : Message.of("check.stale-text", hiddenAs.getOrDefault(test, test), advice)));
        return warnings;
    }

    /** For a test whose answer file holds no answer to the problem that it is {@code meant} for. */
    RequestException refusal(TestCase test, ProblemDefinition meant) throws IOException {
        String found = Excerpt.line(test.answer().testText(), 40);
        Message mend = RegenerateAdvice.of(set, meant);
        if (meant.answers().filter(Answers::areCounts).isEmpty()) {
            return new RequestException(
                    Message.of("check.answer-foreign", set.title(), test.name(), meant.title(), mend));
        }
        return new RequestException(
                found.isEmpty()
                        ? Message.of("check.answer-empty", set.title(), test.name(), mend)
                        : Message.of("check.answer-garbled", set.title(), test.name(), found, mend));
    }
}
