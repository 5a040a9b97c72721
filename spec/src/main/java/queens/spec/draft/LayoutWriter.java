package queens.spec.draft;

import java.util.ArrayList;
import java.util.List;
import queens.support.Lists;

/** Writes a layout and its blocks. */
final class LayoutWriter {
    private final ValueNames names;
    private final List<String> queryBlocks = new ArrayList<>();

    private LayoutWriter(ValueNames names) {
        this.names = names;
    }

    static String write(Survey survey, ValueNames names) {
        LayoutWriter writer = new LayoutWriter(names);
        List<String> top = new ArrayList<>();
        List<String> inCase = new ArrayList<>();
        survey.parts.forEach(part -> (part.isInCase() ? inCase : top).addAll(writer.lines(part)));
        List<String> blocks = new ArrayList<>();
        survey.caseCounter.ifPresent(counter -> {
            top.addAll(repeated("case", survey.outline.cases().orElseThrow().text(names.of(counter))));
            blocks.add(block("case:", inCase));
        });
        survey.outline.closing().ifPresent(top::add);
        return String.join("\n\n", Lists.concat(List.of(String.join("\n", top)), blocks, writer.queryBlocks));
    }

    private List<String> lines(Survey.Part part) {
        ObservedLine first = part.lines().get(0);
        if (!(part.piece() instanceof Piece.Listing list)) {
            return List.of(line(first, ""));
        }
        String count = list.count().text(names.of(part.counter().orElseThrow()));
        if (!list.isQueries()) {
            return List.of(line(first, "1"), "...", line(first, count));
        }
        String name = queryBlocks.isEmpty() ? "query" : "query" + (queryBlocks.size() + 1);
        queryBlocks.add(block(
                name + ": one of",
                part.lines().stream().map(line -> line(line, "")).toList()));
        return repeated(name, count);
    }

    /** {@code index} is empty outside a list. */
    private String line(ObservedLine line, String index) {
        List<String> items = new ArrayList<>(List.of(line.word));
        line.singles.forEach(single -> items.add(subscripted(names.of(single), index)));
        line.row.ifPresent(row -> {
            String length = line.form
                    .row()
                    .orElseThrow()
                    .text(line.rowCounter()
                            .map(counter -> subscripted(names.of(counter), counter.rank == 0 ? "" : index))
                            .orElse(index));
            String outer = index.isEmpty() ? "" : index + ",";
            items.add(subscripted(names.of(row), outer + "1") + " ... " + subscripted(names.of(row), outer + length));
        });
        return String.join(" ", items).strip();
    }

    private static List<String> repeated(String block, String count) {
        return List.of(block + "_1", "...", subscripted(block, count));
    }

    private static String block(String header, List<String> lines) {
        return header + "\n  " + String.join("\n  ", lines);
    }

    private static String subscripted(String name, String index) {
        return index.isEmpty() ? name : index.length() == 1 ? name + "_" + index : name + "_{" + index + "}";
    }
}
