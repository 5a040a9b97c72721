package queens.workbench.source;

import java.util.Set;
import queens.checker.Language;

/** What the tokenizer and the edits need to know about a language. */
public enum Dialect {
    /** C and C++. */
    C,
    JAVA,
    PYTHON,
    PASCAL,
    /** Any other language is taken to write its comments and operators as C does. */
    OTHER;

    public static Dialect of(Language language) {
        return switch (language.id()) {
            case "c", "cpp" -> C;
            case "java" -> JAVA;
            case "python", "pypy" -> PYTHON;
            case "pascal" -> PASCAL;
            default -> OTHER;
        };
    }

    String lineComment() {
        return this == PYTHON ? "#" : "//";
    }

    /** The first words of lines that only bring in other code. */
    Set<String> importWords() {
        return switch (this) {
            case C -> Set.of();
            case JAVA -> Set.of("import", "package");
            case PYTHON -> Set.of("import", "from");
            case PASCAL -> Set.of("uses", "program");
            case OTHER -> Set.of("import", "package", "use", "using");
        };
    }
}
