package queens.workbench.fix.edits;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;

/** A condition with a part too many or too few. A new part is made of the program's own variables. */
final class ConditionRepairs {
    private static final int NEAREST = 4;

    private final RepairSite site;
    private final Code code;
    private final int first;
    private final int last;

    private ConditionRepairs(RepairSite site, int first, int last) {
        this.site = site;
        this.code = site.code();
        this.first = first;
        this.last = last;
    }

    static void at(RepairSite site) {
        of(site).ifPresent(condition -> {
            condition.dropAPart();
            condition.addAPart();
        });
    }

    private static Optional<ConditionRepairs> of(RepairSite site) {
        int i = site.i();
        if (!site.token().is("if", "elif")
                || (site.isPython() ? !site.startsStatement() : !site.at(1).is("("))) {
            return Optional.empty();
        }
        Code code = site.code();
        int end = site.isPython()
                ? IntStream.range(i, code.size())
                        .filter(j -> code.at(j).is(":") && code.opener(j) < 0)
                        .findFirst()
                        .orElse(i)
                : code.closer(i + 1);
        return Optional.of(new ConditionRepairs(site, site.isPython() ? i + 1 : i + 2, end - 1))
                .filter(condition -> condition.first <= condition.last && end < code.size());
    }

    /** The places of its outermost and-s and or-s, between the tokens just outside it. */
    private List<Integer> joints() {
        return IntStream.rangeClosed(first - 1, last + 1)
                .filter(j -> j < first
                        || j > last
                        || (code.at(j).is("&&", "||", "and", "or") && code.opener(j) == code.opener(first)))
                .boxed()
                .toList();
    }

    private void dropAPart() {
        List<Integer> joints = joints();
        for (int part = 0; joints.size() > 2 && part + 1 < joints.size(); part++) {
            int keep = part == 0 ? joints.get(1) + 1 : joints.get(part) - 1;
            site.replace(
                    3,
                    part == 0 ? first : keep,
                    part == 0 ? keep : joints.get(part + 1) - 1,
                    code.at(keep).text());
        }
    }

    private void addAPart() {
        int body = code.at(last + 2).is("{") ? last + 3 : last + 2;
        boolean rejects = code.at(body).is("continue", "break", "return")
                || code.at(body + 2).is("false", "False");
        String differs = rejects ? " == " : " != ";
        List<String> numbers = site.variables().numbersAt(first).stream()
                .map(Variables.Variable::name)
                .limit(NEAREST)
                .toList();
        List<Variables.Variable> arrays = site.variables().seenAt(first).stream()
                .filter(variable -> variable.rank() > 0)
                .toList();
        for (int x = 0; x < numbers.size(); x++) {
            for (int y = 0; y < numbers.size(); y++) {
                // The variable that was declared later is mostly the column.
                double cost = 3.2 + 0.4 * (x + y) + (x < y ? 1 : 0);
                if (x > y) {
                    join(cost, numbers.get(y) + differs + numbers.get(x), rejects);
                    join(cost + 1.5, numbers.get(y) + (rejects ? " != " : " == ") + numbers.get(x), rejects);
                }
                for (Variables.Variable array : x == y ? List.<Variables.Variable>of() : arrays) {
                    String element = array.name() + "[" + numbers.get(x) + "]";
                    if (array.rank() == 1) {
                        join(cost, element + differs + numbers.get(y), rejects);
                    } else if (array.rank() == 2) {
                        cell(cost - 0.3, element + "[" + numbers.get(y) + "]", array, rejects);
                        join(
                                cost + 1,
                                array.name() + "[0][" + numbers.get(x) + "]" + differs + numbers.get(y),
                                rejects);
                    }
                }
            }
        }
        borrowed(rejects);
    }

    private void cell(double cost, String cell, Variables.Variable array, boolean rejects) {
        if (array.type().startsWith("bool")) {
            join(cost, cell, rejects);
            join(cost, "!" + cell, rejects);
        } else {
            join(cost, cell + (rejects ? " == 0" : " != 0"), rejects);
            join(cost + 0.5, cell + (rejects ? " != 1" : " == 1"), rejects);
        }
    }

    /** A part of another condition, or a flag that the code below sets, is likelier than a new one. */
    private void borrowed(boolean rejects) {
        Set<String> seen = site.variables().seenAt(first).stream()
                .map(Variables.Variable::name)
                .collect(Collectors.toSet());
        String not = site.isPython() ? "not " : "!";
        for (int j = 0; j < code.size(); j++) {
            for (ConditionRepairs other : of(new RepairSite(code, site.variables(), j, site.repairs()))
                    .filter(found -> found.first != first)
                    .stream()
                    .toList()) {
                List<Integer> joints = other.joints();
                for (int part = 0; part + 1 < joints.size(); part++) {
                    int from = joints.get(part) + 1;
                    int to = joints.get(part + 1) - 1;
                    if (code.at(from).line() == code.at(to).line()
                            && IntStream.rangeClosed(from, to)
                                    .allMatch(k -> site.variables().named(k).isEmpty()
                                            || seen.contains(code.at(k).text()))) {
                        join(3.2, code.between(from, to), rejects);
                        join(4.5, not + "(" + code.between(from, to) + ")", rejects);
                    }
                }
            }
            if (j > last
                    && j < last + Code.REACH
                    && code.at(j).is("=")
                    && code.at(j - 1).is("]")
                    && code.at(j + 1).is("1", "true", "True")) {
                String flag = code.between(code.operandStart(j - 1), j - 1);
                join(
                        2.8,
                        site.isJava() && code.at(j + 1).is("1")
                                ? flag + (rejects ? " == 1" : " == 0")
                                : rejects ? flag : not + flag,
                        rejects);
            }
        }
    }

    private void join(double cost, String part, boolean rejects) {
        if (!code.between(first, last).contains(part)) {
            String joint = site.isPython() ? rejects ? " or " : " and " : rejects ? " || " : " && ";
            site.add(cost, Edit.insertAfter(code.at(last), joint + part));
        }
    }
}
