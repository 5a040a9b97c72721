package queens.checker;

import java.io.IOException;
import java.util.ArrayList;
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

/** A submission's sources, and the programs that they form. */
final class Project {
    private static final int MAX_FILES = 200;
    private static final int MAX_BYTES = 4 << 20;
    private static final Pattern GENERATED = Pattern.compile(
            "(^|/)((CMakeFiles|node_modules|__pycache__|site-packages|venv)/|(module|package)-info\\.java$)");
    private static final Pattern BUILD_FOLDER =
            Pattern.compile("(?i)(^|(?<!src)/)(target|build|out|bin|obj|debug|release|x64|cmake-build[^/]*)/");

    private final List<FileTree.Entry> files;
    private final List<Source> sources;
    private final List<Source> entries;
    private final Map<Source, String> code = new HashMap<>();
    private final Map<Source, List<Source>> uses = new HashMap<>();
    private final Set<Source> helpers;

    /** Throws a {@link RequestException} if there are no sources, or they are past the limits or cannot be read. */
    Project(Submission submission, Languages languages) throws IOException {
        files = withoutBuildOutput(submission.files(), languages);
        sources = read(file -> languages.of(file.name()));
        if (sources.isEmpty()) {
            throw new RequestException(unknownLanguage(submission, languages));
        }
        entries = sources.stream().filter(Source::hasEntryPoint).toList();
        helpers = entries.stream()
                .flatMap(entry -> reached(entry, List.of()).stream())
                .collect(Collectors.toSet());
    }

    /** Where a program may start, the likeliest first. docs/teacher.md gives the rule. */
    List<Source> starts(List<String> preferredWords) {
        Comparator<Source> likeliest = Comparator.comparing(this::isHelper)
                .thenComparing(Source::isSpare)
                .thenComparingInt(source -> rank(source.name(), preferredWords))
                .thenComparing(source -> Names.withoutExtension(source.name()), Names.NATURAL_ORDER.reversed());
        return entries.isEmpty()
                ? sources.stream().sorted(likeliest).limit(1).toList()
                : entries.stream().sorted(likeliest).toList();
    }

    /** Whether another program uses this file. */
    boolean isHelper(Source source) {
        return helpers.contains(source);
    }

    SourceSet programFrom(Source entry) throws IOException {
        Language language = entry.language();
        List<Source> headers = read(file ->
                Optional.of(language).filter(any -> language.words("headers").contains(Names.extension(file.name()))));
        List<Source> used = reached(entry, headers);
        List<Source> loose = sources.stream()
                .filter(source -> source.language().equals(language)
                        && !source.equals(entry)
                        && !used.contains(source)
                        && !entries.contains(source))
                .toList();
        return new SourceSet(entry, used, loose, headers);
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

    private List<Source> read(Function<FileTree.Entry, Optional<Language>> languageOf) throws IOException {
        List<Source> found = new ArrayList<>();
        long bytes = 0;
        for (FileTree.Entry file : files) {
            Optional<Language> language = languageOf.apply(file);
            if (language.isPresent()) {
                bytes += file.size();
                if (bytes > MAX_BYTES || found.size() == MAX_FILES) {
                    throw new RequestException(
                            "at " + file.name() + " the sources pass the limit of " + MAX_FILES + " files and 4 MiB");
                }
                try {
                    found.add(new Source(file, language.get(), file.content().text()));
                } catch (IOException e) {
                    throw new RequestException(RequestException.describe(e), e);
                }
            }
        }
        return found;
    }

    /** The sources that a file or one of these headers names, directly or through others. */
    private List<Source> reached(Source start, List<Source> headers) {
        List<Source> found = new ArrayList<>(
                Stream.concat(Stream.of(start), headers.stream()).toList());
        for (int i = 0; i < found.size(); i++) {
            for (Source next : uses.computeIfAbsent(found.get(i), this::namedBy)) {
                if (!found.contains(next)) {
                    found.add(next);
                }
            }
        }
        return List.copyOf(found.subList(1 + headers.size(), found.size()));
    }

    private List<Source> namedBy(Source user) {
        return sources.stream()
                .filter(other -> !other.equals(user) && other.language().equals(user.language()) && names(user, other))
                .toList();
    }

    /** A name means the file in the user's own folder, if there is one. A folder's name means its module. */
    private boolean names(Source user, Source other) {
        List<String> path = Names.parts(other.name());
        String file = Names.fileName(other.name());
        String stem = Names.withoutExtension(file);
        String nearest = Names.folder(user.name()) + file;
        boolean standsForFolder = path.size() > 1 && stem.equals(user.language().text("folder_module"));
        return (standsForFolder && mentions(user, file, path.get(path.size() - 2)))
                || (mentions(user, file, stem)
                        && (nearest.equals(other.name())
                                || sources.stream()
                                        .noneMatch(source -> source.name().equals(nearest))));
    }

    private boolean mentions(Source user, String file, String stem) {
        String template = user.language().text("uses");
        return !template.isEmpty()
                && user.text().contains(stem)
                && Pattern.compile(
                                template.replace("{file}", Pattern.quote(file)).replace("{stem}", Pattern.quote(stem)))
                        .matcher(code.computeIfAbsent(user, Source::code))
                        .find();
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
