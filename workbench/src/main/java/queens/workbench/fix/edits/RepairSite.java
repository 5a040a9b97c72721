package queens.workbench.fix.edits;

import java.util.List;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** One token of a source, and the list that the repairs at it go to. */
record RepairSite(Code code, Variables variables, int i, List<Repair> repairs) {
    Token token() {
        return code.at(i);
    }

    Token at(int offset) {
        return code.at(i + offset);
    }

    boolean isPython() {
        return code.dialect() == Dialect.PYTHON;
    }

    boolean isJava() {
        return code.dialect() == Dialect.JAVA;
    }

    void add(double cost, Edit edit) {
        repairs.add(new Repair(edit, cost));
    }

    void replace(double cost, String text) {
        add(cost, Edit.replace(token(), text));
    }

    /** Only within one line, since a repair is shown as one. */
    void replace(double cost, int first, int last, String text) {
        if (first <= last && code.at(first).line() == code.at(last).line()) {
            add(cost, Edit.replace(code.at(first), code.at(last), text));
        }
    }

    /** A new line below that of a token. */
    void addLine(double cost, int above, String line) {
        int lineEnd = code.text.indexOf('\n', code.at(above).start());
        int end = lineEnd < 0 ? code.text.length() : lineEnd;
        add(cost, new Edit(code.at(above).line(), end, end, "\n" + line));
    }

    boolean startsStatement() {
        return isPython()
                ? code.startsLine(i) && code.opener(i) < 0
                : code.at(code.opener(i)).is("{") && at(-1).is(";", "{", "}");
    }
}
