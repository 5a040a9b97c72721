package queens.suite.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.RequestException;

/** Cuts a statement at its headings, and tells the samples from the sections that describe the format. */
final class StatementOutline {
    private static final Pattern REMARK = Pattern.compile("(?i)explanation|note|hint|解释|解析|说明|提示|注意");

    private final List<SampleBlock.Line> lines = new ArrayList<>();
    private final List<SampleBlock> blocks = new ArrayList<>();

    /** The blocks below a heading such as "Examples". */
    private final Set<SampleBlock> amongExamples = new HashSet<>();

    /** The line that ended a block, where that was no heading of an input or an output. */
    private final Map<SampleBlock, SampleBlock.Line> cutShort = new HashMap<>();

    private boolean belowExamples;
    private @Nullable SampleBlock open;
    private boolean insideFence;

    StatementOutline(String text) throws RequestException {
        text.lines().forEach(line -> lines.add(new SampleBlock.Line(lines.size() + 1, line)));
        int at = 0;
        while (at < lines.size()) {
            at = read(lines.get(at));
        }
    }

    /** The inputs and outputs of the samples, in order. */
    List<SampleBlock> sampleBlocks(Consumer<Message> notes) throws RequestException {
        boolean marked = blocks.stream().anyMatch(this::isSurelySample);
        List<SampleBlock> samples = new ArrayList<>();
        for (int at = 0; at < blocks.size(); ) {
            SampleBlock first = blocks.get(at);
            boolean pair = first.isInput()
                    && at + 1 < blocks.size()
                    && !blocks.get(at + 1).isInput()
                    && isSurelySample(first) == isSurelySample(blocks.get(at + 1));
            List<SampleBlock> part = blocks.subList(at, at + (pair ? 2 : 1));
            at += part.size();
            if (isSurelySample(first) || !describesFormat(part, marked || belowExamples)) {
                samples.addAll(part);
            } else if (!marked || part.stream().noneMatch(SampleBlock::mayDescribeFormat)) {
                notes.accept(Message.of("samples.format-section", first.title.number(), first.title.shown()));
            }
        }
        if (samples.isEmpty() && !blocks.isEmpty()) {
            throw new RequestException(Message.of(
                    "samples.none",
                    blocks.get(0).title.number(),
                    blocks.get(0).title.shown()));
        }
        for (SampleBlock block : samples) {
            SampleBlock.Line end = cutShort.get(block);
            if (!block.isInput() && !block.isFenced() && end != null && mayBeLabelledValue(end)) {
                throw new RequestException(Message.of("samples.maybe-data", end.number(), end.shown()));
            }
            if (block.isInput() && !block.isFenced() && end != null && samples.size() > 1) {
                throw new RequestException(
                        Message.of("samples.heading-in-input", end.number(), end.shown(), block.title.number()));
            }
        }
        return samples;
    }

    /** "Source: 3" right below an output may be a part of it, which "Explanation: ..." hardly is. */
    private boolean mayBeLabelledValue(SampleBlock.Line line) {
        return !lines.get(line.number() - 2).isBlank()
                && SampleHeading.of(line.text())
                        .filter(heading -> !heading.rest().isEmpty())
                        .isPresent()
                && !REMARK.matcher(line.text()).find();
    }

    private boolean isSurelySample(SampleBlock block) {
        return block.heading.certain() || amongExamples.contains(block);
    }

    /** Where other headings say that they are the samples, any words under a bare one describe the format. */
    private static boolean describesFormat(List<SampleBlock> part, boolean marked) {
        return marked
                ? part.stream().anyMatch(SampleBlock::hasLetters)
                : part.stream().allMatch(block -> block.hasSentence() || block.namesAStream());
    }

    /** Returns the index of the next line to read. */
    private int read(SampleBlock.Line line) throws RequestException {
        Optional<SampleHeading> heading = SampleHeading.of(line.text());
        if (line.isFence()) {
            return readFence(line, heading.filter(SampleHeading::headsData));
        }
        if (heading.filter(SampleHeading::headsData).isPresent()) {
            begin(heading.get(), line);
        } else if (heading.isPresent() || isHeadingLikeOpen(line)) {
            SampleHeading.Kind kind = heading.map(SampleHeading::kind).orElse(SampleHeading.Kind.OTHER);
            if (kind == SampleHeading.Kind.COLUMNS) {
                throw new RequestException(Message.of("samples.columns", line.number(), line.shown()));
            }
            /* "Example: ..." inside a paragraph starts no section. */
            if (kind == SampleHeading.Kind.EXAMPLES
                    && heading.orElseThrow().rest().isEmpty()) {
                belowExamples = true;
            }
            if (open != null) {
                cutShort.put(open, line);
            }
            open = null;
        } else if (open != null) {
            if (open.isFenced() && open.isInput() && isSurelySample(open) && !line.isDecoration()) {
                throw new RequestException(Message.of("samples.after-fence", line.number(), line.shown()));
            }
            open.add(line);
        }
        return line.number();
    }

    /** A fence holds one block's data, or goes round headings and all. Hydro's is a heading itself: {@code ```input1}. */
    private int readFence(SampleBlock.Line line, Optional<SampleHeading> heading) throws RequestException {
        if (insideFence) {
            insideFence = false;
            open = null;
            return line.number();
        }
        if (heading.isPresent() && (open == null || !open.awaitsData())) {
            begin(heading.get(), line);
        }
        if (open == null || (open.isFenced() && !open.isInput())) {
            insideFence = true;
            return line.number();
        }
        int end = line.number();
        while (end < lines.size() && !lines.get(end).isFence()) {
            end++;
        }
        if (end == lines.size()) {
            throw new RequestException(Message.of("samples.open-fence", line.number()));
        }
        if (open.awaitsData()) {
            open.fence(lines.subList(line.number(), end));
        } else if (open.isFenced() && isSurelySample(open)) {
            throw new RequestException(Message.of("samples.after-fence", line.number(), line.shown()));
        } else {
            lines.subList(line.number() - 1, end + 1).forEach(open::add);
        }
        return end + 1;
    }

    private void begin(SampleHeading heading, SampleBlock.Line line) {
        /* The bare "Output" after "Sample Input" is that sample's. */
        boolean answersSample = open != null && open.isInput() && isSurelySample(open);
        open = new SampleBlock(heading, line);
        blocks.add(open);
        if (belowExamples || answersSample) {
            amongExamples.add(open);
        }
    }

    /** Any title ends a block whose own heading has the same kind of marks. Elsewhere, {@code # a} may be data. */
    private boolean isHeadingLikeOpen(SampleBlock.Line line) {
        if (open == null) {
            return false;
        }
        String own = open.title.text().strip();
        String text = line.text().strip();
        return (own.startsWith("【") && text.startsWith("【") && text.endsWith("】"))
                || ((own.startsWith("#") || own.startsWith("**"))
                        && text.startsWith("#")
                        && text.contains("# ")
                        && line.words() > 0);
    }
}
