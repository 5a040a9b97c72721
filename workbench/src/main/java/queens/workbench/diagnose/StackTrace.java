package queens.workbench.diagnose;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import queens.suite.FileTree;
import queens.support.Message;
import queens.workbench.explain.Finding;

/** Reads an uncaught exception or a panic, from any thread, in the languages that print one. */
final class StackTrace {
    private static final String PYTHON = "Traceback (most recent call last)";

    private static final List<Symptom> SYMPTOMS = List.of(
            Symptom.of(
                    "(?:Index (-?\\d{1,10}) out of bounds for length|index out of range \\[(-?\\d{1,18})] with length) (\\d{1,18})",
                    Fault.INDEX,
                    (found, place) -> Subscript.unnamed(
                            Objects.requireNonNullElse(found.group(1), found.group(2)),
                            Long.parseLong(found.group(3)))),
            Symptom.of(
                    "the len is (\\d{1,18}) but the index is (\\d{1,20})",
                    Fault.INDEX,
                    (found, place) -> Subscript.unnamed(found.group(2), Long.parseLong(found.group(1)))),
            Symptom.of("IndexError: pop from|EmptyStackException", Fault.INDEX, Message.of("line.empty")),
            Symptom.of(
                    "IndexOutOf(Bounds|Range)|^IndexError|index out of range|Runtime error 201|ERangeError",
                    Fault.INDEX,
                    Message.of("line.outside")),
            Symptom.of(
                    "NegativeArraySizeException: (\\S++)",
                    Fault.INDEX,
                    (found, place) -> Message.of("line.array-size", found.group(1))),
            Symptom.of(
                    "/ by zero|ZeroDivisionError|divide by zero|DivideByZero|Runtime error 200|EDivByZero",
                    Fault.DIVISION,
                    Message.of("line.division")),
            Symptom.of(
                    "NullPointerException|NullReference|'NoneType'|nil pointer|properties of (undefined|null)",
                    Fault.NULL,
                    Message.of("line.null")),
            Symptom.of(
                    "StackOverflow|^RecursionError|Maximum call stack|goroutine stack exceeds",
                    Fault.RECURSION,
                    Message.of("line.recursion")),
            Symptom.of(
                    "^EOFError|at java\\.base/java\\.util\\.Scanner\\.nextLine|NoSuchElementException$",
                    Fault.INPUT,
                    Message.of("line.input-ended")),
            Symptom.of(
                    "InputMismatchException|FormatException|invalid literal for int|ParseIntError",
                    Fault.INPUT,
                    Message.of("line.not-a-number")),
            Symptom.of(
                    "^UnboundLocalError: [^']*+'([^']++)'",
                    Fault.NO_VALUE,
                    (found, place) -> Message.of("line.unbound", found.group(1))),
            Symptom.of(
                    "^(?:NameError: name '([^']++)'|ReferenceError: (\\S++) is not)",
                    Fault.NO_VALUE,
                    (found, place) -> Message.of(
                            "line.unknown-name", Objects.requireNonNullElse(found.group(1), found.group(2)))),
            Symptom.of(
                    "^TypeError: (.*'str'.*+)",
                    Fault.CRASH,
                    (found, place) -> Message.of("line.text-for-number", withoutFullStop(found.group(1)))),
            Symptom.of(
                    "Runtime error 215|EIntOverflow|attempt to \\w++ with overflow",
                    Fault.OVERFLOW,
                    Message.of("line.too-large")),
            Symptom.of(
                    "(?:^|[ .])([A-Z]\\w*(?:Error|Exception)(?::.*+|$)|panic(?:ked|:).*+|Runtime error \\d++)",
                    Fault.CRASH,
                    (found, place) -> Message.of("line.stops", withoutFullStop(found.group(1)))));

    private StackTrace() {}

    static Optional<Finding> read(String errors, List<FileTree.Entry> sources, String test) {
        // Python prints the innermost call last, with the source of each between, which must not be taken for the
        // error.
        boolean python = errors.contains(PYTHON);
        List<String> lines = Symptom.linesOf(python ? errors.substring(errors.lastIndexOf(PYTHON)) : errors);
        List<SourceLine> places = SourceLine.allIn(
                python ? lines.subList(Math.max(0, lines.size() - 300), lines.size()) : lines, sources);
        List<String> said =
                python ? lines.stream().filter(line -> !line.startsWith(" ")).toList() : lines;
        return places.isEmpty()
                ? Optional.empty()
                : Symptom.explain(SYMPTOMS, said, places.get(python ? places.size() - 1 : 0), test);
    }

    /** A finding is shown as a sentence, which has a full stop of its own. */
    private static String withoutFullStop(String said) {
        String text = said.strip();
        return text.endsWith("。") || (text.endsWith(".") && !text.endsWith(".."))
                ? text.substring(0, text.length() - 1)
                : text;
    }
}
