package queens.problem;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Limits;

/** Answers each input once, and only as long as the solution is quick, since it may be a brute force. Threads may share it. */
public final class QuickAnswers {
    /** A solution that cannot do inputs this small is at fault, and that is reported. */
    private static final int ALWAYS_SOLVED = 3;

    /** From this size on, even a good solution may need all of the time limit. */
    private static final int NEARLY_FULL = 80;

    private static final int SHARE_BELOW_THAT = 4;

    private final ProblemDefinition problem;
    private final Limits limits;
    private final List<ProblemInput> tooHard = new CopyOnWriteArrayList<>();
    private final Map<ProblemInput, Content> known = new ConcurrentHashMap<>();

    public QuickAnswers(ProblemDefinition problem, Limits limits) {
        this.problem = problem;
        this.limits = limits;
    }

    /** Empty if the solution cannot do it, or could not do one that was no larger. */
    public Optional<Content> of(ProblemInput input) throws IOException {
        if (known.containsKey(input)
                || problem.answers().isEmpty()
                || Math.max(input.size(), input.valueSize()) <= ALWAYS_SOLVED) {
            return Optional.of(require(input));
        }
        if (tooHard.stream().anyMatch(hard -> hard.size() <= input.size() && hard.valueSize() <= input.valueSize())) {
            return Optional.empty();
        }
        Duration time = input.size() >= NEARLY_FULL
                ? limits.time()
                : limits.time().dividedBy(SHARE_BELOW_THAT).plusMillis(1);
        Optional<Content> answer = within(input, new Limits(time, SetterTools.LIMITS.memoryMib()));
        if (answer.isEmpty()) {
            tooHard.add(input);
        }
        return answer;
    }

    /** Empty if the solution needs more than this. That says nothing of other inputs. */
    public Optional<Content> within(ProblemInput input, Limits most) throws IOException {
        if (!known.containsKey(input)) {
            problem.answers().orElseThrow().solveWithin(input, most).ifPresent(answer -> known.put(input, answer));
        }
        return Optional.ofNullable(known.get(input));
    }

    /** The answer, however long the solution takes. */
    public Content require(ProblemInput input) throws IOException {
        Content answer = known.get(input);
        if (answer == null) {
            answer = problem.answer(input);
            known.put(input, answer);
        }
        return answer;
    }

    /** Whether nothing of this size is worth drawing. */
    public boolean isBeyond(int size) {
        return tooHard.stream().anyMatch(hard -> Math.max(hard.size(), hard.valueSize()) <= size);
    }

    /** Whether any input has been left out. */
    public boolean leftAnyOut() {
        return !tooHard.isEmpty();
    }
}
