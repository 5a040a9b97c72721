package queens.workbench.grade.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Submission;
import queens.support.message.Messages;

class ProblemMatcherTest {
    private static final ProblemNames NAMES = new ProblemNames(List.of(
            List.of("n-queens", "1"), List.of("2n-queens"), List.of("knapsack", "背包", "bag"), List.of("max sum")));

    @ParameterizedTest
    @CsvSource({
        "amy/NQueens.java,0",
        "amy/2n_queens(1).c,1",
        "amy/1001张三背包问题.cpp,2",
        "amy/Bag2.c,2",
        "amy/maxSum.py,3",
        "amy/bag/main.c,2",
        "amy/1.c,0",
        "amy/baggage.c,",
        "amy/lab1.c,",
        "amy/bag_and_max_sum.c,",
        "knapsack.zip/a.c,"
    })
    void aNameCountsOnlyWhereItIsClear(String path, Integer problem) {
        assertThat(NAMES.of(path, List.of(path, "knapsack.zip/b.c"))).isEqualTo(Optional.ofNullable(problem));
    }

    /** Each program is its name, its age, and how many of three tests it passes for each of two problems. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        letters are no names                | a.c:0:0:3 b.c:0:3:0       | 1 0
        one program counts once             | a.c:0:3:3                 | 0
        the one with no choice goes first   | a.c:0:2:2 b.c:0:2:0       | 1 0
        a wrong one takes the free problem  | a.c:0:3:0 b.c:0:1:1       | 0 1
            a second try earns nothing by luck  | a.c:0:3:0 b.c:0:2:1       | 0 0
            a broken main.c follows its folder  | 2/main.c:0:0:0 1/main.c:1:3:0 2/main.c:1:0:3 | 1 0 1
            and the first folder's too          | 1/main.c:0:0:0 2/main.c:1:0:3 1/main.c:1:3:0 | 0 1 0
            a bare main.c replaces nothing      | main.c:0:0:0 main.c:1:3:0 | 1 0
        a number breaks a tie               | ex2.c:0:0:0               | 1
        a broken version follows its name   | a.c:0:0:0 a.c:1:3:0       | 0 0
        the same name for another problem   | main.c:0:0:2 main.c:1:3:0 | 1 0
        a third has no place                | a.c:0:3:0 b.c:0:0:3 c.c:0:1:1 | 0 1 -
        """)
    void theTrialsDecide(String what, String given, String expected) {
        Map<Attempt, String[]> programs = new LinkedHashMap<>();
        for (String program : given.split(" ", -1)) {
            String[] parts = program.split(":", -1);
            programs.put(
                    new Attempt(
                            Submission.ofText(parts[0], ""),
                            parts[0],
                            Attempt.Role.PROGRAM,
                            List.of(),
                            List.of(),
                            Integer.parseInt(parts[1]),
                            Messages.NONE),
                    parts);
        }
        var matches = ProblemMatcher.match(
                List.copyOf(programs.keySet()),
                Map.of(),
                2,
                (program, problem) -> Integer.parseInt(programs.get(program)[2 + problem]) / 3.0,
                (program, problem) -> true);
        assertThat(programs.keySet().stream()
                        .map(program -> matches.containsKey(program)
                                ? "" + matches.get(program).problem()
                                : "-")
                        .collect(Collectors.joining(" ")))
                .as(what)
                .isEqualTo(expected);
    }
}
