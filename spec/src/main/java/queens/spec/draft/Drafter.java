package queens.spec.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.spec.bounds.Extent;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Drafts a spec: it finds the layout in the small inputs, and measures the bounds in all. */
public final class Drafter {
    private static final int SMALL_BYTES = 64 << 10;
    private static final int SMALLEST_TAKEN = 8;

    /** How many times an outline may be given up for another. */
    private static final int MAX_ROUNDS = 12;

    /** Smallest first. */
    private final List<NamedInput> examples;

    /** Those that the search is run on. */
    private final List<InputLines> studied = new ArrayList<>();

    private Drafter(List<NamedInput> examples) {
        this.examples = examples;
    }

    /**
     * There is at least one example. The draft parses, and accepts each of them up to its spacing.
     *
     * @throws RequestException if no such draft was found
     */
    public static Draft draft(List<NamedInput> examples) throws IOException {
        Map<NamedInput, Integer> sizes = new HashMap<>();
        for (NamedInput example : examples) {
            int size = example.source().read().length;
            if (size > Extent.MAX_BYTES) {
                throw tooLarge(example.name());
            }
            sizes.put(example, size);
        }
        Drafter drafter = new Drafter(
                examples.stream().sorted(Comparator.comparing(sizes::get)).toList());
        // The very smallest are often alike, with every count at 1, so some of the other small ones join them.
        long small = Math.max(
                1,
                examples.stream()
                        .map(sizes::get)
                        .filter(size -> size <= SMALL_BYTES)
                        .count());
        for (int at = 0; at < small; at += at < SMALLEST_TAKEN ? 1 : (int) (1 + small / SMALLEST_TAKEN)) {
            drafter.studied.add(lines(drafter.examples.get(at)));
        }
        return drafter.search();
    }

    public static RequestException tooLarge(String name) {
        return new RequestException(Message.of("draft.too-large", name, Extent.MAX_BYTES >> 20));
    }

    private static InputLines lines(NamedInput example) throws IOException {
        InputLines lines = new InputLines(example.name(), example.source().read());
        if (lines.size() == 0) {
            throw new RequestException(Message.of("draft.empty", example.name()));
        }
        return lines;
    }

    private Draft search() throws IOException {
        OutlineSearch search = new OutlineSearch(studied);
        Optional<Message> firstRefusal = Optional.empty();
        for (int round = 0; round < MAX_ROUNDS; round++) {
            Optional<Outline> outline = search.next();
            if (outline.isEmpty()) {
                break;
            }
            Survey survey = new Survey(outline.get());
            Optional<InputLines> misfit = measure(survey);
            if (misfit.isPresent()) {
                studied.add(misfit.get());
                search = new OutlineSearch(studied);
                continue;
            }
            ValueNames names = new ValueNames(survey);
            for (boolean relates : List.of(true, false)) {
                ConstraintWriter constraints = new ConstraintWriter(survey, names, relates);
                Draft draft = new Draft(
                        examples.size(),
                        LayoutWriter.write(survey, names),
                        List.copyOf(constraints.bounds),
                        List.copyOf(constraints.patterns));
                Optional<Message> refusal = refusal(draft);
                if (refusal.isEmpty()) {
                    return draft;
                }
                firstRefusal = firstRefusal.or(() -> refusal);
            }
        }
        throw new RequestException(
                firstRefusal.map(why -> Message.of("draft.unsayable", why)).orElseGet(this::whereTheyPart));
    }

    /** Stops at the first input that does not fit, and returns it. */
    private Optional<InputLines> measure(Survey survey) throws IOException {
        for (NamedInput example : examples) {
            InputLines input = lines(example);
            if (survey.outline.misfitIn(input).isPresent()) {
                return Optional.of(input);
            }
            survey.add(input);
        }
        return Optional.empty();
    }

    private Optional<Message> refusal(Draft draft) throws IOException {
        Inputs allowed;
        try {
            allowed =
                    Spec.parse(draft.in(Locale.ENGLISH).getBytes(UTF_8), "spec").inputs();
        } catch (RequestException e) {
            return Optional.of(Messages.describe(e));
        }
        for (NamedInput example : examples) {
            Inputs.Reading reading = allowed.read(example.source().read(), example.name());
            if (reading.tidy().isEmpty()) {
                return Optional.of(reading.fault());
            }
        }
        return Optional.empty();
    }

    /** Names the first input that shares no layout with those before it. */
    private Message whereTheyPart() {
        String smallest = studied.get(0).name;
        Optional<Outline> shared = new OutlineSearch(studied.subList(0, 1)).next();
        for (int taken = 1; taken < studied.size() && shared.isPresent(); taken++) {
            InputLines input = studied.get(taken);
            OptionalInt misfit = shared.get().misfitIn(input);
            if (misfit.isPresent()) {
                shared = new OutlineSearch(studied.subList(0, taken + 1)).next();
                if (shared.isEmpty()) {
                    return misfit.getAsInt() == input.size()
                            ? Message.of("draft.ends-early", input.name, smallest)
                            : Message.of(
                                    "draft.parts",
                                    input.name,
                                    smallest,
                                    input.lineNumber(misfit.getAsInt()),
                                    Excerpt.line(input.line(misfit.getAsInt()), 40));
                }
            }
        }
        return shared.isEmpty() ? Message.of("draft.no-layout", smallest) : Message.of("draft.gave-up", MAX_ROUNDS);
    }
}
