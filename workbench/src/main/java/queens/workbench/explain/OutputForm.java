package queens.workbench.explain;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;

/** Recognises right counts that are printed in the wrong form. */
final class OutputForm {
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<![\\d.-])(\\d{1,18})[^\\d]*$");
    private static final Pattern FIRST_NUMBER = Pattern.compile("^[^\\d-]*(\\d{1,18})(?![\\d.])");

    private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d{1,30}(\\.\\d{0,30})?([eE][+-]?\\d{1,2})?");

    private OutputForm() {}

    /** An explanation that holds for every one of the wrong answers. */
    static Optional<Explanation> explain(Evidence evidence) {
        List<TestResult> wrong = evidence.having(Verdict.WA);
        if (wrong.isEmpty()) {
            return Optional.empty();
        }
        Output example = wrong.get(0).actual();
        if (all(wrong, result -> result.actual().tokens() == 0)) {
            return silence(wrong, evidence.judgement().passed() > 0);
        }
        if (all(wrong, OutputForm::isSameNumber)) {
            return Explanation.of(
                    Message.of("explain.form.kind"),
                    Message.of("explain.form", wrong.get(0).expected().start(), example.start()),
                    Message.of("explain.form.discreet"));
        }
        boolean endsRight = all(
                wrong,
                result -> number(LAST_NUMBER, result.actual().lastToken())
                                .equals(result.expected().start())
                        || (!result.actual().start().endsWith("...")
                                && number(LAST_NUMBER, result.actual().start())
                                        .equals(result.expected().start())));
        if (endsRight
                && all(wrong, result -> ExtraOutput.hasPrompt(result.actual().start()))) {
            return Explanation.of(
                    Explanation.Cause.INTENT, Message.of("explain.prompt.kind"), Message.of("explain.prompt"));
        }
        if (all(
                wrong,
                result -> result.actual().tokens() > 1
                        && result.actual().lastToken().equals(result.expected().start()))) {
            return Explanation.of(Message.of("explain.extra.kind"), Message.of("explain.extra-before"));
        }
        if (endsRight
                || all(
                        wrong,
                        result -> number(FIRST_NUMBER, result.actual().start())
                                .equals(result.expected().start()))) {
            return Explanation.of(Message.of("explain.extra.kind"), Message.of("explain.extra-around"));
        }
        return Optional.empty();
    }

    private static Optional<Explanation> silence(List<TestResult> wrong, boolean passedSome) {
        if (all(
                wrong,
                result -> result.errors().strip().equals(result.expected().start()))) {
            return Explanation.of(Message.of("explain.stderr.kind"), Message.of("explain.stderr"));
        }
        if (all(wrong, result -> !result.errors().isBlank())) {
            return Explanation.of(Message.of("explain.nothing.kind"), Message.of("explain.only-stderr"));
        }
        if (passedSome && all(wrong, result -> result.expected().start().equals("0"))) {
            return Explanation.of(
                    Message.of("explain.nothing-for-zero.kind"),
                    Message.of("explain.nothing-for-zero"),
                    Message.of("explain.nothing-sometimes"));
        }
        return Explanation.of(
                Message.of("explain.nothing.kind"),
                passedSome ? Message.of("explain.nothing-sometimes") : Message.of("explain.nothing"));
    }

    /** The count that a program meant: its only token, or the number that ends its output. */
    static String countIn(Output output) {
        return number(LAST_NUMBER, output.lastToken()).replaceFirst("^0+(?=\\d)", "");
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
}
