package queens.checker.project;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Start;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * A submission's sources, and the programs that they form. Each file with a {@code main} is a program. {@link OwnFiles}
 * says which files count, {@link StartRule} ranks the programs, and {@link BuildRule} says what each is built with.
 */
public final class Project {
    private static final int MAX_FILES = 200;
    private static final int MAX_BYTES = 4 << 20;
    private final List<FileTree.Entry> files;
    private final List<Source> sources;
    private final List<Source> entries;
    private final Set<Source> imported;
    private final Optional<Source> meant;

    /** Throws a {@link RequestException} if there are no sources, or they are past the limits or cannot be read. */
    public Project(Submission submission, Languages languages) throws IOException {
        files = OwnFiles.among(submission.files(), languages);
        sources = followFirstLines(read(file -> languages.of(file.name())), languages);
        if (sources.isEmpty()) {
            throw new RequestException(unknownLanguage(submission, languages));
        }
        entries = sources.stream().filter(Source::hasEntryPoint).toList();
        // Lenient judging may have given a C++ program its right extension.
        meant = submission
                .start()
                .flatMap(start -> Stream.concat(
                                sources.stream().filter(source -> source.name().equals(start)),
                                sources.stream()
                                        .filter(source -> Names.withoutExtension(source.name())
                                                .equals(Names.withoutExtension(start))))
                        .findFirst());
        References references = new References(sources);
        imported = entries.stream()
                .flatMap(entry -> references.reachedFrom(List.of(entry)).stream())
                .collect(Collectors.toSet());
    }

    /** Where a program may start, the likeliest first. docs/grading.md gives the rule. */
    public List<Source> starts(List<String> preferredWords) {
        if (meant.isPresent()) {
            return List.of(meant.get());
        }
        Comparator<Source> likeliest =
                StartRule.likeliestFirst(entries.isEmpty() ? sources : entries, imported, preferredWords);
        return entries.isEmpty()
                ? sources.stream().sorted(likeliest).limit(1).toList()
                : entries.stream().sorted(likeliest).toList();
    }

    /** Every source: first those of {@link #starts}, in that order. */
    public List<Start> describeStarts(List<String> preferredWords) throws IOException {
        List<Start> found = new ArrayList<>();
        for (Source source : new LinkedHashSet<>(Lists.concat(starts(preferredWords), sources))) {
            SourceSet way = sources.size() == 1 || source.hasEntryPoint()
                    ? waysToBuild(source).get(0)
                    : SourceSet.of(source);
            found.add(new Start(
                    source.name(),
                    source.hasEntryPoint(),
                    isImported(source),
                    way.all().stream().map(Source::file).toList()));
        }
        return found;
    }

    /** Whether one program was saved clearly later than another. */
    public boolean isNewer(Source one, Source other) {
        ToIntFunction<Source> age = StartRule.ages(entries);
        return age.applyAsInt(one) < age.applyAsInt(other);
    }

    /** Whether another program uses this file. */
    public boolean isImported(Source source) {
        return imported.contains(source);
    }

    /** The ways to build a program, in the order to try them. */
    public List<SourceSet> waysToBuild(Source entry) throws IOException {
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
        return BuildRule.applyAll(new SourceSet(entry, used, loose, headers, false), rivals);
    }

    /** The program that starts here, with every other source of its language, whether or not that has a {@code main} too. */
    public SourceSet whole(Source entry) throws IOException {
        SourceSet way = waysToBuild(entry).get(0);
        return way.withLoose(others(sources, entry).stream()
                .filter(source -> !way.used().contains(source))
                .toList());
    }

    /** The sources that the entry names, or that a header names which the entry or one of its parts includes. */
    private List<Source> used(Source entry, List<Source> parts, List<Source> headers) {
        References references = new References(Lists.concat(sources, headers));
        List<Source> starts = Stream.concat(
                        Stream.of(entry), references.reachedFrom(parts).stream().filter(headers::contains))
                .toList();
        return references.reachedFrom(starts).stream()
                .filter(file -> !headers.contains(file))
                .toList();
    }

    /** One first line speaks for all the files in its language, since the modules that a program imports have none. */
    private static Optional<Language> namedByFirstLine(Source source, Languages languages) {
        String line = source.text().lines().findFirst().orElse("");
        return languages.sharingExtensionOf(source.name()).stream()
                .filter(language -> language.pattern("first_line")
                        .filter(pattern -> BoundedText.matcher(pattern, line).find())
                        .isPresent())
                .findFirst();
    }

    private static List<Source> followFirstLines(List<Source> sources, Languages languages) {
        Map<Language, Language> chosen = new HashMap<>();
        for (Source source : sources) {
            namedByFirstLine(source, languages).ifPresent(named -> chosen.putIfAbsent(source.language(), named));
        }
        return sources.stream()
                .map(source -> new Source(
                        source.file(), chosen.getOrDefault(source.language(), source.language()), source.text()))
                .toList();
    }

    private static List<Source> others(List<Source> sources, Source entry) {
        return sources.stream()
                .filter(source -> source.language().equals(entry.language()) && !source.equals(entry))
                .toList();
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
                            Message.of("compile.too-many-sources", file.name(), MAX_FILES, MAX_BYTES >> 20));
                }
                try {
                    found.add(new Source(file, language.get(), file.content().text()));
                } catch (IOException e) {
                    throw new RequestException(Messages.describe(e), e);
                }
            }
        }
        return found;
    }

    private static Message unknownLanguage(Submission submission, Languages languages) {
        if (submission.files().isEmpty()) {
            return Message.of("compile.no-source");
        }
        String names = Excerpt.line(
                submission.files().stream().map(FileTree.Entry::name).collect(Collectors.joining(", ")), 150);
        return Message.of(
                "compile.unknown-language",
                names,
                languages.all().stream()
                        .map(language -> language.words("extensions").get(0))
                        .distinct()
                        .collect(Collectors.joining(" ")));
    }
}
