package queens.checker.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.Languages;
import queens.checker.project.BoundedText;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.Resources;
import queens.support.files.Names;

/**
 * Lays sources out for a compiler. A file that nothing refers to gets a plain name, which no tool can take
 * for an option or a module; messages are translated back.
 */
final class Staging {
    private static final String SUPPLIED = ".supplied/";
    private static final String ALL_HEADERS = "bits/stdc++.h";
    private static final int MAX_PATH_LENGTH = 1000;
    private static final int MAX_NAME_BYTES = 255;
    private static final Pattern OUTPUT_NAME = Pattern.compile("(?i)program(\\.\\w+)?/");

    private final SourceSet sources;
    private final Map<String, Source> byStagedName = new LinkedHashMap<>();
    private final List<String> units = new ArrayList<>();

    Staging(SourceSet sources) {
        this.sources = sources;
        String common = Names.folder(sources.entry().name());
        for (Source source : sources.all()) {
            while (!source.name().startsWith(common)) {
                common = Names.folder(common.substring(0, common.length() - 1));
            }
        }
        // A compiler that is given only the entry finds the other files by their own names.
        boolean compilesAll = sources.language().text("compile").contains("{sources}");
        boolean usedAreCompiled = !sources.language().has("includes_text");
        int start = common.length();
        // The compiler's output is called program, and so may a student's folder be.
        String prefix = sources.all().stream()
                        .anyMatch(source -> OUTPUT_NAME
                                .matcher(source.name().substring(start))
                                .lookingAt())
                ? "sources/"
                : "";
        for (Source source : sources.all()) {
            String name = prefix + source.name().substring(start);
            boolean renamed = source.equals(sources.entry())
                    || (compilesAll && sources.loose().contains(source));
            if (renamed) {
                String extension = Languages.extension(name);
                name = Names.folder(name) + "queens_source_" + (byStagedName.size() + 1)
                        + (sources.language().words("extensions").contains(extension) && extension.matches("\\.[a-z]+")
                                ? extension
                                : sources.language().words("extensions").get(0));
            }
            byStagedName.put(name, source);
            if (renamed || (usedAreCompiled && sources.used().contains(source))) {
                units.add(name.startsWith("queens_source_") ? name : "./" + name);
            }
        }
    }

    SourceSet sources() {
        return sources;
    }

    /** The files to hand to the compiler, the entry first. */
    List<String> units() {
        return units;
    }

    /** The flags that let the compiler find headers in any of their folders, as an IDE's project settings would. */
    List<String> headerFlags() {
        String flag = sources.language().text("header_flag");
        return Stream.concat(
                        byStagedName.entrySet().stream()
                                .filter(staged -> sources.headers().contains(staged.getValue()))
                                .map(staged -> Names.folder(staged.getKey())),
                        Stream.of(SUPPLIED).filter(any -> needsAllHeaders()))
                .filter(any -> !flag.isEmpty())
                .map(folder -> flag + "./" + folder)
                .distinct()
                .toList();
    }

    /** Only GCC's library has this header. Ours is searched last, so it serves only where there is no other. */
    private boolean needsAllHeaders() {
        return sources.language().id().equals("cpp")
                && sources.all().stream().anyMatch(source -> source.text().contains(ALL_HEADERS));
    }

    /** The same for the same program, whatever its files were called. */
    String key() throws IOException {
        StringBuilder key = new StringBuilder(units.toString());
        for (Map.Entry<String, Source> staged : byStagedName.entrySet()) {
            byte[] bytes = bytes(staged.getValue());
            key.append(String.join("\0", "", staged.getKey(), "" + bytes.length, new String(bytes, ISO_8859_1)));
        }
        return key.toString();
    }

    void writeTo(Path folder) throws IOException {
        for (Map.Entry<String, Source> staged : byStagedName.entrySet()) {
            if (isUnusable(staged.getKey())) {
                throw new RequestException(
                        Message.of("compile.impossible-name", staged.getValue().name()));
            }
        }
        for (Map.Entry<String, Source> staged : byStagedName.entrySet()) {
            Path file;
            try {
                file = folder.resolve(staged.getKey()).normalize();
            } catch (InvalidPathException e) {
                throw new JudgeException(
                        Message.of("compile.unusable-name", staged.getValue().name()), e);
            }
            if (!file.startsWith(folder)) {
                throw new RequestException(
                        Message.of("compile.escaping-name", staged.getValue().name()));
            }
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, bytes(staged.getValue()));
        }
        if (needsAllHeaders()) {
            Path header = folder.resolve(SUPPLIED + ALL_HEADERS);
            Files.createDirectories(requireNonNull(header.getParent()));
            Files.write(header, Resources.bytes(Staging.class, "/queens/checker/all_headers.h"));
        }
    }

    private byte[] bytes(Source source) throws IOException {
        return sources.asSaved()
                ? source.file().content().withoutEditorMarks()
                : sources.language()
                        .pattern("drop")
                        .map(drop -> BoundedText.matcher(drop, source.text()).replaceAll(""))
                        .orElse(source.text())
                        .getBytes(UTF_8);
    }

    /** An archive can hold names that no folder could: too long, with a NUL, or both a file's and a folder's. */
    private boolean isUnusable(String name) {
        return name.indexOf('\0') >= 0
                || name.length() > MAX_PATH_LENGTH
                || Names.parts(name).stream().anyMatch(part -> part.getBytes(UTF_8).length > MAX_NAME_BYTES)
                || byStagedName.keySet().stream().anyMatch(other -> other.startsWith(name + "/"));
    }

    /** Whether a compiler's message points at one of the sources, or at a function that none of them has. */
    static boolean namesASource(String log) {
        return log.contains("queens_source_") || log.contains("undefined reference");
    }

    /** From each staged name to the student's own. */
    Map<String, String> ownNames() {
        Map<String, String> names = new HashMap<>();
        byStagedName.forEach((staged, source) -> {
            if (Names.fileName(staged).startsWith("queens_source_")) {
                names.put(staged, source.name());
            }
        });
        return names;
    }

    /** Puts the student's own file names back into a message, and takes the folder that it ran in out. */
    static String translate(String message, Path folder, Map<String, String> ownNames) {
        String text = message.replace(folder + File.separator, "").replace(folder + "/", "");
        for (Map.Entry<String, String> name : ownNames.entrySet()) {
            text = text.replace("./" + name.getKey(), name.getKey()).replace(name.getKey(), name.getValue());
        }
        for (Map.Entry<String, String> name : ownNames.entrySet()) {
            text = text.replace(Names.fileName(name.getKey()), Names.fileName(name.getValue()));
        }
        return text;
    }
}
