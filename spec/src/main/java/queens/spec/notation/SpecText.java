package queens.spec.notation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import queens.spec.model.Demands;
import queens.spec.model.Layout;
import queens.spec.model.Num;
import queens.spec.model.Origin;
import queens.support.Message;

/**
 * What the text of a spec says.
 *
 * @param layoutLines the layout and its blocks, in the plainest spelling, as are the constraints
 * @param constraintLines the constraints, without the subtasks
 */
public record SpecText(
        Layout layout,
        Demands demands,
        List<Subtask> subtasks,
        List<String> layoutLines,
        List<String> constraintLines) {
    private static final int MAX_SUBTASKS = 30;
    private static final int MAX_POINTS = 100_000;
    private static final int MAX_RELATIONS = 2000;

    /** A subtask's points, and what it demands besides the others' constraints. */
    public record Subtask(int points, Demands demands, List<String> constraintLines, Origin origin) {}

    /** Throws a {@link SpecError} at the first thing that it does not understand. */
    public static SpecText parse(String text) {
        Sections sections = Sections.of(text);
        Layout layout = LayoutParser.parse(sections);
        List<Cursor> common = new ArrayList<>();
        List<Subtask> subtasks = new ArrayList<>();
        for (Cursor line : sections.constraints()) {
            if (line.skip("subtask", "Subtask")) {
                int points = line.count(MAX_POINTS);
                if (!line.atEnd()) {
                    line.expect(":");
                }
                if (subtasks.size() == MAX_SUBTASKS) {
                    throw line.errorAt("", Message.of("spec.too-many-subtasks", MAX_SUBTASKS));
                }
                List<Cursor> pieces = line.pieces();
                subtasks.add(new Subtask(points, demands(layout, pieces), texts(pieces), line.origin));
            } else {
                common.addAll(line.pieces());
            }
        }
        List<String> layoutLines = new ArrayList<>(texts(sections.layout()));
        for (Sections.Named block : sections.blocks().values()) {
            layoutLines.addAll(List.of("", block.header().plain()));
            block.lines().forEach(line -> layoutLines.add("  " + line.plain()));
        }
        return new SpecText(layout, demands(layout, common), subtasks, layoutLines, texts(common));
    }

    private static List<String> texts(List<Cursor> pieces) {
        return pieces.stream().map(Cursor::plain).toList();
    }

    /** Comparisons are read first, since a permutation starts where its bounds say. */
    private static Demands demands(Layout layout, List<Cursor> constraints) {
        Demands demands = Demands.empty();
        Predicate<Cursor> inWords = line -> line.has("is", "are", "has", "have", "in");
        for (Cursor line :
                constraints.stream().sorted(Comparator.comparing(inWords::test)).toList()) {
            try {
                if (inWords.test(line)) {
                    new PropertyParser(layout, line, demands).parse();
                } else {
                    new ChainParser(layout, line, demands).parse();
                }
            } catch (ArithmeticException e) {
                throw line.errorAt("", Message.of("spec.no-number", Num.MAX_DIGITS - 1));
            }
            if (demands.relations().size() > MAX_RELATIONS) {
                throw line.errorAt("", Message.of("spec.too-many-comparisons", MAX_RELATIONS));
            }
        }
        return demands;
    }
}
