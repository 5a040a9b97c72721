package queens.suite.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** The lines under one heading of an input or an output, and which of them are its data. */
final class SampleBlock {
    private static final Set<String> BUTTONS = Set.of("Copy", "Copied", "Copied!", "复制", "复制代码", "複製");

    /** Pintia's form puts these above the data. */
    private static final Set<String> LEAD_INS = Set.of("在这里给出一组输入。例如：", "在这里给出相应的输出。例如：");

    private static final Pattern RULE = Pattern.compile("\\A(?:-{3,}+|={3,}+|\\*{3,}+|_{3,}+)\\z");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}+|\\p{IsHan}{1,2}+");
    private static final Pattern ODD_DIGIT = Pattern.compile("[０-９−－]");
    private static final int WORDS_OF_PROSE = 3;
    private static final int WORDS_OF_EXPLANATION = 5;

    final SampleHeading heading;
    final Line title;
    private final List<Line> lines = new ArrayList<>();
    private final List<Line> buttons = new ArrayList<>();
    private boolean fenced;

    /** {@code number} counts from 1. */
    record Line(int number, String text) {
        boolean isBlank() {
            return text.isBlank();
        }

        boolean isFence() {
            return text.strip().startsWith("```");
        }

        String shown() {
            return Excerpt.line(text, 40);
        }

        long words() {
            return WORD.matcher(text).results().count();
        }

        private boolean isSentence() {
            String plain = text.strip();
            return words() >= WORDS_OF_PROSE
                    && !Character.isLowerCase(plain.charAt(0))
                    && ".:。：；".indexOf(plain.charAt(plain.length() - 1)) >= 0;
        }

        boolean isDecoration() {
            return isBlank() || BUTTONS.contains(text.strip()) || LEAD_INS.contains(text.strip());
        }

        private boolean isRule() {
            return RULE.matcher(text.strip()).matches();
        }
    }

    SampleBlock(SampleHeading heading, Line title) {
        this.heading = heading;
        this.title = title;
        if (!heading.rest().isEmpty()) {
            lines.add(new Line(title.number(), heading.rest()));
        }
    }

    boolean isInput() {
        return heading.kind() == SampleHeading.Kind.INPUT;
    }

    void add(Line line) {
        boolean underline = line.number() == title.number() + 1
                && line.isRule()
                && line.text().strip().length() == title.text().strip().length();
        if (underline) {
            buttons.add(line);
        } else if (!fenced) {
            lines.add(line);
        }
    }

    /** Whether a fence that opens now holds its data. */
    boolean awaitsData() {
        return !fenced && lines.stream().allMatch(line -> line.isDecoration() || line.isRule());
    }

    /** Lines between fences are data, whatever they say. */
    void fence(List<Line> data) {
        lines.clear();
        lines.addAll(data);
        fenced = true;
    }

    boolean isFenced() {
        return fenced;
    }

    boolean hasLetters() {
        return lines.stream().anyMatch(line -> !line.isDecoration() && line.words() > 0);
    }

    boolean hasSentence() {
        return !fenced && lines.stream().anyMatch(Line::isSentence);
    }

    /** Codeforces has "input: standard input" above each statement. */
    boolean namesAStream() {
        return lines.stream().anyMatch(line -> line.text().strip().startsWith("standard "));
    }

    boolean mayDescribeFormat() {
        return namesAStream()
                || lines.stream()
                        .anyMatch(line -> line.words() >= WORDS_OF_PROSE
                                || (!line.isDecoration()
                                        && line.text().codePoints().anyMatch(Character::isIdeographic)));
    }

    /** Takes off what the page had around the data. {@code notes} is told of whatever might have been data. */
    void trim(Consumer<Message> notes) throws RequestException {
        if (fenced) {
            return;
        }
        trimEnds();
        if (!isInput()) {
            cutExplanation(notes);
        }
        cutRule(notes);
        for (Line line : lines) {
            if (line.isFence()) {
                throw new RequestException(Message.of("samples.text-before-fence", line.number(), title.number()));
            }
            if (line.words() == 0 && ODD_DIGIT.matcher(line.text()).find()) {
                throw new RequestException(Message.of("samples.odd-digits", line.number(), line.shown()));
            }
        }
        if (lines.isEmpty() && !isInput()) {
            throw new RequestException(Message.of("samples.empty-output", title.number()));
        }
    }

    /** The lines that were taken for parts of the page: a "Copy", or the heading's underline. */
    List<Line> buttons() {
        return buttons;
    }

    /** The spaces that all its lines start with. */
    int indent() {
        return lines.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line ->
                        line.text().length() - line.text().stripLeading().length())
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    String data(int indent) {
        return lines.stream()
                .map(line -> line.text().substring(Math.min(indent, line.text().length())) + "\n")
                .collect(Collectors.joining());
    }

    private Line last() {
        return lines.get(lines.size() - 1);
    }

    private void trimEnds() {
        int from = 0;
        int to = lines.size();
        while (from < to && lines.get(from).isDecoration()) {
            from++;
        }
        while (from < to && lines.get(to - 1).isDecoration()) {
            to--;
        }
        Stream.concat(lines.stream().limit(from), lines.stream().skip(to))
                .filter(line -> BUTTONS.contains(line.text().strip()))
                .forEach(buttons::add);
        lines.subList(to, lines.size()).clear();
        lines.subList(0, from).clear();
    }

    /** AtCoder and USACO explain a sample right below its output, with no heading. */
    private void cutExplanation(Consumer<Message> notes) throws RequestException {
        boolean onlyValues = true;
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            boolean apart = at > 0 && lines.get(at - 1).isBlank();
            if (line.isSentence() || (apart && onlyValues && line.words() >= WORDS_OF_PROSE)) {
                if (at == 0 || (!apart && !onlyValues)) {
                    return;
                }
                if (!apart || !onlyValues || !line.isSentence() || line.words() < WORDS_OF_EXPLANATION) {
                    throw new RequestException(Message.of("samples.maybe-data", line.number(), line.shown()));
                }
                notes.accept(Message.of("samples.explanation", line.number(), line.shown()));
                lines.subList(at, lines.size()).clear();
                trimEnds();
                return;
            }
            onlyValues &= line.words() <= 1 && !line.text().contains(":");
        }
    }

    /** A rule below the data may part two samples. In a drawing, or below another rule, it is data. */
    private void cutRule(Consumer<Message> notes) throws RequestException {
        if (lines.size() < 2
                || !last().isRule()
                || lines.stream().filter(Line::isRule).count() > 1) {
            return;
        }
        String above = lines.get(lines.size() - 2).text();
        if (above.isBlank()) {
            notes.accept(Message.of("samples.left-out", last().number(), last().shown()));
            lines.remove(lines.size() - 1);
            trimEnds();
        } else if (above.chars().anyMatch(Character::isLetterOrDigit)
                && above.indexOf(last().text().strip().charAt(0), 1) < 0) {
            throw new RequestException(Message.of("samples.maybe-data", last().number(), last().shown()));
        }
    }
}
