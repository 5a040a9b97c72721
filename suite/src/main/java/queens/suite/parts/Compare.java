package queens.suite.parts;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The comparisons that a user can ask for by name. */
public enum Compare {
    TOKENS,
    LINES,
    EXACT,
    ANY_CASE;

    public static Optional<Compare> byId(String id) {
        return Stream.of(values())
                .filter(compare -> compare.toString().equalsIgnoreCase(id))
                .findFirst();
    }

    /** It replaces whatever checker the problem has. */
    public void applyTo(ProblemParts.Builder parts) {
        parts.drawingsByLines = false;
        parts.checkerByTest.clear();
        parts.checker = switch (this) {
            case TOKENS -> CheckerSpec.TOKENS;
            case LINES -> CheckerSpec.OWN_LINES;
            case EXACT -> new CheckerSpec.IcpcDefault(List.of("case_sensitive", "space_change_sensitive"));
            case ANY_CASE -> new CheckerSpec.IcpcDefault(List.of());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
