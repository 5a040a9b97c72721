package queens.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.board.Problem;
import queens.checker.Judge;
import queens.generator.Generator;
import queens.generator.Regenerator;
import queens.problem.queens.CountingProblem;
import queens.solver.Solver;
import queens.suite.TestSet;
import queens.workbench.export.Parcel;
import queens.workbench.grade.Classroom;
import queens.workbench.verify.Auditor;

/** The boundaries that Maven's dependencies cannot hold. docs/architecture.md lists them. */
final class Architecture {
    /** From the bottom. A package may use only those in earlier rows; "" is {@code workbench} itself. */
    private static final List<List<String>> WORKBENCH_LAYERS = List.of(
            List.of("score", "source"),
            List.of("", "mutate"),
            List.of("explain"),
            List.of("diagnose", "lenient", "fix"),
            List.of("check"),
            List.of("grade", "hack", "verify"),
            List.of("draft"),
            List.of("generate", "export", "report"));

    static final ArchRule LAYERS = workbenchLayers();

    /**
     * The parts of a package are its sub-packages and its own classes. So a sub-package may use a value type above it,
     * but no class that leads back to it.
     */
    static final ArchRule NO_CYCLES = classes().should(new NoCycleOfParts());

    static final ArchRule ENTRY_CLASSES_STAY_ON_TOP = CompositeArchRule.of(Stream.of(
                    Solver.class,
                    TestSet.class,
                    Judge.class,
                    Generator.class,
                    Regenerator.class,
                    Classroom.class,
                    Auditor.class,
                    Parcel.class,
                    Main.class)
            .map(entry -> noClasses()
                    .that()
                    .resideInAPackage(entry.getPackageName() + ".*..")
                    .should()
                    .dependOnClassesThat()
                    .haveFullyQualifiedName(entry.getName())
                    .allowEmptyShould(true))
            .toList());

    /** Any constant of these types counts, wherever it is declared, so that an alias is no way around the rule. */
    static final ArchRule ONLY_DEFINITIONS_NAME_A_PROBLEM = noClasses()
            .that()
            .resideOutsideOfPackages(
                    "queens.board", "queens.problem.queens", "queens.problem.family", "queens.problem.catalogue")
            // A folder of bare tests names no problem, and this class picks the default for it.
            .and()
            .doNotHaveFullyQualifiedName("queens.generator.QueensAnswerKey")
            .should()
            .accessFieldWhere(DescribedPredicate.describe(
                    "a constant is one of the problems",
                    access -> Stream.of(Problem.class, CountingProblem.class)
                                    .anyMatch(access.getTarget().getRawType()::isEquivalentTo)
                            && access.getTarget()
                                    .resolveMember()
                                    .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
                                    .isPresent()));

    /** JavaBuild and KotlinStart are programs of their own, which run in the sandbox. */
    static final ArchRule LIBRARIES_NEITHER_PRINT_NOR_EXIT = noClasses()
            .that()
            .resideOutsideOfPackage("queens.cli..")
            .and()
            .haveNameNotMatching(".*\\.(JavaBuild|KotlinStart)")
            .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
            .orShould()
            .callMethod(System.class, "exit", int.class);

    private Architecture() {}

    /** {@code other} is a package or a class. */
    static ArchRule knowsNothingOf(String user, String other) {
        return noClasses()
                .that()
                .resideInAPackage("queens." + user + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(Pattern.quote("queens." + other) + "([.$].*)?");
    }

    private static ArchRule workbenchLayers() {
        var rule = Architectures.layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .withOptionalLayers(true)
                .ensureAllClassesAreContainedInArchitectureIgnoring(
                        JavaClass.Predicates.resideOutsideOfPackage("queens.workbench.."));
        var below = new ArrayList<String>();
        for (List<String> row : WORKBENCH_LAYERS) {
            var names = row.stream()
                    .map(name -> "queens.workbench" + (name.isEmpty() ? "" : "." + name + ".."))
                    .toList();
            for (String name : names) {
                var layer = rule.layer(name).definedBy(name).whereLayer(name);
                rule = below.isEmpty()
                        ? layer.mayNotAccessAnyLayer()
                        : layer.mayOnlyAccessLayers(below.toArray(String[]::new));
            }
            below.addAll(names);
        }
        return rule;
    }

    private static final class NoCycleOfParts extends ArchCondition<JavaClass> {
        private final Map<String, Set<String>> uses = new TreeMap<>();

        NoCycleOfParts() {
            super("form no cycle through a package");
        }

        @Override
        public void init(Collection<JavaClass> all) {
            uses.clear();
        }

        /** A dependency joins the two parts at which the classes' names part ways. */
        @Override
        public void check(JavaClass type, ConditionEvents events) {
            List<String> from = steps(type);
            for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
                List<String> to = steps(dependency.getTargetClass().getBaseComponentType());
                if (to.get(0).equals("queens") && !to.equals(from)) {
                    int end = Arrays.mismatch(from.toArray(), to.toArray()) + 1;
                    uses.computeIfAbsent(String.join(".", from.subList(0, end)), part -> new TreeSet<>())
                            .add(String.join(".", to.subList(0, end)));
                }
            }
        }

        /** The classes of one package may use each other freely, so only a way back to a package counts. */
        @Override
        public void finish(ConditionEvents events) {
            uses.keySet().stream()
                    .filter(part -> part.equals(part.toLowerCase(Locale.ROOT)))
                    .forEach(part -> way(part, part, new HashSet<>())
                            .ifPresent(way -> events.add(SimpleConditionEvent.violated(part, way))));
        }

        private Optional<String> way(String from, String to, Set<String> seen) {
            for (String next : uses.getOrDefault(from, Set.of())) {
                Optional<String> rest =
                        next.equals(to) ? Optional.of(to) : seen.add(next) ? way(next, to, seen) : Optional.empty();
                if (rest.isPresent()) {
                    return Optional.of(from + " -> " + rest.get());
                }
            }
            return Optional.empty();
        }

        private static List<String> steps(JavaClass type) {
            return List.of(type.getName().replaceFirst("\\$.*", "").split("\\."));
        }
    }
}
