package queens.workbench.diagnose;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.explain.Finding;

/** A line of one of the student's own files. The column counts bytes from 1, and is 0 if it is not known. */
record SourceLine(String file, int line, int column, String code) {
    private static final Pattern POSITION = Pattern.compile("\\A(?::|\", line |\\()(\\d{1,7}+)(?::(\\d{1,5}+))?");
    private static final Pattern POSITION_IN_FRONT = Pattern.compile("line (\\d{1,7}+) of \\z");
    private static final int SHOWN = 200;

    /** The place that one line of a report names, if it is in one of these sources. */
    static Optional<SourceLine> in(String report, List<FileTree.Entry> sources) {
        for (FileTree.Entry source : sources) {
            String name = Names.fileName(source.name());
            int at = report.lastIndexOf(name);
            if (at < 0
                    || (at > 0 && Character.isLetterOrDigit(report.charAt(at - 1)))
                    || report.startsWith("at java.", report.indexOf("at "))) {
                continue;
            }
            Matcher after = POSITION.matcher(report.substring(at + name.length()));
            Matcher before = POSITION_IN_FRONT.matcher(report.substring(0, at));
            if (after.find()) {
                return at(
                        source,
                        Integer.parseInt(after.group(1)),
                        after.group(2) == null ? 0 : Integer.parseInt(after.group(2)));
            }
            if (before.find()) {
                return at(source, Integer.parseInt(before.group(1)), 0);
            }
        }
        return Optional.empty();
    }

    static List<SourceLine> allIn(List<String> report, List<FileTree.Entry> sources) {
        return report.stream()
                .limit(400)
                .flatMap(line -> in(line, sources).stream())
                .toList();
    }

    /** {@code what} completes "line 23 ...". */
    Finding finding(Message kind, Message what, String test) {
        return new Finding(
                file,
                line,
                Excerpt.line(code, SHOWN),
                kind,
                Messages.line(Message.of("line.at", line, what), 400),
                test);
    }

    private static Optional<SourceLine> at(FileTree.Entry source, int line, int column) {
        try {
            return source.content()
                    .text()
                    .lines()
                    .skip(Math.max(0, line - 1))
                    .findFirst()
                    .filter(any -> line > 0)
                    .map(code -> new SourceLine(source.name(), line, column, code));
        } catch (IOException goneSinceItWasBuilt) {
            return Optional.empty();
        }
    }
}
