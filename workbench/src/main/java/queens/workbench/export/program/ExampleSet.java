package queens.workbench.export.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import queens.checker.Submission;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;

/** The example programs that a package can carry, each under a name of its own. */
public final class ExampleSet {
    private final List<Example> examples = new ArrayList<>();
    private final Map<Example, String> namesInSource = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final List<Message> warnings = new ArrayList<>();

    public ExampleSet(List<Submission> submissions) throws IOException {
        for (Submission submission : submissions) {
            add(submission, submission.name());
        }
    }

    public boolean lacksAccepted() {
        return examples.stream().noneMatch(example -> example.folder().equals("accepted"));
    }

    public void addSolution(SetterProgram solution) throws IOException {
        add(new Submission("accepted/solution", solution.files(), false), solution.name());
    }

    public void addBuiltIn(String cpp) {
        examples.add(0, new Example("accepted", "bitmask", "cpp", Map.of("bitmask.cpp", cpp)));
    }

    /** The built-in example is the only one that has no name in the source. */
    public boolean hasBuiltIn() {
        return examples.size() > namesInSource.size();
    }

    public void leaveOut(String nameInSource) {
        examples.removeIf(example -> nameInSource.equals(namesInSource.get(example)));
        namesInSource.values().remove(nameInSource);
    }

    /** Files the example that the source calls by this name as partially accepted. */
    public void markPartial(String nameInSource) {
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            if (nameInSource.equals(namesInSource.get(example))) {
                namesInSource.remove(example);
                examples.set(i, placed(example, Example.PARTIAL, nameInSource));
            }
        }
    }

    public List<Example> all() {
        return examples;
    }

    /** Why each of the others was left out. */
    public List<Message> warnings() {
        return warnings;
    }

    /** The accepted programs that are one file, by the judge's name for their language. */
    public List<Map.Entry<String, String>> solutions(Map<String, String> judgesLanguages) {
        return accepted(judgesLanguages)
                .map(example -> Map.entry(
                        requireNonNull(judgesLanguages.get(example.language())),
                        example.asOneFile().orElseThrow()))
                .toList();
    }

    public Stream<Example> accepted(Map<String, String> judgesLanguages) {
        return examples.stream()
                .filter(example -> example.folder().equals("accepted")
                        && judgesLanguages.containsKey(example.language())
                        && example.asOneFile().isPresent());
    }

    /** What the source calls all but these. */
    public List<String> namesOfAllBut(Stream<Example> held) {
        Map<Example, String> left = new LinkedHashMap<>(namesInSource);
        held.forEach(left::remove);
        return List.copyOf(left.values());
    }

    private void add(Submission submission, String nameInSource) throws IOException {
        try {
            Example example = Example.of(submission);
            examples.add(placed(example, example.folder(), nameInSource));
        } catch (RequestException e) {
            warnings.add(Message.of("export.example-left-out", nameInSource, e.message()));
        }
    }

    private Example placed(Example example, String folder, String nameInSource) {
        String name = example.name();
        for (int number = examples.size(); !taken.add(folder + "/" + name); number++) {
            name = example.name() + "-" + number;
        }
        Example placed = new Example(folder, name, example.language(), example.files());
        namesInSource.put(placed, nameInSource);
        return placed;
    }

    /** Whether the package has the example that the source calls by this name. */
    public boolean holds(String nameInSource) {
        return namesInSource.containsValue(nameInSource);
    }
}
