package queens.workbench.grade.platform;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code Lab 1_ali_attempt_2026-03-02-21-15-09_Main.java}, with a receipt of the same start that ends in {@code .txt}. */
final class Blackboard implements Platform {
    private static final Pattern NAME = Pattern.compile(
            "(?s)\\A(?<attempt>(?<who>.+?)_(?:attempt|尝试)_(?<stamp>\\d{4}(?:-\\d\\d){5}))(?:_(?<own>[^/]++)|\\.txt)\\z");
    private static final Pattern STUDENT = Pattern.compile("\\A[^:\\n]{1,20}+: *+([^(\\n]*+)\\(([^()\\n]++)\\)");
    private static final String TYPED_FROM = "Submission Field:";
    private static final String TYPED_TO = "\nComments:";

    @Override
    public Map<String, Upload> read(Map<String, Supplier<String>> entries) {
        List<Matcher> files = entries.keySet().stream()
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .toList();
        Map<String, List<String>> endings = Accounts.endings(
                files.stream().map(file -> file.group("who")).distinct().toList(), '_');
        Map<String, Upload> uploads = new HashMap<>();
        files.stream()
                .collect(Collectors.groupingBy(file -> file.group("attempt")))
                .forEach((attempt, parts) -> {
                    String receipt =
                            entries.getOrDefault(attempt + ".txt", () -> "").get();
                    Origin origin = origin(
                            parts.get(0),
                            receipt,
                            requireNonNull(endings.get(parts.get(0).group("who"))));
                    Map<String, String> ownNames = ownNames(receipt);
                    for (Matcher file : parts) {
                        uploads.put(
                                file.group(),
                                file.group("own") == null
                                        ? new Upload(origin, "online-text.html", Optional.of(typed(receipt)))
                                        : new Upload(origin, ownNames.getOrDefault(file.group(), file.group("own"))));
                    }
                });
        return uploads;
    }

    private static Origin origin(Matcher file, String receipt, List<String> endings) {
        Matcher student = STUDENT.matcher(receipt);
        boolean stated = student.find() && file.group("who").endsWith("_" + student.group(2));
        List<String> usernames = stated ? List.of(student.group(2)) : endings;
        String owner = usernames.get(usernames.size() - 1);
        String stamp = file.group("stamp");
        return new Origin(
                file.group("attempt"),
                owner,
                stated ? student.group(1) + owner : owner,
                usernames.stream().map(Accounts::login).toList(),
                stamp.substring(0, 10) + " " + stamp.substring(11).replace('-', ':'),
                false);
    }

    /** The student's name for each entry, where that is a plain file name that no other entry has. */
    private static Map<String, String> ownNames(String receipt) {
        Map<String, String> names = new HashMap<>();
        String original = "";
        for (String line : receipt.substring(Math.max(0, receipt.lastIndexOf("\nFiles:")))
                .lines()
                .map(String::strip)
                .toList()) {
            String value = line.substring(line.indexOf(':') + 1).strip();
            if (line.startsWith("Original filename:")) {
                original = value;
            } else if (line.startsWith("Filename:")
                    && original.matches("[^./\\\\][^/\\\\]*")
                    && !names.containsValue(original)) {
                names.put(value, original);
            }
        }
        return names;
    }

    private static String typed(String receipt) {
        int from = receipt.indexOf(TYPED_FROM);
        int to = receipt.lastIndexOf(TYPED_TO);
        return from < 0 ? "" : receipt.substring(from + TYPED_FROM.length(), to > from ? to : receipt.length());
    }
}
