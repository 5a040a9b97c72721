package queens.workbench.explain;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.Excerpt;

/** Finds a compiler's warning that a function can end without returning its value, which g++ -O2 turns into a crash. */
final class MissingReturn {
    private static final Pattern FUNCTION = Pattern.compile("In (?:member )?function [‘'](.+?)[’']");
    private static final Pattern WARNING = Pattern.compile(
            "^(.+?:\\d+):\\d+: warning: (?:no return statement in function|control reaches end of non-void|non-void function does not return)");
    private static final int NAMED = 3;

    private MissingReturn() {}

    static Optional<Explanation> explain(String compilerLog) {
        Set<String> places = new LinkedHashSet<>();
        String function = "a function";
        for (String line : compilerLog.lines().toList()) {
            Matcher heading = FUNCTION.matcher(line);
            function = heading.find() ? heading.group(1) : function;
            Matcher warning = WARNING.matcher(line);
            if (warning.find() && !function.equals("main") && places.size() < NAMED) {
                places.add(function + " (" + warning.group(1) + ")");
            }
        }
        return places.isEmpty()
                ? Optional.empty()
                : Optional.of(Explanation.of(
                        "a function has no return",
                        "likely cause: " + Excerpt.line(String.join(" and ", places), 300)
                                + " can end without a return statement; return a value or make it void"));
    }
}
