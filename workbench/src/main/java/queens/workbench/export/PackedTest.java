package queens.workbench.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import queens.problem.Answers;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Lists;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.verify.Inspection;

/**
 * A test as a package carries it.
 *
 * @param name its name in the source, by which subtasks know it
 * @param number zero-padded, so that every judge orders it rightly; it holds the only digits of a file's name
 */
record PackedTest(String name, String number, boolean sample, Content input, Content answer, String purpose) {
    /** The samples come first. {@code usualSamples} are used if the tests mark none. */
    static List<PackedTest> of(TestSet set, Inspection suite, List<ProblemInput> usualSamples) throws IOException {
        Map<String, TestCase> saved = new HashMap<>();
        set.tests().forEach(test -> saved.put(test.name(), test));
        List<Inspection.Test> secret = new ArrayList<>(suite.tests());
        List<Inspection.Test> samples = new ArrayList<>(secret.stream()
                .filter(test ->
                        saved.containsKey(test.name()) && saved.get(test.name()).sample())
                .toList());
        for (ProblemInput usual : samples.isEmpty() ? usualSamples : List.<ProblemInput>of()) {
            Optional<Inspection.Test> own = secret.stream()
                    .filter(test -> test.input().text().equals(usual.text()))
                    .findFirst();
            // No file's name starts with a slash, so this one is free.
            samples.add(
                    own.isPresent()
                            ? own.get()
                            : Inspection.Test.of(
                                    "/" + samples.size(), usual, suite.problem().answer(usual), ""));
        }
        secret.removeAll(samples);
        Parcel.require(!secret.isEmpty(), Message.of("export.only-samples", set.title()));
        int digits = Math.max(2, ("" + (samples.size() + secret.size())).length());
        List<PackedTest> tests = new ArrayList<>();
        for (Inspection.Test test : Lists.concat(samples, secret)) {
            // A built-in problem has a canonical form, and so has a spec's input. A setter's other files are not ours
            // to tidy.
            TestCase files =
                    suite.problem().answers().filter(Answers::areCertain).isPresent()
                            ? new TestCase(test.name(), false, test.input().content(), test.answer())
                            : requireNonNull(saved.get(test.name()));
            tests.add(new PackedTest(
                    test.name(),
                    String.format(Locale.ROOT, "%0" + digits + "d", tests.size() + 1),
                    tests.size() < samples.size(),
                    suite.problem().spec().isPresent() ? test.input().content() : files.input(),
                    files.answer(),
                    Excerpt.name(test.purpose())));
        }
        return tests;
    }

    /** Whether a judge that tidies line ends would leave the input alone. */
    boolean hasUnixLines() throws IOException {
        String text = new String(input.read(), ISO_8859_1);
        return text.isEmpty() || (text.endsWith("\n") && text.indexOf('\r') < 0);
    }

    /** Whether the input has Windows line ends or a byte-order mark, which queens takes off before it runs a program. */
    boolean hasEditorMarks() throws IOException {
        return !Arrays.equals(input.read(), input.withoutEditorMarks());
    }
}
