package queens.checker.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queens.checker.Language;
import queens.suite.FileTree;
import queens.support.files.Names;

/** One source file or header, decoded. */
public record Source(FileTree.Entry file, Language language, String text) {
    private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*+\"");
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("'\"'|" + STRING + "|(//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))");
    private static final Pattern CPP_ONLY =
            Pattern.compile("include\\s*+<(?:\\w++|bits/stdc\\+\\+\\.h)>|(?<!\\w)(?:using\\s++namespace\\s|std::)");
    private static final Pattern SPARE =
            Pattern.compile("(?i)副本|备份|草稿|旧|(?<![a-z])(copy|backup|bak|draft|old)(?![a-z])");

    public String name() {
        return file.name();
    }

    /** Written out, because linking a record's own takes the JVM longer than judging a small program. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source source
                && name().equals(source.name())
                && language.equals(source.language)
                && text.equals(source.text);
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    /** Without a pattern for it, as in Python, any file can be where a program starts. */
    public boolean hasEntryPoint() {
        return language.pattern("entry")
                .map(entry -> BoundedText.matcher(entry, STRING.matcher(code()).replaceAll(" "))
                        .find())
                .orElse(!text.isBlank());
    }

    /** How many parts of its path say copy, backup or draft: 2 for {@code old/a - Copy.c}. */
    long copyMarks() {
        return Names.parts(name()).stream().filter(SPARE.asPredicate()).count();
    }

    /** How many folders, from the top, it shares with another. */
    int nearness(Source other) {
        String common = Names.folder(name());
        while (!other.name().startsWith(common)) {
            common = Names.folder(common.substring(0, common.length() - 1));
        }
        return Names.parts(common).size() - 1;
    }

    /** Whether its strings are longer in UTF-8 than as it was saved, which an array of a fixed size notices. */
    boolean growsInUtf8() throws IOException {
        return code().chars().anyMatch(character -> character > 127)
                && !Arrays.equals(file.content().withoutEditorMarks(), text.getBytes(UTF_8));
    }

    /** The text without C-style comments, if the language has them. */
    public String code() {
        return language.has("c_comments")
                ? STRING_OR_COMMENT
                        .matcher(text)
                        .replaceAll(found -> found.group(1) == null ? Matcher.quoteReplacement(found.group()) : " ")
                : text;
    }

    /** Whether it has something that no C program has, such as {@code #include <iostream>}. */
    public boolean isPlainlyCpp() {
        return BoundedText.matcher(CPP_ONLY, STRING.matcher(code()).replaceAll(" "))
                .find();
    }
}
