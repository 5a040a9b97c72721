package queens.checker;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.files.Names;
import queens.support.text.Excerpt;

/** Says in one line why a build failed: a plain hint where the source shows a common slip, and the first error. */
final class CompileHints {
    private static final Pattern ERROR =
            Pattern.compile("(?i)error\\b(?!: ld returned)|undefined reference|multiple definition|fatal:");
    private static final Pattern LINE_NUMBER = Pattern.compile("^(?::|\\(|\", line )(\\d{1,7})");
    private static final Pattern TYPOGRAPHY = Pattern.compile("[“”‘’；，（）｛｝：＝\\u00A0\\u3000]");
    private static final Pattern STRING_OR_COMMENT = Pattern.compile("\"[^\"]*+\"|//.*|#\\s.*");
    private static final Pattern PROSE = Pattern.compile(
            "```.*|(?:\\p{IsHan}|[^;{}=#(]*\\p{IsHan}{4})[^;{}=(]*|[A-Z][a-z']*+,?( [\\w',-]++){2,40}[.:!?]?");

    private static final Pattern CPP_ONLY = Pattern.compile("using namespace|<(cstdio|iostream|bits/stdc\\+\\+\\.h)>");
    private static final Pattern WINDOWS_ONLY = Pattern.compile(
            "(?i)(?<!\\w)((?:conio|windows|stdafx|pch|sdkddkver|tchar)\\.h(?=: No such|' file not)|(?:f?scanf|f?printf|gets|fopen|freopen)_s\\b|_getch\\b|__int64\\b)");
    private static final Pattern MISSING_HEADER =
            Pattern.compile("error: '?([^:']+?)(?:: No such file|' file not found)");

    private CompileHints() {}

    static String explain(SourceSet sources, String log) {
        String error = log.lines()
                .filter(line -> ERROR.matcher(line).find())
                .findFirst()
                .or(() -> log.lines().findFirst())
                .orElse("the compiler failed");
        Source entry = sources.entry();
        int line = lineNumber(error, entry)
                .or(() -> log.lines()
                        .flatMap(text -> lineNumber(text, entry).stream())
                        .findFirst())
                .orElse(0);
        String where = line > 0 && !error.contains(entry.name()) ? Excerpt.name(entry.name()) + ":" + line + ": " : "";
        return windowsHint(sources, error)
                        .or(() -> hint(entry, line))
                        .map(hint -> hint + "; ")
                        .orElse("")
                + where
                + Excerpt.line(error, 240);
    }

    /** For code that builds in Visual Studio or Dev-C++, but on no Linux judge. */
    private static Optional<String> windowsHint(SourceSet sources, String error) {
        Matcher name = WINDOWS_ONLY.matcher(error);
        if (name.find()) {
            return Optional.of(name.group(1) + " exists only on Windows: use the standard library instead");
        }
        Matcher missing = MISSING_HEADER.matcher(error);
        String wanted = missing.find() ? Names.fileName(missing.group(1).replace('\\', '/')) : "";
        return sources.headers().stream()
                .filter(header -> Names.fileName(header.name()).equalsIgnoreCase(wanted))
                .findFirst()
                .map(header -> "to include " + Excerpt.name(header.name())
                        + ", give its path with the same capitals, and / between folders");
    }

    private static Optional<String> hint(Source entry, int line) {
        if (entry.text().isBlank()) {
            return Optional.of("the file is empty");
        }
        if (entry.text().startsWith("PK\3\4")
                || entry.text().startsWith("{\\rtf")
                || entry.text().indexOf('\0') >= 0) {
            return Optional.of("this is not a plain text file; save the code as text");
        }
        String text = entry.text()
                .lines()
                .skip(Math.max(0, line - 1))
                .findFirst()
                .filter(found -> line > 0 && found.length() < 1000)
                .orElse("");
        String code = STRING_OR_COMMENT.matcher(text).replaceAll("").strip();
        Matcher typography = TYPOGRAPHY.matcher(code);
        if (PROSE.matcher(code).matches()) {
            return Optional.of("line " + line + " is prose, not code: remove it or make it a comment");
        }
        if (typography.find()) {
            String found = typography.group().isBlank() || typography.group().equals("\u00A0")
                    ? "a wide or no-break space"
                    : typography.group();
            return Optional.of("line " + line + " has " + found
                    + ": retype curly quotes and full-width punctuation in plain ASCII");
        }
        if (!entry.hasEntryPoint()) {
            return Optional.of("there is no main function, so the program has nowhere to start");
        }
        if (entry.language().id().equals("c") && CPP_ONLY.matcher(entry.code()).find()) {
            return Optional.of("this is C++ in a file named as C: end its name in .cpp");
        }
        return Optional.empty();
    }

    private static Optional<Integer> lineNumber(String message, Source source) {
        int name = message.indexOf(source.name());
        Matcher number = LINE_NUMBER.matcher(
                name < 0 ? "" : message.substring(name + source.name().length()));
        return number.find() ? Optional.of(Integer.parseInt(number.group(1))) : Optional.empty();
    }
}
