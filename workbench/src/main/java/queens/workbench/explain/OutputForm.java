package queens.workbench.explain;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.Output;
import queens.checker.TestResult;

/** Recognises right counts that are printed in the wrong form. */
final class OutputForm {
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<![\\d.-])(\\d{1,18})[^\\d]*$");
    private static final Pattern FIRST_NUMBER = Pattern.compile("^[^\\d-]*(\\d{1,18})(?![\\d.])");
    private static final Pattern PROMPT = Pattern.compile("(?i)(?<!\\w)(enter|input|please)(?!\\w)|输入|\\?|？");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d{1,30}(\\.\\d{0,30})?([eE][+-]?\\d{1,2})?");

    private OutputForm() {}

    /** An explanation that holds for every one of the wrong answers. */
    static Optional<Explanation> explain(List<TestResult> wrong, boolean passedSome) {
        Output example = wrong.get(0).actual();
        if (all(wrong, result -> result.actual().tokens() == 0)) {
            return silence(wrong, passedSome);
        }
        if (all(wrong, OutputForm::isSameNumber)) {
            return Optional.of(Explanation.of(
                    "prints the count in the wrong form",
                    "the count is right, but print " + wrong.get(0).expected().start() + ", not " + example.start(),
                    "it prints the count in the wrong form"));
        }
        boolean endsRight = all(
                wrong,
                result -> number(LAST_NUMBER, result.actual().lastToken())
                                .equals(result.expected().start())
                        || (!result.actual().start().endsWith("...")
                                && number(LAST_NUMBER, result.actual().start())
                                        .equals(result.expected().start())));
        if (endsRight
                && all(wrong, result -> PROMPT.matcher(result.actual().start()).find())) {
            return found(
                    "prints a prompt",
                    "it prints a prompt; the count is right, and nothing but the count may be printed");
        }
        if (all(
                wrong,
                result -> result.actual().tokens() > 1
                        && result.actual().lastToken().equals(result.expected().start()))) {
            return found("prints extra output", "the last token is right, and the rest of the output must go");
        }
        if (endsRight
                || all(
                        wrong,
                        result -> number(FIRST_NUMBER, result.actual().start())
                                .equals(result.expected().start()))) {
            return found("prints extra output", "the right count is there, and the extra output around it must go");
        }
        return Optional.empty();
    }

    private static Optional<Explanation> silence(List<TestResult> wrong, boolean passedSome) {
        if (all(
                wrong,
                result -> result.errors().strip().equals(result.expected().start()))) {
            return found(
                    "prints to standard error",
                    "it prints the right count to standard error, but the judge reads standard output");
        }
        if (all(wrong, result -> !result.errors().isBlank())) {
            return found("prints nothing", "it prints nothing but what it wrote to standard error");
        }
        if (passedSome && all(wrong, result -> result.expected().start().equals("0"))) {
            return Optional.of(Explanation.of(
                    "prints nothing for 0",
                    "it prints nothing when the count is 0",
                    "it prints nothing on some boards"));
        }
        return found(
                "prints nothing",
                passedSome
                        ? "it prints nothing on some boards"
                        : "it prints nothing; the count must go to standard output");
    }

    /** The count that a program meant: its only token, or the number that ends its output. */
    static OptionalLong countIn(Output output) {
        String number = number(LAST_NUMBER, output.lastToken());
        return number.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(number));
    }

    private static boolean isSameNumber(TestResult result) {
        String printed = result.actual().start();
        return DECIMAL.matcher(printed).matches()
                && new BigDecimal(printed)
                                .compareTo(new BigDecimal(result.expected().start()))
                        == 0;
    }

    private static String number(Pattern where, String text) {
        Matcher number = where.matcher(text.replaceAll("\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4})", "?"));
        return number.find() ? number.group(1) : "";
    }

    private static boolean all(List<TestResult> results, Predicate<TestResult> holds) {
        return results.stream().allMatch(holds);
    }

    private static Optional<Explanation> found(String label, String text) {
        return Optional.of(Explanation.of(label, text));
    }
}
