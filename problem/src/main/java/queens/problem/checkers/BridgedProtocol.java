package queens.problem.checkers;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Decimals;
import queens.support.MessageException;

/** A program behind DMOJ's {@code bridged} checker. Status 0 accepts and 1 rejects, and each type adds to that. */
record BridgedProtocol(Type type, List<String> arguments, OptionalDouble points, boolean feedback) implements Protocol {
    private static final int WRONG_FORMAT = 2;
    private static final int PARTIAL = 7;
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|([^\\s\"']++)|\\s++");

    enum Type {
        DEFAULT,
        TESTLIB,
        COCI,
        PEG
    }

    static BridgedProtocol of(CheckerOptions options) throws MessageException {
        String name = options.text("type", "default");
        Type type = Stream.of(Type.values())
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(() -> options.refused("type"));
        String format =
                options.text("args_format_string", type == Type.PEG ? "answer output input" : "input output answer");
        String line = format.replace("{input_file}", "input")
                .replace("{output_file}", "output")
                .replace("{answer_file}", "answer");
        return new BridgedProtocol(type, words(line), options.points(), options.flag("feedback", true));
    }

    /** Splits at white space that is not in quotes. */
    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        boolean inWord = false;
        for (Matcher part = WORD.matcher(line);
                part.find();
                inWord = !part.group().isBlank()) {
            String text = Stream.of(part.group(1), part.group(2), part.group(3))
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining());
            if (!part.group().isBlank()) {
                words.add(inWord ? words.remove(words.size() - 1) + text : text);
            }
        }
        return words;
    }

    @Override
    public Call call(byte[] input, byte[] answer, byte[] output) {
        return Call.withFiles(arguments, input, answer, output);
    }

    @Override
    public Outcome read(CheckerRun run) {
        String message = feedback ? CheckerRun.firstSaid(run.output(), run.errors()) : "";
        boolean likeTestlib = type == Type.TESTLIB || type == Type.COCI;
        if (likeTestlib && run.status() == PARTIAL) {
            return run.passed(type == Type.COCI ? fraction(run) : share(run), message);
        }
        if (likeTestlib && run.status() == WRONG_FORMAT) {
            return run.rejected(message);
        }
        if (run.threw() || (run.status() != 0 && run.status() != 1)) {
            return run.failed(CheckerRun.firstSaid(run.errors(), run.output()));
        }
        OptionalDouble ratio = type == Type.PEG ? ratio(run.output()) : OptionalDouble.empty();
        if (ratio.isPresent()) {
            return run.passed(Math.min(1, ratio.getAsDouble()), "");
        }
        return run.status() == 0 ? Outcome.ACCEPTED : run.rejected(message);
    }

    /** From a line {@code points 3}. */
    private double share(CheckerRun run) {
        double score = Decimals.parse(after("points ", run).split(" ", 2)[0]);
        return points.isEmpty()
                ? TestlibProtocol.fractionOrPercent(score)
                : score > points.getAsDouble() ? Double.NaN : CheckerRun.share(score, points.getAsDouble());
    }

    /** From a line {@code partial 1/3}. */
    private static double fraction(CheckerRun run) {
        String[] parts = after("partial ", run).split("/", -1);
        return parts.length == 2 ? Decimals.parse(parts[0]) / Decimals.parse(parts[1]) : Double.NaN;
    }

    private static String after(String prefix, CheckerRun run) {
        return run.errors()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .findFirst()
                .map(line -> line.substring(prefix.length()))
                .orElse("");
    }

    /** From the first two lines in a row that are a score above 0 and the full score. */
    private static OptionalDouble ratio(String output) {
        double[] numbers = output.lines().mapToDouble(Decimals::parse).toArray();
        return IntStream.range(1, numbers.length)
                .mapToDouble(line -> numbers[line - 1] / numbers[line])
                .filter(ratio -> ratio > 0 && Double.isFinite(ratio))
                .findFirst();
    }
}
