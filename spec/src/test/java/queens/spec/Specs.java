package queens.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import queens.spec.draw.Recipe;
import queens.support.Lists;
import queens.testing.Fixtures;

/** Specs that use every part of the notation between them. */
public final class Specs {
    public static Map<String, String> all() throws IOException {
        return in(Files.readString(Fixtures.ROOT.resolve("spec/src/test/resources/specs.txt")));
    }

    /** Each follows a line with {@code ===} and its name. */
    public static Map<String, String> in(String text) {
        Map<String, String> specs = new LinkedHashMap<>();
        for (String entry : text.substring(4).split("\n=== ", -1)) {
            specs.put(entry.substring(0, entry.indexOf('\n')), entry.substring(entry.indexOf('\n') + 1));
        }
        return specs;
    }

    public static Set<String> names() throws IOException {
        return all().keySet();
    }

    public static Spec named(String name) throws IOException {
        return of(all().get(name));
    }

    public static Spec of(String text) throws IOException {
        return Spec.parse(text.getBytes(UTF_8), "spec");
    }

    public static List<Inputs> withSubtasks(Spec spec) {
        return Lists.concat(List.of(spec.inputs()), spec.subtasks());
    }

    public static List<Recipe> recipes(Inputs inputs, int random) {
        Random seeds = new Random(1);
        List<Recipe> recipes = new ArrayList<>(inputs.recipes().smallest(seeds));
        recipes.add(inputs.recipes().sample(1));
        recipes.addAll(inputs.recipes().large(seeds));
        IntStream.range(0, random)
                .forEach(seed -> recipes.add(inputs.recipes().any(1 + seed * seed % 100, 1 + seed * 37 % 100, seed)));
        return recipes;
    }

    public static String text(byte[] input) {
        return new String(input, UTF_8);
    }
}
