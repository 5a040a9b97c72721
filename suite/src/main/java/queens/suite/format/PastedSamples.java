package queens.suite.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.support.RequestException;

/**
 * The samples in text that was pasted from a statement, or in the whole statement.
 *
 * @param samples empty if the text has no heading of an input or an output. Only a sole sample may lack its output
 * @param notes on the lines that were left out, and might have been data
 */
public record PastedSamples(List<Sample> samples, List<Message> notes) {
    private static final Pattern WIDE_SPACE = Pattern.compile("\\p{Zs}");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u200B\\u200E\\u200F\\u2060\\uFEFF]");

    public record Sample(String input, Optional<String> output) {}

    /** {@code text} has LF line ends. What could be read in two ways is refused, with its line. */
    public static PastedSamples in(String text) throws RequestException {
        String plain =
                WIDE_SPACE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ");
        List<Message> notes = new ArrayList<>();
        List<SampleBlock> blocks = new StatementOutline(plain).sampleBlocks(notes::add);
        for (SampleBlock block : blocks) {
            block.trim(notes::add);
        }
        /* A page has its button on every input, so one that is elsewhere alone may be a word of the data. */
        if (blocks.stream().anyMatch(block -> block.isInput() && block.buttons().isEmpty())) {
            blocks.stream()
                    .flatMap(block -> block.buttons().stream())
                    .forEach(line -> notes.add(Message.of("samples.left-out", line.number(), line.shown())));
        }
        return new PastedSamples(paired(blocks), List.copyOf(notes));
    }

    /** Numbered inputs may all come before their outputs. */
    private static List<Sample> paired(List<SampleBlock> blocks) throws RequestException {
        int indent = blocks.stream().mapToInt(SampleBlock::indent).min().orElse(0);
        List<Sample> samples = new ArrayList<>();
        Deque<SampleBlock> waiting = new ArrayDeque<>();
        for (SampleBlock block : blocks) {
            if (block.isInput()) {
                if (!waiting.isEmpty() && waiting.getLast().heading.number().isEmpty()) {
                    throw withoutOutput(waiting.getLast());
                }
                waiting.add(block);
                continue;
            }
            SampleBlock input = waiting.poll();
            if (input == null) {
                throw new RequestException(Message.of("samples.no-input", block.title.number(), block.title.shown()));
            }
            String own = input.heading.number();
            String number = block.heading.number();
            if (!own.equals(number) && (!waiting.isEmpty() || (!own.isEmpty() && !number.isEmpty()))) {
                throw new RequestException(Message.of(
                        "samples.other-number",
                        block.title.number(),
                        block.title.shown(),
                        input.title.number(),
                        input.title.shown()));
            }
            samples.add(new Sample(input.data(indent), Optional.of(block.data(indent))));
        }
        if (blocks.size() == 1) {
            return List.of(new Sample(blocks.get(0).data(indent), Optional.empty()));
        }
        if (!waiting.isEmpty()) {
            throw withoutOutput(waiting.getFirst());
        }
        return List.copyOf(samples);
    }

    private static RequestException withoutOutput(SampleBlock input) {
        return new RequestException(Message.of("samples.no-output", input.title.number(), input.title.shown()));
    }
}
