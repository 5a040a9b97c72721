package queens.checker.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.parts.Part;
import queens.support.message.Messages;

class InteractorTest {
    private record Order(boolean failureComesFirst, boolean earlyRejectionComesFirst) implements Interactor {
        @Override
        public Part forTest(String name, byte[] input, byte[] answer) {
            throw new AssertionError("only the order is asked");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "true,true,WA,true,RE,WA", "true,true,WA,false,RE,RE", "true,true,JE,false,TLE,JE", "true,true,AC,true,RE,RE",
                "true,true,WA,false,,WA",
        "false,true,JE,false,RE,RE", "false,true,JE,true,RE,JE", "false,false,WA,true,TLE,TLE",
                "true,false,WA,true,RE,RE", "true,true,WA,true,JE,JE"
    })
    void theVerdictGoesByWhoFailedFirst(
            boolean failureFirst,
            boolean rejectionFirst,
            Verdict said,
            boolean endedFirst,
            Verdict program,
            Verdict verdict) {
        assertThat(new Order(failureFirst, rejectionFirst)
                        .decide(
                                new Comparison.Outcome(said, Messages.NONE),
                                endedFirst,
                                Optional.ofNullable(program)
                                        .map(failure -> new Comparison.Outcome(failure, Messages.NONE)))
                        .verdict())
                .isEqualTo(verdict);
    }
}
