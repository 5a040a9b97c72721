package queens.workbench.mutate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.generator.boards.SeededRandom;
import queens.suite.FileTree;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;

/** Makes the mutants of a program, and chooses among them. */
public final class Mutants {
    /** By language: about as many as two cores build and judge in half a minute. */
    private static final Map<String, Integer> BUDGETS = Map.of(
            "c", 120, "cpp", 120, "python", 80, "pypy", 60, "javascript", 80, "pascal", 120, "java", 40, "kotlin", 8);

    private static final int OTHER_BUDGET = 40;

    private Mutants() {}

    /** Every single edit, by file and then by position. Headers, and files of no known language, are left alone. */
    public static List<Mutant> of(Submission program, Languages languages) throws IOException {
        List<Mutant> mutants = new ArrayList<>();
        for (FileTree.Entry file : program.files()) {
            Optional<Language> language = languages.of(file.name());
            if (language.isEmpty()) {
                continue;
            }
            String text = file.content().text();
            Code code = new Code(text, Dialect.of(language.get()));
            for (int token = 0; token < code.size(); token++) {
                for (EditKind kind : EditKind.values()) {
                    for (Edit edit : kind.edits(code, token)) {
                        mutants.add(new Mutant(program, file.name(), text, kind, edit, mutants.size() + 1));
                    }
                }
            }
        }
        return List.copyOf(mutants);
    }

    /**
     * A seeded choice, in the order given. Every kind of edit on every line is chosen once before any is chosen twice,
     * so that a table of constants does not crowd out the rest.
     */
    public static List<Mutant> sample(List<Mutant> mutants, int most, long seed) {
        record Place(String file, int line, EditKind kind) {}
        List<Mutant> shuffled = new ArrayList<>(new SeededRandom(seed).shuffled(mutants));
        Map<Place, Integer> seen = new HashMap<>();
        Map<Mutant, Integer> round = new HashMap<>();
        for (Mutant mutant : shuffled) {
            round.put(mutant, seen.merge(new Place(mutant.file(), mutant.line(), mutant.kind()), 1, Integer::sum));
        }
        shuffled.sort(Comparator.comparing(mutant -> round.getOrDefault(mutant, 0)));
        Set<Mutant> chosen = Set.copyOf(shuffled.subList(0, Math.min(most, shuffled.size())));
        return mutants.stream().filter(chosen::contains).toList();
    }

    /** How many mutants are tried by default. It is a count, not a time, so that results repeat on any machine. */
    public static int budget(Submission program, Languages languages) {
        return program.files().stream()
                .flatMap(file -> languages.of(file.name()).stream())
                .mapToInt(language -> BUDGETS.getOrDefault(language.id(), OTHER_BUDGET))
                .min()
                .orElse(0);
    }
}
