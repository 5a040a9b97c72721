package queens.checker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.Names;
import queens.suite.RequestException;

/**
 * The sources that make one program, decoded.
 *
 * @param entry the file where it starts
 * @param used the files that it names, directly or through others
 * @param loose the other sources that have no entry point, which may be parts to link or may be leftovers
 * @param notes how it was chosen, if there was a choice
 */
record SourceSet(
        Language language,
        Source entry,
        List<Source> used,
        List<Source> loose,
        List<Source> headers,
        List<String> notes) {
    private static final int MAX_FILES = 200;
    private static final int MAX_BYTES = 4 << 20;
    private static final Pattern GENERATED =
            Pattern.compile("(^|/)(CMakeFiles|node_modules|__pycache__|site-packages|venv)/");
    private static final Pattern BUILD_FOLDER =
            Pattern.compile("(?i)(^|/)(target|build|out|bin|obj|debug|release|x64|cmake-build[^/]*)/");
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\\n]*+\"");

    record Source(FileTree.Entry file, Language language, String text) {
        String name() {
            return file.name();
        }

        /** Without a pattern for it, as in Python, any file can be where a program starts. */
        boolean hasEntryPoint() {
            return language.pattern("entry")
                    .map(entry ->
                            entry.matcher(COMMENT.matcher(text).replaceAll(" ")).find())
                    .orElse(true);
        }
    }

    /**
     * Picks the program among a submission's files. Of the files with an entry point that no other one uses, it is
     * the one whose path has the earliest of the preferred words, and among equals the last in natural order.
     *
     * @throws RequestException if there is none, or the sources are past the limits or cannot be read
     */
    static SourceSet choose(Submission submission, Languages languages, List<String> preferredWords)
            throws IOException {
        List<FileTree.Entry> files = withoutBuildOutput(submission.files(), languages);
        List<Source> sources = read(files, file -> languages.of(file.name()));
        if (sources.isEmpty()) {
            throw new RequestException(unknownLanguage(submission, languages));
        }
        Map<Source, List<Source>> uses = uses(sources);
        List<Source> entries = sources.stream().filter(Source::hasEntryPoint).toList();
        Set<Source> helpers =
                entries.stream().flatMap(entry -> reached(entry, uses).stream()).collect(Collectors.toSet());
        List<Source> programs =
                entries.stream().filter(entry -> !helpers.contains(entry)).toList();
        List<Source> candidates = !programs.isEmpty() ? programs : !entries.isEmpty() ? entries : sources;
        Source entry = Collections.max(
                candidates,
                Comparator.comparingInt((Source source) -> -rank(source.name(), preferredWords))
                        .thenComparing(source -> Names.withoutExtension(source.name()), Names.NATURAL_ORDER));
        List<Source> used = reached(entry, uses);
        List<Source> loose = sources.stream()
                .filter(source -> source.language().equals(entry.language())
                        && !source.equals(entry)
                        && !used.contains(source)
                        && !entries.contains(source))
                .toList();
        List<String> headerExtensions = entry.language().words("headers");
        List<Source> headers = read(
                files,
                file -> Optional.of(entry.language())
                        .filter(any -> headerExtensions.contains(Names.extension(file.name()))));
        List<String> notes = entries.isEmpty() || candidates.size() == 1
                ? List.of()
                : List.of(candidates.size() + " programs: judged " + entry.name() + ", not "
                        + Excerpt.line(
                                candidates.stream()
                                        .filter(other -> !other.equals(entry))
                                        .map(Source::name)
                                        .collect(Collectors.joining(", ")),
                                200));
        return new SourceSet(entry.language(), entry, used, loose, headers, notes);
    }

    SourceSet withoutLoose() {
        return new SourceSet(language, entry, used, List.of(), headers, notes);
    }

    List<Source> all() {
        return Stream.of(List.of(entry), used, loose, headers)
                .flatMap(List::stream)
                .toList();
    }

    /** A student may have named a folder bin or out, so those are passed over only if there are sources elsewhere. */
    private static List<FileTree.Entry> withoutBuildOutput(List<FileTree.Entry> files, Languages languages) {
        List<FileTree.Entry> own = files.stream()
                .filter(file -> !GENERATED.matcher(file.name()).find())
                .toList();
        List<FileTree.Entry> outside = own.stream()
                .filter(file -> !BUILD_FOLDER.matcher(file.name()).find())
                .toList();
        return outside.stream().anyMatch(file -> languages.of(file.name()).isPresent()) ? outside : own;
    }

    private static List<Source> read(
            List<FileTree.Entry> files, Function<FileTree.Entry, Optional<Language>> languageOf) throws IOException {
        List<Source> sources = new ArrayList<>();
        long bytes = 0;
        for (FileTree.Entry file : files) {
            Optional<Language> language = languageOf.apply(file);
            if (language.isPresent()) {
                bytes += file.size();
                if (bytes > MAX_BYTES || sources.size() == MAX_FILES) {
                    throw new RequestException(
                            "at " + file.name() + " the sources pass the limit of " + MAX_FILES + " files and 4 MiB");
                }
                try {
                    sources.add(new Source(file, language.get(), file.content().text()));
                } catch (IOException e) {
                    throw new RequestException(RequestException.describe(e), e);
                }
            }
        }
        return sources;
    }

    /** Which sources each one names. A name means the file in the same folder, if there is one. */
    private static Map<Source, List<Source>> uses(List<Source> sources) {
        Map<Source, List<Source>> uses = new HashMap<>();
        for (Source other : sources.size() == 1 ? List.<Source>of() : sources) {
            String file = Names.fileName(other.name());
            String stem = Names.withoutExtension(file);
            String template = other.language().text("uses");
            Pattern mention = Pattern.compile(
                    template.replace("{file}", Pattern.quote(file)).replace("{stem}", Pattern.quote(stem)));
            for (Source user : sources) {
                String nearest = Names.folder(user.name()) + file;
                if (!template.isEmpty()
                        && !user.equals(other)
                        && user.language().equals(other.language())
                        && user.text().contains(stem)
                        && (nearest.equals(other.name())
                                || sources.stream()
                                        .noneMatch(source -> source.name().equals(nearest)))
                        && mention.matcher(user.text()).find()) {
                    uses.computeIfAbsent(user, any -> new ArrayList<>()).add(other);
                }
            }
        }
        return uses;
    }

    private static List<Source> reached(Source start, Map<Source, List<Source>> uses) {
        List<Source> found = new ArrayList<>(List.of(start));
        for (int i = 0; i < found.size(); i++) {
            for (Source next : uses.getOrDefault(found.get(i), List.of())) {
                if (!found.contains(next)) {
                    found.add(next);
                }
            }
        }
        return List.copyOf(found.subList(1, found.size()));
    }

    /** A word in the file's own name counts for more than the same word in a folder's. */
    private static int rank(String name, List<String> preferredWords) {
        String path = name.toLowerCase(Locale.ROOT);
        for (int i = 0; i < preferredWords.size(); i++) {
            if (path.contains(preferredWords.get(i))) {
                return 2 * i + (Names.fileName(path).contains(preferredWords.get(i)) ? 0 : 1);
            }
        }
        return 2 * preferredWords.size();
    }

    private static String unknownLanguage(Submission submission, Languages languages) {
        if (submission.files().isEmpty()) {
            return "there is no source file";
        }
        String names = Excerpt.line(
                submission.files().stream().map(FileTree.Entry::name).collect(Collectors.joining(", ")), 150);
        return "the language of " + names + " is unknown; a source's name must end in one of "
                + languages.all().stream()
                        .map(language -> language.words("extensions").get(0))
                        .collect(Collectors.joining(" "));
    }
}
