package queens.workbench.diagnose;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import queens.suite.FileTree;
import queens.support.Message;
import queens.workbench.explain.Finding;

/** Reads what the sanitizers and the C++ library's assertions print, and the compiler's telling warnings. */
final class SanitizerReport {
    private static final int MOST_WARNINGS = 2;

    private static final List<Symptom> AT_RUN_TIME = List.of(
            Symptom.of(
                    "index (-?\\d{1,20}) out of bounds for type '[^\\[']*+\\[(\\d{1,18})](\\[)?",
                    Fault.INDEX,
                    (found, place) -> Subscript.outside(
                            place, found.group(1), Long.parseLong(found.group(2)), found.group(3) != null)),
            Symptom.of(
                    "integer overflow: (.{1,60}) cannot be represented in type '([^']++)'",
                    Fault.OVERFLOW,
                    (found, place) -> Message.of("line.overflow", found.group(1), found.group(2))),
            Symptom.of(
                    "shift exponent (-?\\d++) is",
                    Fault.OVERFLOW,
                    (found, place) -> Message.of("line.shift", found.group(1))),
            Symptom.of("error: division by zero|Sanitizer: FPE", Fault.DIVISION, Message.of("line.division")),
            Symptom.of("null pointer|points to the zero page", Fault.NULL, Message.of("line.null")),
            Symptom.of("end of a value-returning function", Fault.RETURN, Message.of("line.return")),
            Symptom.of("Sanitizer: stack-overflow", Fault.RECURSION, Message.of("line.stack")),
            Symptom.of(
                    "__n \\(which is (\\d{1,20})\\) >= [^(]++\\S* \\(which is (\\d{1,18})\\)",
                    Fault.INDEX,
                    (found, place) -> Subscript.unnamed(
                            "" + new BigInteger(found.group(1)).longValue(), Long.parseLong(found.group(2)))),
            Symptom.of("Assertion '[^']*!(this->)?empty\\(\\)", Fault.INDEX, Message.of("line.empty")),
            Symptom.of("Assertion '[^']*(size\\(\\)|_Nm)", Fault.INDEX, Message.of("line.past-vector")),
            Symptom.of(
                    "(?:right of|after|left of|before) global variable '([\\w:]++)'",
                    Fault.INDEX,
                    (found, place) -> Message.of("line.outside-named", found.group(1))),
            Symptom.of(
                    "'(\\w++)'(?: \\(line \\d++\\))? <== Memory access",
                    Fault.INDEX,
                    (found, place) -> Message.of("line.outside-named", found.group(1))),
            Symptom.of(
                    "Sanitizer: [\\w-]*buffer-(over|under)flow|with insufficient space",
                    Fault.INDEX,
                    Message.of("line.outside")),
            Symptom.of("Sanitizer: ([\\w-]*use-after|attempting)", Fault.MEMORY, Message.of("line.freed")),
            Symptom.of(
                    "variable length array bound evaluates to non-positive value (\\S++)",
                    Fault.INDEX,
                    (found, place) -> Message.of("line.array-size", found.group(1))),
            Symptom.of("not a valid value for type '(bool|_Bool)'", Fault.NO_VALUE, Message.of("line.bad-bool")),
            Symptom.of("Sanitizer: SEGV", Fault.MEMORY, Message.of("line.wild")),
            Symptom.of(
                    "(?:runtime error: |what\\(\\): ++|(?=Assertion ))(.++)",
                    Fault.CRASH,
                    (found, place) -> Message.of("line.stops", found.group(1))));

    private static final List<Symptom> WARNINGS = List.of(
            Symptom.of(
                    "warning: (?:variable )?[‘'](\\w++)[^’']*+[’'] (?:is|may be) (?:used )?uninitialized",
                    Fault.NO_VALUE,
                    (found, place) -> Message.of("line.no-value", found.group(1))),
            Symptom.of(
                    "warning: .*(assignment used as truth value|result of an assignment as a condition)",
                    Fault.SUSPECT,
                    Message.of("line.assignment")),
            Symptom.of(
                    "warning: .*(empty body in an [‘']if|if statement has empty body)",
                    Fault.SUSPECT,
                    Message.of("line.empty-if")),
            Symptom.of(
                    "warning: .*(parentheses around comparison in operand of|has lower precedence than [=!]=)",
                    Fault.SUSPECT,
                    Message.of("line.precedence")),
            Symptom.of(
                    "warning: .*(statement (has|with) no effect|comparison result unused)",
                    Fault.SUSPECT,
                    Message.of("line.no-effect")),
            Symptom.of(
                    "warning: (format [‘'].{1,8}[’'] expects .{1,120}?) ?\\[-W",
                    Fault.SUSPECT,
                    (found, place) -> Message.of("line.format", found.group(1))));

    private SanitizerReport() {}

    /** The innermost of the student's own lines, since the report may start deep in a library. */
    static Optional<Finding> read(String errors, List<FileTree.Entry> sources, String test) {
        List<String> lines = Symptom.linesOf(errors);
        return SourceLine.allIn(lines, sources).stream()
                .findFirst()
                .flatMap(place -> Symptom.explain(AT_RUN_TIME, lines, place, test));
    }

    static List<Finding> warnings(String log, List<FileTree.Entry> sources) {
        return Symptom.linesOf(log).stream()
                .flatMap(
                        line -> SourceLine.in(line, sources)
                                .flatMap(place -> Symptom.explain(WARNINGS, List.of(line), place, ""))
                                .stream())
                .distinct()
                .limit(MOST_WARNINGS)
                .toList();
    }
}
