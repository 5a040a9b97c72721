package queens.spec.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import queens.spec.model.SpecError;
import queens.support.Message;

/** A spec's lines, sorted into the layout, its named blocks and the constraints. */
record Sections(List<Cursor> layout, Map<String, Named> blocks, List<Cursor> constraints) {
    private static final int MAX_LINES = 1000;
    private static final int MAX_LINE_LENGTH = 1000;
    private static final Pattern DASH = Pattern.compile("^(\\s*+)[-*•·][\\s\\p{Z}]");

    record Named(String name, Cursor header, boolean oneOf, List<Cursor> lines) {}

    static Sections of(String text) {
        List<String> lines = text.lines().limit(MAX_LINES + 1).toList();
        if (lines.size() > MAX_LINES) {
            throw new SpecError(MAX_LINES + 1, 1, Message.of("spec.too-long", MAX_LINES, MAX_LINE_LENGTH));
        }
        Sections sections = new Sections(new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>());
        List<Integer> constraints = new ArrayList<>();
        List<Cursor> open = sections.layout;
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).replaceAll("[\\p{Z}\\t]", " ");
            if (line.length() > MAX_LINE_LENGTH) {
                throw new SpecError(number, MAX_LINE_LENGTH, Message.of("spec.too-long", MAX_LINES, MAX_LINE_LENGTH));
            }
            Cursor cursor = new Cursor(line, number);
            if (line.strip().startsWith("#")) {
                continue;
            }
            if (cursor.atEnd() || line.matches(" *(```|~~~)\\w* *")) {
                open = sections.layout.isEmpty() ? open : null;
            } else if (isHeader(cursor) && !sections.layout.isEmpty()) {
                open = sections.begin(cursor);
            } else if (open != null && (open == sections.layout || line.startsWith(" "))) {
                open.add(cursor);
            } else {
                open = null;
                constraints.add(number);
            }
        }
        sections.requireLines();
        sections.addWithoutDashes(lines, constraints);
        return sections;
    }

    private static boolean isHeader(Cursor line) {
        return line.peek().kind() == Lexeme.Kind.NAME
                && line.peek(1).is(":")
                && (line.peek(2).kind() == Lexeme.Kind.END || line.peek(2).is("one"));
    }

    private List<Cursor> begin(Cursor header) {
        String name = header.next().text();
        header.next();
        boolean oneOf = header.skip("one");
        if (oneOf) {
            header.expect("of");
        }
        header.expectEnd();
        Named named = new Named(name, header, oneOf, new ArrayList<>());
        if (blocks.put(name, named) != null) {
            throw header.errorAt(name, Message.of("spec.name-twice", name));
        }
        return named.lines();
    }

    private void requireLines() {
        if (layout.isEmpty()) {
            throw new SpecError(1, 1, Message.of("spec.empty"));
        }
        for (Named block : blocks.values()) {
            if (block.lines().isEmpty()) {
                throw block.header().errorAt("", Message.of("spec.block-empty", block.name()));
            }
        }
    }

    /** In "- 5 <= x" the dash may be a minus. It is a list's only if the other constraints have one too. */
    private void addWithoutDashes(List<String> lines, List<Integer> numbers) {
        boolean allListed = numbers.stream()
                .map(number -> lines.get(number - 1))
                .allMatch(line -> DASH.matcher(line).find()
                        || line.strip().toLowerCase(Locale.ROOT).startsWith("subtask"));
        for (int number : numbers) {
            String line = lines.get(number - 1);
            if (!allListed && line.matches("\\s*-\\s+\\d.*")) {
                throw new SpecError(number, line.indexOf('-') + 1, Message.of("spec.dash-or-minus"));
            }
            constraints.add(new Cursor(DASH.matcher(line).replaceFirst("$1  "), number));
        }
    }
}
