package queens.spec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.spec.bounds.Extent;
import queens.spec.bounds.Rules;
import queens.spec.model.SpecError;
import queens.spec.model.Variable;
import queens.spec.notation.SpecText;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.SavedText;

/** A statement's Input and Constraints sections, in the notation of {@code docs/spec.md}. */
public final class Spec {
    public static final int MAX_BYTES = 64 << 10;

    /** What was written. */
    public final SpecText text;

    private final Inputs inputs;
    private final List<Inputs> subtasks = new ArrayList<>();

    private Spec(SpecText text) {
        this.text = text;
        Rules rules = new Rules(text.layout(), text.demands(), false);
        Extent.requireWithinLimit(rules);
        inputs = new Inputs(rules);
        for (SpecText.Subtask subtask : text.subtasks()) {
            Rules narrower;
            try {
                narrower = new Rules(
                        text.layout(), text.demands().and(rules.assumed).and(subtask.demands()), true);
            } catch (SpecError e) {
                throw new SpecError(subtask.origin(), e.why);
            }
            for (Variable variable : text.layout().variables()) {
                if (narrower.domain(variable).isWord != rules.domain(variable).isWord
                        || narrower.domain(variable).decimals > rules.domain(variable).decimals) {
                    throw new SpecError(subtask.origin(), Message.of("spec.subtask-widens", variable));
                }
            }
            subtasks.add(new Inputs(narrower));
        }
    }

    /** {@code name} is the file's, for errors. */
    public static Spec parse(byte[] saved, String name) throws IOException {
        if (saved.length > MAX_BYTES) {
            throw new RequestException(Message.of("spec.file-too-large", name, MAX_BYTES >> 10));
        }
        try {
            return new Spec(SpecText.parse(SavedText.decodeLines(saved)));
        } catch (SpecError e) {
            throw new RequestException(Message.of("spec.at", name, e.line, e.column, e.why), e);
        }
    }

    /** Those of the whole problem. */
    public Inputs inputs() {
        return inputs;
    }

    /** Those of each subtask; none if it has no subtasks. */
    public List<Inputs> subtasks() {
        return Collections.unmodifiableList(subtasks);
    }

    /** What it says, without its comments and empty lines. */
    public String substance() {
        Stream<String> groups = text.subtasks().stream()
                .map(subtask -> "subtask " + subtask.points() + ": " + String.join("; ", subtask.constraintLines()));
        return Stream.concat(Lists.concat(text.layoutLines(), text.constraintLines()).stream(), groups)
                .collect(Collectors.joining("\n"));
    }
}
