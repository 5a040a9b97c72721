package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Tokens;
import queens.support.message.Messages;

class ForgiverTest {
    private static Judgement judgement(Verdict built, List<TestResult> results) {
        var build = new Build(built, Optional.empty(), Messages.NONE, "", List.of(), Messages.NONE, "", List.of());
        return new Judgement("a.c", build, results, 2);
    }

    private static Judgement judgement(String verdicts) {
        return verdicts.equals("CE")
                ? judgement(Verdict.CE, List.of())
                : judgement(
                        Verdict.AC,
                        Stream.of(verdicts.split(" ", -1))
                                .map(verdict -> TestResult.notRun("t", Verdict.valueOf(verdict), Messages.NONE))
                                .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "WA WA,AC AC,true,true",
        "WA WA,AC AC,false,false",
        "CE,WA WA,true,true",
        "CE,CE,true,false",
        "AC WA,WA AC,true,true",
        "AC WA,WA WA,true,false",
        "AC WA,JE JE,true,true"
    })
    void leniencyNeverMakesAProgramWorse(String strictly, String leniently, boolean forgave, boolean stands) {
        assertThat(Forgiver.stands(judgement(strictly), judgement(leniently), forgave))
                .isEqualTo(stands);
    }

    @ParameterizedTest
    @CsvSource({
        "WA,n=8: 92,true",
        "WA,8 92,true",
        "WA,共92种,true",
        "WA,91,false",
        "WA,-9.2,false",
        "WA,'',false",
        "RE,n=8: 92,false"
    })
    void onlyAWrongOutputWithMoreInItIsTriedAgain(Verdict verdict, String output, boolean tried) {
        var result = TestResult.notRun("t", verdict, Messages.NONE)
                .showing(Tokens.summary("92".getBytes(UTF_8)), Tokens.summary(output.getBytes(UTF_8)), "");
        assertThat(Forgiver.printsMoreThanNumbers(judgement(Verdict.AC, List.of(result))))
                .isEqualTo(tried);
    }
}
