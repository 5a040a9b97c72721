package queens.spec.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Place;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Layout;
import queens.spec.model.Linear;
import queens.spec.model.Variable;
import queens.support.Lists;
import queens.support.Message;

/** Builds the layout from its lines and those of its named blocks. */
final class LayoutParser {
    private static final int MAX_FIELDS = 200;
    private static final int MAX_LOOPS_DEEP = 8;

    private final Map<String, Sections.Named> unused;
    private final Set<String> blockNames;
    private final Layout layout = new Layout(
            new Block("", Optional.empty()),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());

    private LayoutParser(Map<String, Sections.Named> blocks) {
        this.unused = new LinkedHashMap<>(blocks);
        this.blockNames = blocks.keySet();
    }

    static Layout parse(Sections sections) {
        LayoutParser parser = new LayoutParser(sections.blocks());
        Block top = parser.layout.top();
        parser.layout.blocks().add(top);
        parser.build(read(sections.layout()), new Place(top, List.of()), top.body, "");
        for (Sections.Named block : parser.unused.values()) {
            throw block.header().errorAt("", Message.of("spec.block-unused", block.name()));
        }
        return parser.layout;
    }

    private static List<Written> read(List<Cursor> lines) {
        List<Written> rows = new ArrayList<>();
        for (Cursor line : JoinedSubscripts.separate(lines)) {
            if (line.has("<", "<=", ">", ">=", "=", "!=")) {
                throw line.errorAt("", Message.of("spec.needs-blank-line"));
            }
            List<Written> items = new ArrayList<>();
            while (!line.atEnd()) {
                items.add(readItem(line));
            }
            boolean dots = items.stream().allMatch(Written.Dots.class::isInstance);
            rows.add(dots ? new Written.Dots(line) : new Written.Row(DotsFolder.fold(items)));
        }
        return DotsFolder.fold(rows);
    }

    private static Written readItem(Cursor line) {
        if (line.skip("...", ":")) {
            return new Written.Dots(line);
        }
        if (line.peek().kind() == Lexeme.Kind.NAME) {
            return new Written.Term(new ExpressionParser(line).ref(), line);
        }
        String sign = line.peek().is("-")
                        && line.peek(1).kind() == Lexeme.Kind.NUMBER
                        && line.peek(1).column() == line.peek().column() + 1
                ? line.next().text()
                : "";
        if (!line.peek().text().matches("[!-~&&[^,\\\\_^{}]]+")) {
            throw line.puzzled();
        }
        return new Written.Text(sign + line.next().text());
    }

    /** {@code after} is the text that follows the items, or null if that is not fixed. It is empty at the end of the file. */
    private void build(List<Written> items, Place place, List<Item> into, @Nullable String after) {
        for (int at = 0; at < items.size(); at++) {
            Written item = items.get(at);
            if (item instanceof Written.Text text) {
                into.add(new Item.Literal(text.text()));
            } else if (item instanceof Written.Term term) {
                into.add(field(term.ref(), term.line(), place, false));
            } else if (item instanceof Written.Loop loop) {
                into.add(loop(loop, place, fixedText(items.subList(at + 1, items.size()), after)));
            } else if (item instanceof Written.Row row) {
                into.add(
                        row.items().size() == 1
                                        && row.items().get(0) instanceof Written.Term term
                                        && blockNames.contains(
                                                term.ref().variable().name())
                                ? block(term, place)
                                : line(row.items(), place));
            }
        }
    }

    private Item line(List<Written> items, Place place) {
        List<Item> built = new ArrayList<>();
        build(items, place, built, "\n");
        return new Item.Line(built);
    }

    private static @Nullable String fixedText(List<Written> following, @Nullable String after) {
        if (following.isEmpty()) {
            return after;
        }
        List<Written> words = following.get(0) instanceof Written.Row row ? row.items() : following;
        return words.stream().allMatch(Written.Text.class::isInstance)
                ? words.stream().map(word -> ((Written.Text) word).text()).collect(Collectors.joining(" ", "", "\n"))
                : null;
    }

    private Item block(Written.Term use, Place place) {
        String name = use.ref().variable().name();
        Sections.Named named = unused.remove(name);
        if (named == null) {
            throw use.line().errorAt(name, Message.of("spec.block-twice", name));
        }
        Block block = new Block(name, Optional.of(place));
        layout.blocks().add(block);
        Place inside = new Place(block, place.loops());
        if (!named.oneOf()) {
            build(read(named.lines()), inside, block.body, null);
            return block;
        }
        for (Cursor line : named.lines()) {
            String word = line.peek().kind() == Lexeme.Kind.NAME
                    ? line.next().text()
                    : ((Written.Text) requireText(readItem(line), line)).text();
            if (block.alternatives.stream().anyMatch(other -> other.name.equals(word))) {
                throw line.errorAt("", Message.of("spec.same-first-word", word));
            }
            List<Written> items = new ArrayList<>(List.of(new Written.Text(word)));
            while (!line.atEnd()) {
                items.add(readItem(line));
            }
            Block alternative = new Block(word, Optional.of(inside));
            layout.blocks().add(alternative);
            block.alternatives.add(alternative);
            alternative.body.add(line(DotsFolder.fold(items), new Place(alternative, place.loops())));
        }
        return block;
    }

    private static Written requireText(Written item, Cursor line) {
        if (item instanceof Written.Text) {
            return item;
        }
        throw line.errorAt("...", Message.of("spec.bad-dots"));
    }

    private Repeat loop(Written.Loop loop, Place place, @Nullable String closing) {
        Cursor line = loop.line();
        if (loop.slot() != depthIn(place)) {
            throw line.errorAt("...", Message.of("spec.bad-dots"));
        }
        if (place.loops().size() >= MAX_LOOPS_DEEP) {
            throw line.errorAt("...", Message.of("spec.too-deep", MAX_LOOPS_DEEP));
        }
        Optional<Field> hidden = Optional.empty();
        for (Expr.Ref ref : loop.to().all(Expr.Ref.class)) {
            if (visible(ref, place).isEmpty()) {
                if (closing == null
                        || !(loop.from() instanceof Expr.Constant)
                        || Linear.offset(loop.to(), ref).isEmpty()) {
                    throw line.errorAt(
                            "...",
                            Message.of("spec.count-unknown", ref.variable().name()));
                }
                hidden = Optional.of(field(ref, line, place, true));
            }
        }
        Repeat repeat =
                new Repeat(loop.slot(), resolve(loop.from(), line, place), resolve(loop.to(), line, place), place);
        repeat.hidden = hidden;
        repeat.closing = closing == null ? "" : closing;
        layout.loops().add(repeat);
        build(loop.body(), new Place(place.block(), Lists.concat(place.loops(), List.of(repeat))), repeat.body, null);
        return repeat;
    }

    private Expr resolve(Expr written, Cursor line, Place place) {
        return written.rewrite(part -> part instanceof Expr.Ref ref
                ? visible(ref, place)
                        .orElseThrow(() -> line.errorAt(
                                "...",
                                Message.of("spec.count-unknown", ref.variable().name())))
                : part);
    }

    private Optional<Expr> visible(Expr.Ref written, Place place) {
        return Stream.of(written, asScalar(written))
                .flatMap(ref -> layout
                        .find(ref.variable().name(), ref.subscripts().size())
                        .stream()
                        .filter(variable -> layout.fieldsOf(variable).stream()
                                .anyMatch(field -> place.block().isIn(field.place.block())
                                        && place.loops().stream()
                                                .noneMatch(open -> open.hidden.equals(Optional.of(field)))))
                        .<Expr>map(variable -> new Expr.Ref(variable, ref.subscripts())))
                .findFirst();
    }

    /** Outside a loop, {@code x_1} is a name of its own, and the {@code l_i} of a block is just {@code l}. */
    static Expr.Ref asScalar(Expr.Ref ref) {
        if (ref.subscripts().size() != 1) {
            return ref;
        }
        Expr subscript = ref.subscripts().get(0);
        String suffix = subscript instanceof Expr.Constant number
                ? "_" + number.number()
                : subscript instanceof Expr.Ref word && !word.variable().name().equals("i")
                        ? "_" + word.variable().name()
                        : "";
        return ExpressionParser.named(ref.variable().name() + suffix, List.of());
    }

    private Field field(Expr.Ref written, Cursor line, Place place, boolean hidden) {
        int depth = depthIn(place);
        Expr.Ref ref = depth == 0 ? asScalar(written) : written;
        String name = ref.variable().name();
        if (ref.subscripts().size() != depth || !ref.isPlain() || depth > 2 || blockNames.contains(name)) {
            throw line.errorAt(written.variable().name(), Message.of("spec.bad-subscripts", name));
        }
        Variable variable = layout.find(name, depth)
                .orElse(new Variable(name, depth, layout.variables().size()));
        if (layout.fieldsOf(variable).stream()
                .anyMatch(other -> place.block().isIn(other.place.block())
                        || other.place.block().isIn(place.block()))) {
            throw line.errorAt(written.variable().name(), Message.of("spec.name-twice", name));
        }
        if (layout.fields().size() == MAX_FIELDS) {
            throw line.errorAt(name, Message.of("spec.too-many-names", MAX_FIELDS));
        }
        if (variable.id() == layout.variables().size()) {
            layout.variables().add(variable);
        }
        Field field = new Field(variable, place, layout.fields().size(), line.origin, hidden);
        layout.fields().add(field);
        place.block().variables.add(variable);
        return field;
    }

    private static int depthIn(Place place) {
        return (int) place.loops().stream()
                .filter(loop -> loop.place.block() == place.block())
                .count();
    }
}
