package queens.workbench.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.board.Board;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Stall;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.support.message.Messages;
import queens.testing.Fixtures;
import queens.testing.Needs;
import queens.workbench.Exam;
import queens.workbench.explain.OtherProblems;

/** Programs that never end, so that no machine is quick enough for them. */
class TimeoutCausesTest {
    private static final String C = "#include <stdio.h>\n#include <unistd.h>\nint main(void) { int a, b; %s }";
    private static final String CPP =
            "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); volatile int a = 1; int b = 1; %s }";
    private static final String JAVA =
            "public class Main { public static void main(String[] s) throws Exception { %s } }";
    private static final CheckOptions BRIEF = CheckOptions.defaults()
            .withLimits(new Limits(Duration.ofMillis(200), 256))
            .withStopAtTimeouts(true);

    private static Judge judge;

    @TempDir
    Path dir;

    @BeforeAll
    static void open() throws IOException {
        judge = Judges.openEvenUnconfined(JudgeSettings.defaults(), why -> {});
    }

    @AfterAll
    static void close() throws IOException {
        judge.close();
    }

    private Assessment check(String language, String body, CheckOptions options) throws IOException {
        Needs.that(judge.isConfined(), "the sandbox");
        String code = Map.of("c", C, "cpp", CPP, "java", JAVA, "py", "%s")
                .get(language)
                .replace("%s", body);
        try (var set = TestSet.open(dir)) {
            var exam = new Exam(set, Problems.of(set, Optional.empty()));
            return Check.run(judge, List.of(Submission.ofText("Main." + language, code)), exam, options, done -> {})
                    .assessments()
                    .get(0);
        }
    }

    private void writeBoards(int... sizes) throws IOException {
        var counts = Map.of(1, "0", 4, "2", 5, "40", 6, "12");
        for (int i = 0; i < sizes.length; i++) {
            Fixtures.write(dir, i + ".in", Board.open(sizes[i]).toString(), i + ".ans", counts.get(sizes[i]));
        }
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "c|while (scanf(\"%d\", &a));|explain.past-end",
                "c|while (scanf(\"%d\", &a)) puts(\"a long line, again and again\");|explain.past-end",
                "cpp|while (b != 0) std::cin >> b;|explain.past-end",
                "java|while (System.in.read() != 0);|explain.past-end",
                "py|while __import__('sys').stdin.readline() != '0': pass|explain.past-end",
                "c|while (!feof(stdin)) getchar(); for (;;);|explain.endless.discreet",
                "cpp|while (std::cin >> b); while (a);|explain.endless.discreet",
                "py|while True: pass|explain.endless.discreet",
                "c|pause();|explain.asleep",
                "java|Thread.sleep(600000);|explain.asleep"
            })
    void saysWhatTheProgramWasDoing(String language, String body, String key) throws IOException {
        if (language.equals("py")) {
            Needs.program("python3");
        }
        Fixtures.write(dir, "1.in", "1 2\n", "1.ans", "3", "2.in", "30 4\n", "2.ans", "34");
        // A JVM's start must leave CPU time over, however slow the machine is.
        var options = language.equals("java") ? BRIEF.withLimits(new Limits(Duration.ofMillis(500), 256)) : BRIEF;
        assertThat(check(language, body, options).explanation().orElseThrow().full())
                .extracting("key")
                .isEqualTo(key);
    }

    @Test
    void theSmallestBoardIsTriedThoughJudgingStoppedBeforeIt() throws IOException {
        writeBoards(4, 5, 6, 4, 1);
        var assessment = check("c", "for (;;);", BRIEF);
        assertThat(assessment.judgement().notRun()).isEqualTo(2);
        assertThat(assessment.explanation().orElseThrow().full().in(Locale.ENGLISH))
                .startsWith("it does not end even for n = 1");
    }

    @Test
    void nothingIsClaimedOfSmallerBoardsThatWereNotRun() throws IOException {
        var body = "scanf(\"%d\", &a); while (a == 6); puts(a == 4 ? \"2\" : \"40\");";
        writeBoards(4, 6, 6, 6, 6);
        assertThat(check("c", body, BRIEF).explanation().orElseThrow().full())
                .extracting("key")
                .isEqualTo("explain.slow");
        writeBoards(4, 6, 6, 6, 5);
        assertThat(check("c", body, BRIEF).explanation()).isEmpty();
    }

    @Test
    void aProgramThatRunsOutOfTimeIsNotTriedOnOtherProblems() throws IOException {
        writeBoards(4);
        var judgement = check("c", "for (;;);", BRIEF).judgement();
        var late = judgement.results().get(0);
        var wrong = late.judged(Verdict.WA, Messages.NONE, 0);
        assertThat(OtherProblems.endsByItself(judgement, late)).isFalse();
        assertThat(OtherProblems.endsByItself(judgement, wrong)).isTrue();
        assertThat(OtherProblems.endsByItself(
                        new Judgement("", judgement.build(), List.of(wrong, late.stalled(Stall.ASLEEP)), 2), wrong))
                .isFalse();
    }
}
