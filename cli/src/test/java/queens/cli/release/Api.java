package queens.cli.release;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The supported Java API as lines of "type | modifiers | declaration", and what would break its users. */
public final class Api {
    /** The types that docs/api.md names. As text, so that a refactoring tool cannot carry them along. */
    static final List<String> ROOTS = List.of(
            "queens.board.Board",
            "queens.board.BoardFormatException",
            "queens.board.BoardParser",
            "queens.board.Picture",
            "queens.board.Validation",
            "queens.checker.Judge",
            "queens.checker.JudgeException",
            "queens.checker.JudgeSettings",
            "queens.checker.Languages",
            "queens.checker.Submission",
            "queens.checker.Verdict",
            "queens.generator.Family",
            "queens.generator.Generator",
            "queens.generator.Regenerator",
            "queens.generator.SuiteRequest",
            "queens.solver.Backtracking",
            "queens.solver.Solver",
            "queens.solver.mistakes.Mistake",
            "queens.suite.RequestException",
            "queens.suite.TestSet",
            "queens.workbench.BuiltIn",
            "queens.workbench.Exam",
            "queens.workbench.check.Check",
            "queens.workbench.export.ExportFormat",
            "queens.workbench.export.Parcel",
            "queens.workbench.grade.Classroom",
            "queens.workbench.hack.Hack",
            "queens.workbench.report.CsvReport",
            "queens.workbench.report.HtmlReport",
            "queens.workbench.report.JsonReport",
            "queens.workbench.report.JunitReport",
            "queens.workbench.verify.Auditor",
            "queens.workbench.verify.Inspection");

    private static final String UNSUPPORTED = "queens.workbench.BuiltIn.text";
    /** Every object has these, so an override may come and go. */
    private static final Set<String> OF_OBJECT = Set.of("toString()", "hashCode()", "equals(java.lang.Object)");

    private Api() {}

    /** The types that docs/api.md names, and all of ours that their signatures lead to. */
    public static Set<Class<?>> classes() {
        return closure(ROOTS.stream().<Class<?>>map(Api::load).toList());
    }

    static Set<Class<?>> closure(Collection<Class<?>> roots) {
        Set<Type> seen = new LinkedHashSet<>();
        roots.forEach(root -> visit(root, seen));
        Set<Class<?>> classes = new LinkedHashSet<>();
        for (Type type : seen) {
            if (type instanceof Class<?> found && isOurs(found) && isVisible(found.getModifiers())) {
                classes.add(found);
            }
        }
        return classes;
    }

    static List<String> listing(Collection<Class<?>> classes) {
        return classes.stream()
                .flatMap(Api::lines)
                .map(Line::toString)
                .distinct()
                .sorted()
                .toList();
    }

    /** What code written against the released listing would trip over in the current one. */
    static List<String> breaks(List<String> released, List<String> current) {
        List<Line> before = released.stream().map(Line::parse).toList();
        List<Line> now = current.stream().map(Line::parse).toList();
        Set<String> owners = before.stream().map(Line::owner).collect(Collectors.toSet());
        List<String> breaks = new ArrayList<>();
        for (Line old : before) {
            if (now.stream().noneMatch(line -> line.honours(old))) {
                breaks.add("gone: " + old);
            }
        }
        for (Line line : now) {
            if (line.isAbstractMethod()
                    && owners.contains(line.owner())
                    && before.stream().noneMatch(line::declaresSame)) {
                breaks.add("new abstract method: " + line);
            }
        }
        return breaks;
    }

    private record Line(String owner, String modifiers, String declaration) {
        static Line parse(String text) {
            String[] parts = text.split(" \\| ", 3);
            return new Line(parts[0], parts[1], parts[2]);
        }

        boolean has(String modifier) {
            return modifiers.contains(modifier);
        }

        boolean isAbstractMethod() {
            return has("abstract") && declaration.startsWith("method ");
        }

        boolean declaresSame(Line other) {
            return owner.equals(other.owner) && declaration.equals(other.declaration);
        }

        /** A restriction may be dropped, but not added. */
        boolean honours(Line old) {
            return declaresSame(old)
                    && has("static") == old.has("static")
                    && Stream.of("protected", "final", "abstract").noneMatch(word -> has(word) && !old.has(word))
                    && (!has("sealed") || old.has("sealed") || old.has("final"));
        }

        @Override
        public String toString() {
            return owner + " | " + modifiers + " | " + declaration;
        }
    }

    private static Stream<Line> lines(Class<?> type) {
        String owner = type.getName();
        String kind = type.isInterface() ? "interface" : type.isEnum() ? "enum" : "class";
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(
                owner,
                modifiers(type, type.getModifiers()) + (type.isSealed() && !type.isEnum() ? " sealed" : ""),
                kind + variables(type.getTypeParameters())));
        for (Type parent : supertypes(type)) {
            if (isVisible(raw(parent).getModifiers())) {
                lines.add(new Line(owner, "public", "supertype " + parent.getTypeName()));
            }
        }
        for (Member member : members(type)) {
            lines.add(new Line(owner, modifiers(type, member.getModifiers()), declaration(member)));
        }
        return lines.stream();
    }

    /** Nobody can extend an enum, so whether its constants have bodies is its own affair. */
    private static String modifiers(Class<?> owner, int modifiers) {
        int shown = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC;
        return Modifier.toString(modifiers & (owner.isEnum() ? shown : shown | Modifier.FINAL | Modifier.ABSTRACT));
    }

    private static String declaration(Member member) {
        if (member instanceof Field field) {
            return field.isEnumConstant()
                    ? "constant " + field.getName()
                    : "field " + field.getName() + ": " + field.getGenericType().getTypeName();
        }
        Executable code = (Executable) member;
        String parameters = names(code.getGenericParameterTypes(), ", ");
        String thrown = Stream.of(code.getGenericExceptionTypes())
                .map(Type::getTypeName)
                .sorted()
                .collect(joining(", "));
        return (code instanceof Method ? "method " + code.getName() : "constructor")
                + variables(code.getTypeParameters())
                + "(" + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (code instanceof Method method
                        ? ": " + method.getGenericReturnType().getTypeName()
                        : "")
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String variables(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable.getName() + " extends " + names(variable.getBounds(), " & "))
                        .collect(joining(", ", "<", ">"));
    }

    private static String names(Type[] types, String separator) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
    }

    /** Inherited members count as the type's own: one may move up, and an abstract one may come with a supertype. */
    private static List<Member> members(Class<?> type) {
        List<Member> members = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        List<Method> methods = new ArrayList<>(List.of(type.getMethods()));
        members.addAll(List.of(type.getFields()));
        for (Class<?> level = type; level != null && isOurs(level); level = level.getSuperclass()) {
            members.addAll(List.of(level.getDeclaredFields()));
            methods.addAll(List.of(level.getDeclaredMethods()));
        }
        Map<String, Method> nearest = new LinkedHashMap<>();
        for (Method method : methods) {
            String signature = method.getName() + "(" + names(method.getParameterTypes(), ", ") + ")";
            if (!method.isSynthetic()
                    && !OF_OBJECT.contains(signature)
                    && !UNSUPPORTED.equals(type.getName() + "." + method.getName())
                    && (isOurs(method.getDeclaringClass()) || Modifier.isAbstract(method.getModifiers()))) {
                nearest.putIfAbsent(signature, method);
            }
        }
        members.addAll(nearest.values());
        return members.stream()
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .toList();
    }

    private static Set<Type> supertypes(Class<?> type) {
        Set<Type> all = new HashSet<>();
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .forEach(parent -> {
                    all.add(parent);
                    // What the JDK's types extend varies with the JDK; but IOException is still an Exception.
                    supertypes(raw(parent)).stream()
                            .filter(above ->
                                    isOurs(raw(parent)) || (above instanceof Class<?> plain && !plain.isInterface()))
                            .forEach(all::add);
                });
        return all;
    }

    private static void visit(Type type, Set<Type> seen) {
        if (!seen.add(type)) {
            return;
        }
        List<Type> next = new ArrayList<>();
        if (type instanceof ParameterizedType generic) {
            next.add(generic.getRawType());
            next.addAll(List.of(generic.getActualTypeArguments()));
        } else if (type instanceof WildcardType wildcard) {
            next.addAll(List.of(wildcard.getUpperBounds()));
            next.addAll(List.of(wildcard.getLowerBounds()));
        } else if (type instanceof TypeVariable<?> variable) {
            next.addAll(List.of(variable.getBounds()));
        } else if (type instanceof GenericArrayType array) {
            next.add(array.getGenericComponentType());
        } else if (type instanceof Class<?> array && array.isArray()) {
            next.add(array.getComponentType());
        } else if (type instanceof Class<?> plain && isOurs(plain) && isVisible(plain.getModifiers())) {
            next.addAll(List.of(plain.getTypeParameters()));
            next.addAll(supertypes(plain));
            if (plain.isSealed()) {
                next.addAll(List.of(plain.getPermittedSubclasses()));
            }
            members(plain).forEach(member -> next.addAll(signature(member)));
        }
        next.forEach(found -> visit(found, seen));
    }

    private static List<Type> signature(Member member) {
        if (member instanceof Field field) {
            return List.of(field.getGenericType());
        }
        Executable code = (Executable) member;
        List<Type> types = new ArrayList<>(List.of(code.getGenericParameterTypes()));
        types.addAll(List.of(code.getGenericExceptionTypes()));
        types.addAll(List.of(code.getTypeParameters()));
        if (code instanceof Method method) {
            types.add(method.getGenericReturnType());
        }
        return types;
    }

    private static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("queens.");
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new AssertionError("docs/api.md promises " + name, e);
        }
    }
}
