package queens.workbench.fix;

import java.util.stream.IntStream;
import queens.workbench.source.Code;

/**
 * The variables and types at the top of a C++ source, which the edited copies in one build can share, since only one of
 * them runs. Otherwise every run would construct each copy's global arrays, and that takes far longer than a small test.
 */
final class LeadingDeclarations {
    private LeadingDeclarations() {}

    /** The length of their text: whole lines, up to the first function or conditional. */
    static int end(Code code) {
        int conditional = code.text.indexOf("#if");
        // A type's operators and members must be in its own namespace.
        boolean typesStay = IntStream.range(0, code.size())
                .anyMatch(i -> code.opener(i) < 0
                        && (code.at(i).is("operator")
                                || (code.at(i).is("::") && !code.at(i - 1).is("std"))));
        int end = 0;
        for (int i = 0; i < code.size() && (conditional < 0 || code.at(i).end() < conditional); i++) {
            if (code.opener(i) >= 0
                    || code.text.charAt(code.text.lastIndexOf('\n', code.at(i).start()) + 1) == '#') {
                continue;
            }
            boolean isType = code.at(i).is("struct", "class", "enum", "union");
            if (code.at(i).is("(", "extern")
                    || (isType && (typesStay || code.at(i + 2).is(";")))) {
                break;
            }
            if (code.at(i).is(";") && code.startsLine(i + 1)) {
                end = code.at(i).end();
            }
        }
        return end;
    }
}
