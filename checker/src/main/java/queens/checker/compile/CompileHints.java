package queens.checker.compile;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Says in one line why a build failed: a plain hint where the source shows a common slip, and the first error. */
final class CompileHints {
    private static final Pattern ERROR =
            Pattern.compile("(?i)error\\b(?!: ld returned|\\(s\\))|undefined reference|multiple definition|fatal:");
    private static final Pattern LINE_NUMBER = Pattern.compile("^(?::|\\(|\", line )(\\d{1,7})");
    private static final Pattern TYPOGRAPHY = Pattern.compile("[“”‘’；，（）｛｝：＝\\u00A0\\u3000]");
    private static final Pattern STRING_OR_COMMENT = Pattern.compile("\"[^\"]*+\"|//.*|#\\s.*");
    private static final Pattern PROSE = Pattern.compile(
            "```.*|(?:\\p{IsHan}|[^;{}=#(]*\\p{IsHan}{4})[^;{}=(]*|[A-Z][a-z']*+,?( [\\w',-]++){2,40}[.:!?]?");

    private static final Pattern LEETCODE_CLASS = Pattern.compile("(?<!\\w)(?:class|impl)\\s++Solution(?!\\w)");
    private static final Pattern CPP_ONLY = Pattern.compile("using namespace|<(cstdio|iostream|bits/stdc\\+\\+\\.h)>");
    private static final Pattern WINDOWS_ONLY = Pattern.compile(
            "(?i)(?<!\\w)((?:conio|windows|stdafx|pch|sdkddkver|tchar)\\.h(?=: No such|' file not)|(?:f?scanf|f?printf|gets|fopen|freopen)_s\\b|_getch\\b|__int64\\b)");
    private static final Pattern MISSING_HEADER =
            Pattern.compile("error: '?([^:']+?)(?:: No such file|' file not found)");

    private static final Pattern PYTHON_2 = Pattern.compile("\\A#![^\\n]{0,80}(?:python|pypy)2");

    private CompileHints() {}

    /** Such a source is judged as Python 3 all the same, since many run under both. */
    static Optional<Message> python2(Source entry) {
        return PYTHON_2.matcher(entry.text()).lookingAt()
                        && Set.of("python", "pypy").contains(entry.language().id())
                ? Optional.of(Message.of("compile.python-2"))
                : Optional.empty();
    }

    static Message explain(SourceSet sources, String log, boolean confined) {
        String error = log.lines()
                .filter(line -> ERROR.matcher(line).find())
                .findFirst()
                // Go's errors do not say "error", and follow a heading.
                .or(() -> log.lines().filter(line -> !line.startsWith("# ")).findFirst())
                .orElse("");
        Source entry = sources.entry();
        int line = lineNumber(error, entry)
                .or(() -> log.lines()
                        .flatMap(text -> lineNumber(text, entry).stream())
                        .findFirst())
                .orElse(0);
        String where = line > 0 && !error.contains(entry.name()) ? Excerpt.name(entry.name()) + ":" + line + ": " : "";
        Message hint = sandboxHint(entry, error)
                .filter(any -> confined)
                .or(() -> windowsHint(sources, error))
                .or(() -> hint(entry, line))
                .or(() -> python2(entry))
                .orElse(Messages.NONE);
        return Messages.clauses(List.of(
                hint, log.isEmpty() ? Message.of("compile.failed") : Messages.text(where + Excerpt.line(error, 240))));
    }

    /** Compilers say only "Permission denied" of a folder that the user can read well enough. */
    private static Optional<Message> sandboxHint(Source entry, String error) {
        return error.contains("Permission denied")
                ? Optional.of(
                        Message.of("compile.hint-sandbox", entry.language().id() + ".reads"))
                : Optional.empty();
    }

    /** For code that builds in Visual Studio or Dev-C++, but on no Linux judge. */
    private static Optional<Message> windowsHint(SourceSet sources, String error) {
        Matcher name = WINDOWS_ONLY.matcher(error);
        if (name.find()) {
            return Optional.of(Message.of("compile.hint-windows-only", name.group(1)));
        }
        Matcher missing = MISSING_HEADER.matcher(error);
        String wanted = missing.find() ? Names.fileName(missing.group(1).replace('\\', '/')) : "";
        return sources.headers().stream()
                .filter(header -> Names.fileName(header.name()).equalsIgnoreCase(wanted))
                .findFirst()
                .map(header -> Message.of("compile.hint-include-path", Excerpt.name(header.name())));
    }

    private static Optional<Message> hint(Source entry, int line) {
        if (entry.text().isBlank()) {
            return Optional.of(Message.of("compile.hint-empty"));
        }
        if (entry.text().startsWith("PK\3\4")
                || entry.text().startsWith("{\\rtf")
                || entry.text().indexOf('\0') >= 0) {
            return Optional.of(Message.of("compile.hint-not-text"));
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
            return Optional.of(Message.of("compile.hint-prose", line));
        }
        if (typography.find()) {
            boolean space = typography.group().isBlank() || typography.group().equals("\u00A0");
            return Optional.of(
                    space
                            ? Message.of("compile.hint-wide-space", line)
                            : Message.of("compile.hint-punctuation", line, typography.group()));
        }
        if (!entry.hasEntryPoint()) {
            return Optional.of(
                    LEETCODE_CLASS.matcher(entry.code()).find()
                            ? Message.of("compile.hint-leetcode")
                            : Message.of("compile.hint-no-main"));
        }
        if (entry.language().id().equals("c") && CPP_ONLY.matcher(entry.code()).find()) {
            return Optional.of(Message.of("compile.hint-cpp-as-c"));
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
