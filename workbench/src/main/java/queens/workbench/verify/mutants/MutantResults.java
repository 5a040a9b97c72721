package queens.workbench.verify.mutants;

import java.util.List;
import java.util.Optional;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.mutate.Mutant;

/**
 * What became of the mutants of one program.
 *
 * @param possible how many mutants it has; {@code outcomes} has those that were tried
 * @param inputs how many generated inputs were tried on those that pass the tests
 */
public record MutantResults(
        String program,
        int possible,
        int inputs,
        List<Outcome> outcomes,
        List<Message> faults,
        List<Message> warnings) {
    private static final int LINE_SHOWN = 200;

    public enum Fate {
        NOT_BUILT,
        /** It fails a test. */
        CAUGHT,
        /** It passes the tests and the generated inputs, so it may well be right. */
        NO_DIFFERENCE,
        /** It passes the tests, but fails on a generated input. */
        SURVIVED,
        /** The judge or the checker failed on it. */
        NOT_JUDGED
    }

    /**
     * A generated input, and how a mutant fails on it.
     *
     * @param input cut if it is long
     * @param arguments the generator's SEED and SIZE, which make all of it again; empty for a board
     */
    public record Witness(String input, String arguments, TestResult result) {
        public Message caption() {
            return arguments.isEmpty()
                    ? Message.of("mutants.catching-input")
                    : Message.of("mutants.catching-generated", arguments);
        }
    }

    /**
     * One mutant.
     *
     * @param onTests its results up to the first failure, with the smallest test first
     * @param witness present if it survived
     */
    public record Outcome(Mutant mutant, Fate fate, Judgement onTests, Optional<Witness> witness) {
        /** The line before the edit, safe to show. */
        public String before() {
            return Excerpt.line(mutant.before(), LINE_SHOWN);
        }

        public String after() {
            return Excerpt.line(mutant.after(), LINE_SHOWN);
        }

        /** For a survivor: where the edit is, and how it fails. */
        public Message survival() {
            TestResult result = witness.orElseThrow().result();
            return Message.of(
                    "mutants.survivor", Excerpt.name(mutant.file()), mutant.line(), result.verdict(), result.why());
        }
    }

    public static MutantResults notTried(String program, Message fault) {
        return new MutantResults(program, 0, 0, List.of(), List.of(fault), List.of());
    }

    public List<Outcome> withFate(Fate fate) {
        return outcomes.stream().filter(outcome -> outcome.fate() == fate).toList();
    }

    /** The counts, as a sentence. */
    public Message summary() {
        return Message.of(
                "mutants.summary",
                Excerpt.name(program),
                outcomes.size(),
                possible,
                withFate(Fate.CAUGHT).size(),
                withFate(Fate.SURVIVED).size(),
                withFate(Fate.NO_DIFFERENCE).size(),
                inputs,
                withFate(Fate.NOT_BUILT).size());
    }
}
