package queens.workbench.grade.handin;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Names the hidden files and the systems' litter of a whole download, in one note. */
final class Litter {
    private static final int MOST_NAMED = 20;

    private Litter() {}

    /** Whether a refused entry is litter. Two dots are a way out of the archive, or the end of a name that was cut. */
    static boolean covers(String path) {
        return Names.isLitter(path) && !path.contains("..");
    }

    /** A name that many hand-ins have, such as {@code .git/}, is given once, with its count. */
    static Optional<Message> note(Collection<String> paths) {
        Map<String, Set<String>> byName = new TreeMap<>(Names.NATURAL_ORDER);
        for (String path : paths) {
            List<String> parts = Names.parts(path);
            int depth = (int)
                    parts.stream().takeWhile(part -> !Names.isLitter(part)).count();
            String slash = depth + 1 < parts.size() ? "/" : "";
            String name = parts.get(depth).startsWith("._") ? "._*" : parts.get(depth);
            byName.computeIfAbsent(name + slash, any -> new HashSet<>())
                    .add(String.join("/", parts.subList(0, depth + 1)) + slash);
        }
        List<Object> named = new ArrayList<>();
        byName.entrySet().stream()
                .limit(MOST_NAMED)
                .forEach(kind -> named.add(
                        kind.getValue().size() == 1
                                ? Excerpt.line(kind.getValue().iterator().next(), 200)
                                : Message.of(
                                        "grade.in-places",
                                        Excerpt.name(kind.getKey()),
                                        kind.getValue().size())));
        if (byName.size() > MOST_NAMED) {
            named.add(Message.of("grade.more-names", byName.size() - MOST_NAMED));
        }
        return named.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("grade.skipped-hidden", Messages.list(named)));
    }
}
