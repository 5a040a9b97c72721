package queens.workbench.explain;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.checker.Build;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;

/** Finds a compiler's warning that a function can end without returning its value, which g++ -O2 turns into a crash. */
public final class MissingReturn {
    private static final Pattern FUNCTION = Pattern.compile("In (?:member )?function [‘']([^‘’']++)[’']");
    private static final Pattern WARNING = Pattern.compile(
            "^((.+?):(\\d{1,9})):\\d+: warning: (?:no return statement in function|control reaches end of non-void|non-void function does not return)");
    private static final Pattern NAME = Pattern.compile("^\\w++$|(?<!\\w)\\w++(?=\\()");
    private static final Pattern WORD = Pattern.compile("\\w++");
    private static final int NAMED = 3;

    private MissingReturn() {}

    /** The lines of a file that such warnings name. A file is known by its stem, since it may have been built under another extension. */
    public static Set<Integer> linesIn(String compilerLog, String file) {
        String stem = Names.withoutExtension(Names.fileName(file));
        return compilerLog
                .lines()
                .flatMap(line -> WARNING.matcher(line).results())
                .filter(warning ->
                        Names.withoutExtension(Names.fileName(warning.group(2))).equals(stem))
                .map(warning -> Integer.valueOf(warning.group(3)))
                .collect(Collectors.toSet());
    }

    static Optional<Explanation> inCpp(Build build) {
        return build.languageId().equals("cpp") ? explain(build) : Optional.empty();
    }

    static Optional<Explanation> explain(Build build) {
        Set<Message> places = new LinkedHashSet<>();
        String function = "";
        Map<String, Long> uses = null;
        for (String line : build.log().lines().toList()) {
            Matcher heading = FUNCTION.matcher(line);
            function = heading.find() ? heading.group(1) : function;
            Matcher warning = WARNING.matcher(line);
            if (warning.find() && !function.equals("main") && places.size() < NAMED) {
                uses = uses == null ? countWords(build) : uses;
                if (mayBeCalled(function, uses)) {
                    places.add(
                            function.isEmpty()
                                    ? Message.of("explain.some-function", warning.group(1))
                                    : Message.of("explain.function", function, warning.group(1)));
                }
            }
        }
        Message where = Messages.line(Messages.join(Message.of("support.and"), List.copyOf(places)), 300);
        return places.isEmpty()
                ? Optional.empty()
                : Explanation.of(
                        Message.of("explain.return.kind"),
                        build.languageId().equals("cpp")
                                ? Message.of("explain.return-cpp", where)
                                : Message.of("explain.return", where));
    }

    /** A function whose name stands only once in the program does no harm. */
    private static boolean mayBeCalled(String signature, Map<String, Long> uses) {
        Matcher name = NAME.matcher(signature);
        return signature.contains("operator") || !name.find() || uses.getOrDefault(name.group(), 0L) != 1;
    }

    private static Map<String, Long> countWords(Build build) {
        return build.sources().stream()
                .flatMap(source -> WORD.matcher(LocalOnlyCode.text(source)).results())
                .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
    }
}
