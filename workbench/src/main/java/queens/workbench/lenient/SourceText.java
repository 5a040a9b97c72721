package queens.workbench.lenient;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import queens.checker.Build;
import queens.suite.FileTree;
import queens.workbench.lenient.AnswerItems.Item;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Token;

/** What stands in a program's sources. A value that does not was worked out, even if every test gives the same one. */
final class SourceText {
    private static final Pattern ESCAPE_OR_FORMAT = Pattern.compile("\\\\.|%[-+ #]?[\\d.]*+|\\{[^{}]{0,40}+}");
    private static final Pattern DIGITS = Pattern.compile("\\d++(?:\\.\\d++)?");
    private static final Pattern CLOCK = Pattern.compile(
            "clock|chrono|(?<!\\w)(?:date)?time\\s*+[(.]|timeit|perf_counter|nanoTime|TimeMillis|TickCount|QueryPerformance|gettimeofday|\\.now\\(");

    private final String text;
    private final Set<String> numbersInStrings = new HashSet<>();
    private final Set<String> numbersInCode = new HashSet<>();

    SourceText(String text, Dialect dialect) {
        this.text = text;
        Code code = new Code(text, dialect);
        for (int i = 0; i < code.size(); i++) {
            Token token = code.at(i);
            if (token.sort() == Token.Sort.NUMBER) {
                numbersInCode.add(token.text());
            } else if (token.sort() == Token.Sort.STRING) {
                DIGITS.matcher(ESCAPE_OR_FORMAT.matcher(token.text()).replaceAll(" "))
                        .results()
                        .forEach(number -> numbersInStrings.add(number.group()));
            }
        }
    }

    static SourceText of(Build build) throws IOException {
        StringBuilder all = new StringBuilder();
        for (FileTree.Entry source : build.sources()) {
            if (source.size() <= WindowsHabits.MAX_BYTES) {
                all.append(source.content().text()).append('\n');
            }
        }
        return new SourceText(all.toString(), build.language().map(Dialect::of).orElse(Dialect.OTHER));
    }

    boolean hasWord(Item word) {
        return text.contains(word.text());
    }

    boolean hasInAString(String number) {
        return numbersInStrings.contains(number.replaceFirst("^\\D", ""));
    }

    /** Such as the N of "Enter N numbers". Every source has 0 and 1, so they show nothing. */
    boolean hasConstant(String number) {
        return numbersInCode.contains(number) && !number.matches("[01]");
    }

    boolean readsAClock() {
        return CLOCK.matcher(text).find();
    }
}
