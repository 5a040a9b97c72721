package queens.workbench.grade.platform;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code liamy_LATE_4107_90211_Main-1.java}: the name, a late mark, the user's id, the file's id and its own name. */
final class Canvas implements Platform {
    private static final Pattern NAMED = Pattern.compile(
            "(?s)\\A(?<name>[^A-Z\\s]+?)(?<late>_LATE|_late)?_(?<user>\\d++)_(?:(?<file>\\d{3,}+)_(?<own>[^/]++)|(?<typed>text|link)\\.html)\\z");
    private static final Pattern ANONYMOUS = Pattern.compile(
            "(?s)\\A(?<late>LATE_)?(?<name>anon_(?<user>\\p{Alnum}++))_(?:(?<file>\\d++)_(?<own>[^/]++)|(?<typed>text|link)\\.html)\\z");

    /** What Canvas adds to a name that the student has used before, in any assignment. */
    private static final Pattern CLASH_MARK =
            Pattern.compile("-(?:[1-9]\\d?|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.\\w{1,8}\\z)");

    private final Predicate<String> isStudentsId;

    Canvas(Predicate<String> isStudentsId) {
        this.isStudentsId = isStudentsId;
    }

    @Override
    public Map<String, Upload> read(Map<String, Supplier<String>> entries) {
        Map<String, Matcher> named = new TreeMap<>();
        for (String name : entries.keySet()) {
            Stream.of(ANONYMOUS.matcher(name), NAMED.matcher(name))
                    .filter(Matcher::matches)
                    .findFirst()
                    .ifPresent(parts -> named.put(name, parts));
        }
        // People name files in this way too, but not most of a class, and not each with a number of its own.
        List<String> fileIds = named.values().stream()
                .map(parts -> parts.group("file"))
                .filter(Objects::nonNull)
                .toList();
        // In lab_3_260101_q.c, what stands for the file's id is a student's.
        long students = fileIds.stream().filter(isStudentsId).count();
        if ((students > 1 && 2 * students > fileIds.size())
                || 2 * named.size() <= entries.size()
                || Set.copyOf(fileIds).size() < fileIds.size()) {
            return Map.of();
        }
        Map<String, Upload> uploads = new HashMap<>();
        named.values().stream()
                .collect(Collectors.groupingBy(parts -> parts.group("name") + "_" + parts.group("user")))
                .values()
                .forEach(files -> addAttempt(files, entries, uploads));
        return uploads;
    }

    private static void addAttempt(
            List<Matcher> files, Map<String, Supplier<String>> entries, Map<String, Upload> uploads) {
        Matcher first = files.get(0);
        Origin origin = new Origin(
                first.group().substring(0, first.end("user")),
                first.group("name"),
                String.join(
                        " ",
                        first.group("name"),
                        first.group("user"),
                        Objects.requireNonNullElse(first.group("file"), "")),
                List.of(Accounts.canvas(first.group("user"))),
                "",
                files.stream().anyMatch(file -> file.group("late") != null));
        List<String> given = files.stream().map(Canvas::givenName).toList();
        List<String> plain = given.stream()
                .map(name -> CLASH_MARK.matcher(name).replaceFirst(""))
                .toList();
        for (int i = 0; i < files.size(); i++) {
            String name = given.get(i);
            boolean keepsMark = !name.equals(plain.get(i))
                    && (Collections.frequency(plain, plain.get(i)) > 1
                            || files.stream()
                                    .anyMatch(file -> requireNonNull(entries.get(file.group()))
                                            .get()
                                            .contains('"' + name + '"')));
            String own = keepsMark ? name : plain.get(i);
            uploads.put(
                    files.get(i).group(),
                    new Upload(
                            origin,
                            Collections.frequency(given, name) > 1
                                    ? files.get(i).group("file") + "/" + own
                                    : own));
        }
    }

    private static String givenName(Matcher file) {
        return file.group("own") != null ? file.group("own") : file.group("typed") + ".html";
    }
}
