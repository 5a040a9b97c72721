package queens.suite.format;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.resolver.Resolver;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** Parses YAML into maps, lists and text. Numbers stay as they are written, since 010 or 1.50 may be a name, an argument or a test's text. */
final class YamlDocument {
    /** Aliases can make a short file stand for endless values. A file without any cannot reach this. */
    private static final int MOST_VALUES = 5_000_000;

    /** In YAML 1.2, {@code YES} and {@code off} are text. {@code True} stays text too, or it would lose its capital. */
    private static final Pattern BOOLEAN_1_2 = Pattern.compile("\\A(?:true|false)\\z");

    private YamlDocument() {}

    static @Nullable Object parse(String name, String text, Settings.Yaml version, boolean keysMayRepeat) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        Resolver resolver = new Resolver() {
            @Override
            protected void addImplicitResolvers() {
                addImplicitResolver(Tag.MERGE, MERGE, "<");
                addImplicitResolver(Tag.NULL, NULL, "~nN\0");
                addImplicitResolver(Tag.NULL, EMPTY, null);
            }
        };
        resolver.addImplicitResolver(
                Tag.BOOL, version == Settings.Yaml.V1_1 ? Resolver.BOOL : BOOLEAN_1_2, "yYnNtTfFoO");
        SafeConstructor constructor = new SafeConstructor(options);
        constructor.setAllowDuplicateKeys(keysMayRepeat);
        constructor.setComposer(new Composer(new ParserImpl(new YamlText(name, text), options), resolver, options) {
            @Override
            public @Nullable Node getSingleNode() {
                Node top = super.getSingleNode();
                if (top != null) {
                    countValues(top, new IdentityHashMap<>());
                }
                return top;
            }
        });
        return constructor.getSingleData(Object.class);
    }

    /** How many values there would be with each alias written out. A value inside itself counts once. */
    private static int countValues(Node node, IdentityHashMap<Node, Integer> counted) {
        Integer known = node instanceof ScalarNode ? Integer.valueOf(1) : counted.putIfAbsent(node, 1);
        if (known != null) {
            return known;
        }
        List<Node> inner = node instanceof MappingNode map
                ? map.getValue().stream()
                        .flatMap(pair -> Stream.of(pair.getKeyNode(), pair.getValueNode()))
                        .toList()
                : ((SequenceNode) node).getValue();
        int count = 1;
        for (Node each : inner) {
            count += countValues(each, counted);
            if (count > MOST_VALUES) {
                throw new InvalidValueException(Message.of("package.too-many-values", MOST_VALUES));
            }
        }
        counted.put(node, count);
        return count;
    }
}
