package queens.problem.checkers;

import java.util.List;
import java.util.Map;
import queens.checker.compare.Comparison;

/** How one kind of checker program is given a test, and how its verdict is read. */
interface Protocol {
    byte[] NOTHING = {};

    /** All that the checker sees. */
    @SuppressWarnings("ArrayRecordComponent") // An output can be megabytes, and is neither copied nor compared.
    record Call(List<String> arguments, byte[] standardInput, Map<String, byte[]> files) {
        /** The files are named {@code input}, {@code answer} and {@code output}. */
        static Call withFiles(List<String> arguments, byte[] input, byte[] answer, byte[] output) {
            return new Call(arguments, NOTHING, Map.of("input", input, "answer", answer, "output", output));
        }
    }

    Call call(byte[] input, byte[] answer, byte[] output);

    /** Asked only about a checker that exited by itself. */
    Comparison.Outcome read(CheckerRun run);
}
