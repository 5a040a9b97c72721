package queens.checker;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.suite.Names;

/** One source file or header, decoded. */
record Source(FileTree.Entry file, Language language, String text) {
    private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*+\"");
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("'\"'|" + STRING + "|(//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))");
    private static final Pattern SPARE = Pattern.compile("(?i)副本|备份|草稿|(?<![a-z])(copy|backup|bak|draft|old)(?![a-z])");

    String name() {
        return file.name();
    }

    /** Without a pattern for it, as in Python, any file can be where a program starts. */
    boolean hasEntryPoint() {
        return language.pattern("entry")
                .map(entry ->
                        entry.matcher(STRING.matcher(code()).replaceAll(" ")).find())
                .orElse(!text.isBlank());
    }

    /** Whether its name calls it a copy, a backup or a draft. */
    boolean isSpare() {
        return SPARE.matcher(Names.fileName(name())).find();
    }

    /** The text without C-style comments, if the language has them. */
    String code() {
        return language.text("c_comments").equals("true")
                ? STRING_OR_COMMENT
                        .matcher(text)
                        .replaceAll(found -> found.group(1) == null ? Matcher.quoteReplacement(found.group()) : " ")
                : text;
    }
}
