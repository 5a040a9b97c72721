package queens.workbench.mutate;

import java.util.List;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** Leaves out a statement that fits on one line and declares nothing. */
final class StatementEdits {
    private StatementEdits() {}

    static List<Edit> dropped(Code code, int i) {
        return switch (code.dialect()) {
            case C, JAVA -> upToSemicolon(code, i);
            case PYTHON -> upToLineEnd(code, i);
            case PASCAL, OTHER -> List.of();
        };
    }

    private static List<Edit> upToSemicolon(Code code, int first) {
        boolean afterHead = code.at(first - 1).is(")")
                && code.at(code.opener(first - 1) - 1).is("if", "for", "while");
        boolean starts = code.at(code.opener(first)).is("{")
                && (afterHead || code.at(first - 1).is(";", "{", "}", "else"));
        // A function needs some return, but not one that depends on a condition.
        boolean acts = (code.at(first).is("return") && afterHead)
                || code.at(first).is("++", "--")
                || (code.isName(first) && !declares(code, first));
        if (!starts || !acts) {
            return List.of();
        }
        for (int i = first;
                i < first + Code.REACH
                        && code.at(i).line() == code.at(first).line()
                        && !code.at(i).is("{", "}");
                i++) {
            if (code.at(i).is(";")) {
                return List.of(Edit.replace(code.at(first), code.at(i), ";"));
            }
        }
        return List.of();
    }

    /** Whether the name is that of a type, as in {@code Node next}, {@code std::set<int> seen} or {@code Node[] all}. */
    private static boolean declares(Code code, int first) {
        int next = first + 1;
        while (code.at(next).is("::", ".") && next < first + Code.REACH) {
            next += 2;
        }
        return code.at(next).isWord()
                || code.at(next).is("<", "*", "&", ":", ",")
                || code.at(next + 1).is("]")
                || (code.at(next).is(";") && !code.at(first).is("break", "continue"));
    }

    private static List<Edit> upToLineEnd(Code code, int first) {
        Token start = code.at(first);
        boolean starts = code.opener(first) < 0
                && code.at(first - 1).line() < start.line()
                && !code.at(first - 1).is("\\");
        boolean defines = code.isFirstUse(first) && code.at(first + 1).is("=", ",", ":");
        if (!starts || defines || !(code.isName(first) || start.is("return"))) {
            return List.of();
        }
        int last = first;
        while (code.at(last + 1).line() == start.line()) {
            last++;
        }
        Token end = code.at(last);
        boolean continues =
                code.opener(last + 1) >= 0 || end.is(":", "\\") || end.text().contains("\n");
        return continues ? List.of() : List.of(Edit.replace(start, end, "pass"));
    }
}
