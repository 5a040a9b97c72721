package queens.workbench.export.program;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.CheckerSpec.Convention;
import queens.suite.parts.Compare;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** A problem's one way of comparing outputs, with what each judge's adapter asks of it. */
public final class PortableChecker {
    private static final String POINTS = "points";

    final CheckerSpec spec;
    /** Whether any answer has a letter. If none has, ignoring case changes nothing. */
    final boolean caseMatters;
    /** By a test's name, what the checker gives for a full score, if it counts in points and not in shares. */
    final Map<String, String> scales;

    final AnswerTraits answers;
    /** Whether a judge or the user chose the comparison. If no one did, each judge's usual one stands in for tokens. */
    private final boolean chosen;

    private PortableChecker(CheckerSpec spec, AnswerTraits answers, boolean chosen, Map<String, String> scales) {
        this.spec = spec;
        this.answers = answers;
        this.caseMatters = answers.letters();
        this.chosen = chosen;
        this.scales = scales;
    }

    /** Refuses tests that are compared in different ways, since a package gets one checker. */
    public static PortableChecker of(ProblemParts parts, List<String> tests, AnswerTraits answers)
            throws RequestException {
        Set<CheckerSpec> specs = new LinkedHashSet<>();
        Map<String, String> scales = new HashMap<>();
        for (String test : tests) {
            CheckerSpec spec = parts.checkerByTest().getOrDefault(test, parts.checker());
            if (spec instanceof CheckerSpec.Custom custom) {
                Map<String, String> options = withoutScoring(custom.options());
                Optional.ofNullable(options.remove(POINTS)).ifPresent(points -> scales.put(test, points));
                spec = new CheckerSpec.Custom(custom.convention(), custom.program(), options);
            }
            if (spec instanceof CheckerSpec.Dmoj dmoj) {
                spec = new CheckerSpec.Dmoj(dmoj.name(), withoutScoring(dmoj.options()));
            }
            // One word has no line breaks in it for DMOJ to mind.
            if (spec.equals(CheckerSpec.DMOJ_STANDARD) && answers.mostWords() < 2) {
                spec = CheckerSpec.TOKENS;
            }
            if (specs.add(spec) && specs.size() > 1) {
                throw new RequestException(
                        Message.of("export.several-checkers", Excerpt.name(tests.get(0)), Excerpt.name(test)));
            }
        }
        return new PortableChecker(specs.iterator().next(), answers, !parts.drawingsByLines(), scales);
    }

    /** Whether it asks for no more than equal tokens. */
    boolean isTokens() {
        return Comparisons.flags(spec)
                .filter(flags -> Comparisons.isPlain(flags, caseMatters))
                .isPresent();
    }

    /** Whether the usual comparison of a judge that compares lines will do. */
    boolean fitsLines() {
        return spec instanceof CheckerSpec.Lines lines
                ? switch (lines.slack()) {
                    case LINE_ENDS, HYDRO -> true;
                    case OUTPUT_END -> !answers.severalLines();
                    case NONE -> false;
                }
                : isTokens() && !chosen;
    }

    /** Whether tokens and lines differ only in white space before the one word of an answer. */
    boolean isOneWord() {
        return isTokens() && answers.mostWords() < 2;
    }

    /** Whether DMOJ's standard checker will do, to which a line break is not a space. */
    boolean fitsDmoj() {
        return isOneWord() || (isTokens() && !chosen);
    }

    /** The checker as a program: the setter's, or ours for a tolerance. */
    Program program() throws IOException {
        if (spec instanceof CheckerSpec.Custom custom) {
            // These two of DMOJ's types pass the files as testlib does, and exit as it does.
            boolean likeTestlib = custom.convention() == Convention.DMOJ_BRIDGED
                    && custom.options().getOrDefault("type", "default").matches("default|testlib")
                    && !custom.options().containsKey("args_format_string");
            return new Program(
                    likeTestlib ? Convention.TESTLIB : custom.convention(), new ProgramSource(custom.program()));
        }
        Optional<SetterProgram> byLayout = Comparisons.layoutProgram(spec);
        if (byLayout.isPresent()) {
            return new Program(Convention.TESTLIB, new ProgramSource(byLayout.get()));
        }
        List<String> flags = Comparisons.flags(spec).orElseThrow(() -> refusal(Message.of("export.why-no-equivalent")));
        return new Program(Convention.TESTLIB, new ProgramSource(Comparisons.program(flags)));
    }

    record Program(Convention convention, ProgramSource source) {
        boolean givesPartialScores() {
            return convention == Convention.TESTLIB && source.givesPartialScores();
        }
    }

    /** Refuses partial scores in points, for a judge that would read them as shares. */
    void requireShares(Program program) throws RequestException {
        require(!program.givesPartialScores() || scales.isEmpty(), Message.of("export.why-partial"));
    }

    /** The program as one text, in one of these languages. */
    String oneFile(Program program, boolean withTestlib, String... languages) throws RequestException {
        require(
                List.of(languages).contains(program.source().language()),
                Message.of(
                        "export.why-language",
                        Messages.list(Stream.of(languages)
                                .map(PortableChecker::languageName)
                                .toList())));
        return program.source().asOneFile(withTestlib).orElseThrow(() -> refusal(Message.of("export.why-one-file")));
    }

    static String languageName(String id) {
        return switch (id) {
            case "cpp" -> "C++";
            case "javascript" -> "JavaScript";
            default -> id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1);
        };
    }

    void requireConvention(Program program, Convention... known) throws RequestException {
        require(
                List.of(known).contains(program.convention()),
                Message.of(
                        "export.why-convention",
                        program.convention().name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    }

    void require(boolean holds, Message why) throws RequestException {
        if (!holds) {
            throw refusal(why);
        }
    }

    RequestException refusal(Message why) {
        return new RequestException(Message.of("export.needs-checker", name(), why));
    }

    Message name() {
        if (spec instanceof CheckerSpec.Custom custom) {
            return Message.of(
                    "export.the-checker", Excerpt.name(custom.program().name()));
        }
        if (spec instanceof CheckerSpec.Stock stock) {
            return Message.of("export.the-checker", Excerpt.name(stock.name()));
        }
        if (spec instanceof CheckerSpec.Dmoj dmoj) {
            return Message.of("export.the-checker", Excerpt.name(dmoj.name()));
        }
        if (spec instanceof CheckerSpec.Lines || spec instanceof CheckerSpec.Tokens) {
            return Message.of(
                    "export.the-comparison", spec instanceof CheckerSpec.Lines ? Compare.LINES : Compare.TOKENS);
        }
        List<String> flags = Comparisons.flags(spec).orElseThrow();
        return flags.isEmpty()
                ? Message.of("export.any-case")
                : Message.of("export.the-comparison", Excerpt.name(String.join(" ", flags)));
    }

    PortableChecker with(CheckerSpec other) {
        return new PortableChecker(other, answers, chosen, Map.of());
    }

    /** These options stand for what a judge does by itself with a checker's score. */
    private static Map<String, String> withoutScoring(Map<String, String> options) {
        Map<String, String> rest = new TreeMap<>(options);
        rest.keySet().removeAll(List.of(CheckerSpec.WHOLE_POINTS, CheckerSpec.ENDS_BATCH));
        return rest;
    }

    /** What the checker gives for a full score on this test, if it counts in points. */
    public Optional<BigDecimal> fullScore(String test) {
        return Optional.ofNullable(scales.get(test)).map(BigDecimal::new);
    }
}
