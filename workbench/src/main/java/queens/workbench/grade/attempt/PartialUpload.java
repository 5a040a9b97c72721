package queens.workbench.grade.attempt;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.support.files.Names;
import queens.workbench.grade.handin.HandIn;

/**
 * A program put together from several uploads, for a student who handed in again only the files that had changed.
 *
 * @param hasLaterPart whether a file of the program came again after it; if not, it only lacked files from before
 */
record PartialUpload(Attempt whole, List<String> parts, boolean hasLaterPart) {
    /** Empty if no other upload has anything for this program. */
    static Optional<PartialUpload> completing(Attempt attempt, Portfolio portfolio) {
        HandIn holder = Portfolio.holderOf(attempt);
        Map<String, FileTree.Entry> files = new LinkedHashMap<>();
        attempt.submission().files().forEach(file -> files.put(file.name(), file));
        List<FileTree.Entry> sources = new ArrayList<>(attempt.sources());
        if (sources.isEmpty()) {
            return Optional.empty();
        }
        String entry = sources.get(0).name();
        Set<String> parts = new LinkedHashSet<>();
        for (Attempt earlier : portfolio.programs()) {
            if (earlier.age() > attempt.age() && earlier.isVersionOf(attempt)) {
                for (FileTree.Entry part : earlier.sources().stream().skip(1).toList()) {
                    if (sources.stream().noneMatch(source -> sameName(source, part))) {
                        sources.add(part.named(Names.folder(entry) + below(earlier, part)));
                        files.put(sources.get(sources.size() - 1).name(), sources.get(sources.size() - 1));
                        parts.add(Names.fileName(part.name()));
                    }
                }
            }
        }
        boolean hasLaterPart = false;
        for (FileTree.Entry source : sources.subList(1, sources.size())) {
            Optional<FileTree.Entry> again = latestAgain(source, attempt, holder, portfolio);
            again.ifPresent(file -> {
                files.put(source.name(), file.named(source.name()));
                parts.add(Names.fileName(file.name()));
            });
            hasLaterPart |= again.isPresent();
        }
        Submission merged =
                attempt.submission().withFiles(List.copyOf(files.values())).startingAt(entry);
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of(new PartialUpload(
                        new Attempt(
                                merged,
                                attempt.file(),
                                attempt.role(),
                                sources,
                                attempt.handIns(),
                                attempt.age(),
                                attempt.recovered()),
                        List.copyOf(parts),
                        hasLaterPart));
    }

    /** A file of the same name in a hand-in that is not earlier, and has no program of its own that would use it. */
    private static Optional<FileTree.Entry> latestAgain(
            FileTree.Entry source, Attempt attempt, HandIn holder, Portfolio portfolio) {
        return portfolio.handIns().stream()
                .filter(other -> !other.equals(holder) && !Uploads.isBefore(other, holder))
                .sorted(Comparator.comparing(HandIn::stamp)
                        .thenComparing(other -> other.modified().orElse(Instant.MIN))
                        .reversed())
                .flatMap(other -> other.files().stream().filter(file -> !isUsedIn(other, file, portfolio)))
                .filter(file -> sameName(file, source)
                        && attempt.sources().stream()
                                .noneMatch(own -> own.content().equals(file.content())))
                .findFirst();
    }

    private static boolean isUsedIn(HandIn handIn, FileTree.Entry file, Portfolio portfolio) {
        return portfolio.programs().stream()
                .filter(program ->
                        !program.isModule() && Portfolio.holderOf(program).equals(handIn))
                .flatMap(program -> program.sources().stream())
                .anyMatch(source -> sameName(source, file));
    }

    private static String below(Attempt program, FileTree.Entry part) {
        String folder = Names.folder(program.sources().get(0).name());
        return part.name().startsWith(folder) ? part.name().substring(folder.length()) : Names.fileName(part.name());
    }

    private static boolean sameName(FileTree.Entry one, FileTree.Entry other) {
        return Names.fileName(one.name()).equals(Names.fileName(other.name()));
    }
}
