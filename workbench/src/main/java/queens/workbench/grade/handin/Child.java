package queens.workbench.grade.handin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.files.Names;

/**
 * One file or folder directly in a folder of the download.
 *
 * @param folder the path of that folder: empty, or ending in a slash
 * @param name a folder's ends in a slash
 * @param files the file itself, or all the files below the folder
 */
record Child(String folder, String name, List<DownloadFile> files) {
    private static final Pattern MOODLE = Pattern.compile("(?s)^(.+?)_\\d+_assignsubmission_(?:file|onlinetext)_?");

    /** Groups files by the next part of their paths. Moodle's flat files become a folder for each student. */
    static List<Child> allIn(String folder, List<DownloadFile> files) {
        Map<String, List<DownloadFile>> byName = new TreeMap<>(Names.NATURAL_ORDER);
        for (DownloadFile file : files) {
            String rest = file.path().substring(folder.length());
            String name = rest.contains("/") ? rest.substring(0, rest.indexOf('/') + 1) : rest;
            String path = file.path();
            Matcher moodle = MOODLE.matcher(name);
            if (moodle.lookingAt()) {
                name = moodle.group().replaceFirst("(onlinetext|file)_?$", "file_/");
                path = folder + name + rest.substring(moodle.end()).replaceFirst("^/", "");
            }
            byName.computeIfAbsent(name, any -> new ArrayList<>())
                    .add(new DownloadFile(path, file.entry(), file.refusal()));
        }
        return byName.entrySet().stream()
                .map(group -> new Child(folder, group.getKey(), group.getValue()))
                .toList();
    }

    boolean isFolder() {
        return name.endsWith("/");
    }

    boolean isNamedByMoodle() {
        return MOODLE.matcher(name).lookingAt();
    }

    boolean mayHoldProgram(Languages languages) {
        return isFolder() || Unpacker.isZip(name) || languages.of(name).isPresent();
    }

    /** The name without a folder's slash. */
    String bareName() {
        return isFolder() ? name.substring(0, name.length() - 1) : name;
    }

    String path() {
        return folder + bareName();
    }

    /** Whose it says it is: the name that Moodle gave it, or its own without the extension. */
    String owner() {
        Matcher moodle = MOODLE.matcher(name);
        if (moodle.lookingAt()) {
            return moodle.group(1);
        }
        return isFolder() ? bareName() : Names.withoutExtension(name);
    }

    HandIn unpack() {
        Unpacker unpacker = new Unpacker();
        for (DownloadFile file : files) {
            file.entry()
                    .ifPresentOrElse(
                            entry -> unpacker.add(
                                    new FileTree.Entry(file.path(), entry.size(), entry.content(), entry.path()), 0),
                            () -> unpacker.refuse(file.path(), file.refusal()));
        }
        return new HandIn(path(), owner(), isNamedByMoodle(), unpacker.files(), unpacker.refusals());
    }
}
