package queens.workbench.fix.edits;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queens.workbench.source.Edit;

/** Edits of one source that are made together. None overlaps another, and the first is the one that is being tried out. */
public record Patch(List<Edit> edits) {
    static final Patch NONE = new Patch(List.of());

    public static Patch of(Edit edit) {
        return new Patch(List.of(edit));
    }

    /** With those of the other's edits that do not touch its own. */
    public Patch plus(Patch other) {
        return new Patch(Stream.concat(
                        edits.stream(),
                        other.edits.stream()
                                .filter(more -> edits.stream()
                                        .allMatch(own -> own.end() < more.start() || more.end() < own.start())))
                .toList());
    }

    public Patch without(Collection<Edit> dropped) {
        return new Patch(edits.stream().filter(edit -> !dropped.contains(edit)).toList());
    }

    public int line() {
        return edits.get(0).line();
    }

    /** One replacement that does it all, and so may span lines. */
    public Edit asEdit(String text) {
        List<Edit> inOrder = inOrder();
        int start = inOrder.get(0).start();
        int end = start;
        StringBuilder replacement = new StringBuilder();
        for (Edit edit : inOrder) {
            replacement.append(text, end, edit.start()).append(edit.replacement());
            end = edit.end();
        }
        return new Edit(inOrder.get(0).line(), start, end, replacement.toString());
    }

    /** One edit for each line that is changed or added, from the top. */
    public List<Edit> byLine(String text) {
        Map<List<Object>, List<Edit>> lines = new LinkedHashMap<>();
        for (Edit edit : inOrder()) {
            lines.computeIfAbsent(List.of(edit.line(), edit.replacement().startsWith("\n")), any -> new ArrayList<>())
                    .add(edit);
        }
        return lines.values().stream().map(line -> new Patch(line).asEdit(text)).toList();
    }

    private List<Edit> inOrder() {
        return edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList();
    }
}
