package queens.checker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.support.files.Names;
import queens.support.text.Excerpt;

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
    private final Set<Source> helpers;

    /** Throws a {@link RequestException} if there are no sources, or they are past the limits or cannot be read. */
    Project(Submission submission, Languages languages) throws IOException {
        files = withoutBuildOutput(submission.files(), languages);
        sources = read(file -> languages.of(file.name()));
        if (sources.isEmpty()) {
            throw new RequestException(unknownLanguage(submission, languages));
        }
        entries = sources.stream().filter(Source::hasEntryPoint).toList();
        References references = new References(sources);
        helpers = entries.stream()
                .flatMap(entry -> references.reachedFrom(List.of(entry)).stream())
                .collect(Collectors.toSet());
    }

    /** Where a program may start, the likeliest first. docs/teacher.md gives the rule. */
    List<Source> starts(List<String> preferredWords) {
        Comparator<Source> likeliest = Comparator.comparing(this::isHelper)
                .thenComparingLong(Source::spareMarks)
                .thenComparingInt(source -> rank(source.name(), preferredWords))
                .thenComparing(Project::orderKey, Names.NATURAL_ORDER.reversed());
        return entries.isEmpty()
                ? sources.stream().sorted(likeliest).limit(1).toList()
                : entries.stream().sorted(likeliest).toList();
    }

    /** Whether another program uses this file. */
    boolean isHelper(Source source) {
        return helpers.contains(source);
    }

    /**
     * The ways to build a program, in the order to try them. They differ in the sources that it does not name: those
     * that lie no nearer to another program, the same without copies, all, none, and the programs beside it too.
     */
    List<SourceSet> waysToBuild(Source entry) throws IOException {
        Language language = entry.language();
        List<Source> headers = read(file -> Optional.of(language)
                        .filter(any -> language.words("headers").contains(Names.extension(file.name()))))
                .stream()
                .sorted(Comparator.comparingInt(entry::nearness).reversed())
                .toList();
        List<Source> rivals = others(entries, entry);
        List<Source> parts = others(sources, entry).stream()
                .filter(source -> !entries.contains(source))
                .toList();
        List<Source> used = used(entry, parts, headers);
        List<Source> loose = parts.stream().filter(part -> !used.contains(part)).toList();
        List<Source> own = loose.stream()
                .filter(part -> rivals.stream().noneMatch(rival -> rival.nearness(part) > entry.nearness(part)))
                .toList();
        List<Source> originals = own.stream()
                .filter(part -> part.spareMarks() <= entry.spareMarks())
                .toList();
        // In Java a class may be declared in the file of another program. In C two entry points never link.
        Stream<Source> neighbours = rivals.stream()
                .filter(rival -> language.pattern("entry").isPresent()
                        && !language.has("includes_text")
                        && !used.contains(rival)
                        && Names.folder(rival.name()).equals(Names.folder(entry.name())));
        List<SourceSet> ways = Stream.of(
                        own,
                        originals,
                        loose,
                        List.<Source>of(),
                        Stream.concat(originals.stream(), neighbours).toList())
                .distinct()
                .map(kept -> new SourceSet(entry, used, kept, headers, false))
                .collect(Collectors.toCollection(ArrayList::new));
        for (Source source : ways.get(0).all()) {
            if (language.has("includes_text") && source.growsInUtf8()) {
                ways.add(new SourceSet(entry, used, own, headers, true));
                break;
            }
        }
        return ways;
    }

    /** The sources that the entry names, or that a header names which the entry or one of its parts includes. */
    private List<Source> used(Source entry, List<Source> parts, List<Source> headers) {
        References references =
                new References(Stream.concat(sources.stream(), headers.stream()).toList());
        List<Source> starts = Stream.concat(
                        Stream.of(entry), references.reachedFrom(parts).stream().filter(headers::contains))
                .toList();
        return references.reachedFrom(starts).stream()
                .filter(file -> !headers.contains(file))
                .toList();
    }

    private static List<Source> others(List<Source> sources, Source entry) {
        return sources.stream()
                .filter(source -> source.language().equals(entry.language()) && !source.equals(entry))
                .toList();
    }

    /** A path that sorts part by part, so that all of a(1).zip comes after all of a.zip. */
    private static String orderKey(Source source) {
        return Names.withoutExtension(source.name()).replaceAll("(?i)(\\.zip)?/", "\0");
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
