package queens.workbench.export.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import queens.suite.FileTree;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.Excerpt;
import queens.workbench.BuiltIn;

/** Restates a comparison that is built into some judge as flags of the ICPC's default validator, and those as a program. */
final class Comparisons {
    private static final String CASE = "case_sensitive";
    private static final String SPACES = "space_change_sensitive";
    private static final String EITHER = "float_tolerance";
    private static final String ABSOLUTE = "float_absolute_tolerance";
    private static final String RELATIVE = "float_relative_tolerance";

    private Comparisons() {}

    /** Empty for a program, and for a comparison that no flags describe. */
    static Optional<List<String>> flags(CheckerSpec spec) {
        if (spec instanceof CheckerSpec.IcpcDefault icpc) {
            return Optional.of(icpc.flags());
        }
        if (spec instanceof CheckerSpec.Stock stock) {
            return Optional.ofNullable(stockFlags(stock.name()));
        }
        if (spec instanceof CheckerSpec.Dmoj dmoj) {
            return Optional.ofNullable(dmojFlags(dmoj));
        }
        return spec instanceof CheckerSpec.Tokens ? Optional.of(List.of(CASE)) : Optional.empty();
    }

    private static @Nullable List<String> stockFlags(String name) {
        return switch (name) {
            case "wcmp", "ncmp", "icmp", "hcmp" -> List.of(CASE);
            case "yesno", "nyesno" -> List.of();
            case "acmp", "rcmp" -> List.of(CASE, ABSOLUTE, "1.5e-6");
            case "rncmp" -> List.of(CASE, ABSOLUTE, "1.5e-5");
            case "dcmp" -> List.of(CASE, EITHER, "1e-6");
            case "rcmp4", "rcmp6", "rcmp9" -> List.of(CASE, EITHER, "1e-" + name.charAt(4));
            default -> null;
        };
    }

    private static @Nullable List<String> dmojFlags(CheckerSpec.Dmoj dmoj) {
        String error = "1e-" + dmoj.options().getOrDefault("precision", "6");
        String name = dmoj.name().equals("floats") ? dmoj.options().getOrDefault("error_mode", "default") : dmoj.name();
        return switch (name) {
            case "identical" -> List.of(CASE, SPACES);
            case "default" -> List.of(CASE, EITHER, error);
            case "floatsabs", "absolute" -> List.of(CASE, ABSOLUTE, error);
            case "floatsrel", "relative" -> List.of(CASE, RELATIVE, error);
            default -> null;
        };
    }

    /** Whether the flags ask for no more than equal tokens. */
    static boolean isPlain(List<String> flags, boolean caseMatters) {
        return flags.stream().allMatch(CASE::equals) && !(caseMatters && flags.isEmpty());
    }

    /** The arguments of DMOJ's {@code floats}, if it can do what the flags ask: its error is a power of ten. */
    static Optional<Map<String, Object>> dmojFloats(List<String> flags, boolean caseMatters) throws RequestException {
        List<String> rest = flags.stream().filter(flag -> !flag.equals(CASE)).toList();
        if (rest.size() != 2 || !rest.get(0).startsWith("float_") || (caseMatters && !flags.contains(CASE))) {
            return Optional.empty();
        }
        BigDecimal error = number(rest.get(1));
        if (!error.unscaledValue().equals(BigInteger.ONE) || error.scale() < 0) {
            return Optional.empty();
        }
        String mode = rest.get(0).equals(ABSOLUTE) ? "absolute" : rest.get(0).equals(RELATIVE) ? "relative" : "default";
        return Optional.of(new TreeMap<>(Map.of("precision", error.scale(), "error_mode", mode)));
    }

    /** Our own checker in C++, by testlib's convention. */
    static SetterProgram program(List<String> flags) throws IOException {
        return program(flags, "ANY");
    }

    /** Our checker for a comparison that wants the same tokens and minds how they are laid out; empty for any other. */
    static Optional<SetterProgram> layoutProgram(CheckerSpec spec) throws IOException {
        if (spec instanceof CheckerSpec.Lines lines) {
            return Optional.of(program(
                    List.of(CASE),
                    switch (lines.slack()) {
                        case LINE_ENDS, HYDRO -> "LINES";
                        case OUTPUT_END -> "ALL_BUT_THE_END";
                        case NONE -> "ALL";
                    }));
        }
        if (spec.equals(CheckerSpec.DMOJ_STANDARD)) {
            return Optional.of(program(List.of(CASE), "BREAKS"));
        }
        return spec.equals(new CheckerSpec.Stock("lcmp"))
                ? Optional.of(program(List.of(CASE), "LINE_COUNTS"))
                : Optional.empty();
    }

    private static SetterProgram program(List<String> flags, String layout) throws IOException {
        byte[] source = BuiltIn.text("export/compare.cpp")
                .replace("@ignore_case@", "" + !flags.contains(CASE))
                .replace("@exact_spaces@", "" + flags.contains(SPACES))
                .replace("@layout@", layout)
                .replace("@absolute@", error(flags, ABSOLUTE))
                .replace("@relative@", error(flags, RELATIVE))
                .getBytes(UTF_8);
        return new SetterProgram(
                "compare.cpp",
                List.copyOf(FileTree.of(Map.of("compare.cpp", source)).files().values()),
                List.of());
    }

    private static String error(List<String> flags, String kind) throws RequestException {
        int at = Math.max(flags.lastIndexOf(kind), flags.lastIndexOf(EITHER));
        return at < 0
                ? "-1"
                : "" + number(at + 1 < flags.size() ? flags.get(at + 1) : "").doubleValue();
    }

    private static BigDecimal number(String text) throws RequestException {
        try {
            return new BigDecimal(text).stripTrailingZeros();
        } catch (NumberFormatException e) {
            throw new RequestException(Message.of("export.bad-tolerance", Excerpt.name(text)), e);
        }
    }
}
