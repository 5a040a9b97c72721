package queens.workbench.grade.attempt;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Cuts whole programs out of a text that may have prose around and between them, and tells their languages. */
final class CodeFinder {
    private static final Pattern OPENING = Pattern.compile(
            "\\A\\s*+(?:#\\s*+(?:include|define|pragma)|package\\s++[\\w.]++;?\\s*+\\z|import\\s++(?:static\\s++)?java|using\\s++(?:namespace|System)|(?:public\\s++)?class\\s++\\w++\\s*+(?:\\{|\\z)|use\\s++std|(?:int|void|fn|fun)\\s++main\\s*+\\()");
    private static final Pattern MAIN = Pattern.compile("(?<!\\w)[mM]ain\\s*+\\(");
    private static final Pattern DECLARATION = Pattern.compile(
            "\\A(?:[#@]\\s*+[a-zA-Z]|(?:package|import|int|void|static|inline|template|struct|class|public|const|typedef|var)(?!\\w))");
    private static final Pattern LITERAL_OR_COMMENT = Pattern.compile(
            "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.)'|//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)");
    private static final Pattern PYTHON_STATEMENT = Pattern.compile(
            "\\A(?:(?:import|from|def|class|for|while|if|elif|else|try|except|finally|with)(?!\\w)|[#@)\\]}]|[A-Za-z_][\\w.]*+(?:[(\\[]|(?:\\s*+,\\s*+\\w++)*+\\s*+[-+*/|&^]?=))");

    /** The first that a program has a word of gives its language. C is what remains. */
    private static final List<Map.Entry<String, List<String>>> SIGNS = List.of(
            Map.entry(".cs", List.of("using System")),
            Map.entry(".java", List.of("static void main", "import java")),
            Map.entry(".go", List.of("func main")),
            Map.entry(".rs", List.of("fn main")),
            Map.entry(".kt", List.of("fun main")),
            Map.entry(
                    ".cpp",
                    List.of("namespace", "std::", "iostream", "stdc++", "<cstdio>", "<cstring>", "stdafx.h", "pch.h")));

    record Listing(String extension, String code) {}

    private CodeFinder() {}

    static List<Listing> in(String text) {
        // What a word processor makes of typed quotes, spaces and minus signs.
        String typed = text.replaceAll("[“”]", "\"")
                .replaceAll("[‘’]", "'")
                .replaceAll("[\u00A0\u3000]", " ")
                .replace('–', '-')
                .replace("\u200B", "")
                .replaceAll("(?m)^```.*+$", "");
        List<Listing> found = withBraces(typed);
        return found.isEmpty() ? python(typed) : found;
    }

    /** Outside all braces, a line of prose is dropped. A program ends where the next one's first line stands. */
    static List<Listing> withBraces(String text) {
        List<String> lines = text.lines().toList();
        List<String> bare = LITERAL_OR_COMMENT
                .matcher(text)
                .replaceAll(found -> found.group().replaceAll("[^\n]++", " "))
                .lines()
                .map(String::strip)
                .toList();
        List<Listing> found = new ArrayList<>();
        StringBuilder code = new StringBuilder();
        boolean hasMain = false;
        int depth = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = i < bare.size() ? bare.get(i) : "";
            boolean opens = depth == 0 && OPENING.matcher(line).find();
            if (opens && hasMain && !line.matches("(public\\s+)?class.*|#\\s*define.*|using.*")) {
                found.add(listing(code.toString()));
                code.setLength(0);
                hasMain = false;
            }
            if (opens
                    || depth > 0
                    || (!code.isEmpty() && isCode(line, bare.subList(Math.min(i + 1, bare.size()), bare.size())))) {
                code.append(lines.get(i)).append('\n');
                hasMain |= MAIN.matcher(line).find();
                depth = Math.max(
                        0,
                        depth
                                + line.chars()
                                        .map(c -> c == '{' ? 1 : c == '}' ? -1 : 0)
                                        .sum());
            }
        }
        if (hasMain && code.indexOf("{") >= 0 && code.indexOf("def main") < 0) {
            found.add(listing(code.toString()));
        }
        return found;
    }

    private static boolean isCode(String line, List<String> following) {
        return line.chars().allMatch(c -> c < 0x80)
                && (line.isEmpty()
                        || ";{},=\\(".indexOf(line.charAt(line.length() - 1)) >= 0
                        || line.equals(")")
                        || DECLARATION.matcher(line).find()
                        || following.stream()
                                .filter(next -> !next.isEmpty())
                                .limit(1)
                                .anyMatch(next -> next.startsWith("{")));
    }

    private static Listing listing(String code) {
        return new Listing(
                SIGNS.stream()
                        .filter(sign -> sign.getValue().stream().anyMatch(code::contains))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(".c"),
                code.stripTrailing() + "\n");
    }

    /** Statements at the margin, each with the indented lines below it. */
    private static List<Listing> python(String text) {
        StringBuilder code = new StringBuilder();
        boolean inCode = false;
        boolean inString = false;
        for (String line : text.lines().toList()) {
            if (!inString && !line.isBlank() && !Character.isWhitespace(line.charAt(0))) {
                inCode = PYTHON_STATEMENT.matcher(line).find() || line.startsWith("\"\"\"");
            }
            if (inCode) {
                code.append(line).append('\n');
                inString ^= line.split("\"\"\"", -1).length % 2 == 0;
            }
        }
        boolean prints = code.indexOf("print(") >= 0 || code.indexOf("stdout") >= 0;
        boolean reads = code.indexOf("input(") >= 0 || code.indexOf("stdin") >= 0 || code.indexOf("open(0") >= 0;
        return prints && reads ? List.of(new Listing(".py", code.toString())) : List.of();
    }
}
