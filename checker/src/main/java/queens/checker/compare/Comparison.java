package queens.checker.compare;

import java.io.IOException;
import java.util.Optional;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;

/** Decides whether an output is right. It is asked only after a clean run, and from several threads at once. */
@FunctionalInterface
public interface Comparison {
    /** The same tokens, whatever white space lies between them. Chinese text may be in UTF-8 or GBK. */
    Comparison TOKENS = Tokens::compare;

    /**
     * A verdict on one output. JE says that the comparison itself failed on it.
     *
     * @param why why it is not AC, safe to show
     * @param credit the share of the test's points that it earns, from 0 to 1. An output with only a part is WA
     * @param mismatch where it is wrong, if the comparison knows
     */
    public record Outcome(
            Verdict verdict, Message why, double credit, Optional<NearMiss> nearMiss, Optional<Mismatch> mismatch) {
        public Outcome(Verdict verdict, Message why, double credit) {
            this(verdict, why, credit, Optional.empty(), Optional.empty());
        }
        /** All of the test's credit for AC, and none otherwise. */
        public Outcome(Verdict verdict, Message why) {
            this(verdict, why, verdict == Verdict.AC ? 1 : 0);
        }

        public static final Outcome ACCEPTED = new Outcome(Verdict.AC, Messages.NONE);

        public static Outcome wrong(Message why) {
            return new Outcome(Verdict.WA, why);
        }

        public Outcome at(Mismatch place) {
            return new Outcome(verdict, why, credit, nearMiss, Optional.of(place));
        }

        /** See {@link Mismatch#given}. */
        public Outcome given(byte[] input, byte[] answer) {
            return mismatch.map(place -> at(place.given(input, answer))).orElse(this);
        }

        public Outcome withCredit(double share) {
            return new Outcome(verdict, why, share, nearMiss, mismatch);
        }
    }

    /** The input and the answer come without a byte-order mark or CRs. An exception ends the whole batch. */
    public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException;

    /** The comparison for one test, where a package has several. */
    default Comparison forTest(String name) {
        return this;
    }
}
