package queens.workbench.grade.handin;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.archive.Archives;
import queens.support.files.Names;
import queens.workbench.grade.platform.Accounts;
import queens.workbench.grade.platform.Origin;
import queens.workbench.grade.platform.Platform;
import queens.workbench.grade.platform.Upload;
import queens.workbench.grade.roster.RosterMatcher;

/**
 * One file or folder directly in a folder of the download.
 *
 * @param folder the path of that folder: empty, or ending in a slash
 * @param name a folder's ends in a slash
 * @param files the file itself, or all the files below the folder
 * @param origin what a platform says of it
 * @param accounts the platform's ids for its owner, or those that it may be named for as a repository
 */
record FolderEntry(
        String folder, String name, List<DownloadFile> files, Optional<Origin> origin, List<String> accounts) {
    /** Groups files by the next part of their paths. What a platform has named becomes a folder for each attempt. */
    static List<FolderEntry> allIn(String folder, List<DownloadFile> files, RosterMatcher matcher) {
        Map<String, Supplier<String>> entries = new HashMap<>();
        for (DownloadFile file : files) {
            String name = firstPart(file.path().substring(folder.length()));
            entries.put(name, name.endsWith("/") ? () -> "" : file::textIfSmall);
        }
        Map<String, Upload> uploads =
                Platform.uploadsAmong(entries, number -> matcher.match(number).isSettled());
        Map<String, List<String>> repositories = Accounts.ofRepositories(entries.keySet().stream()
                .filter(name -> name.endsWith("/"))
                .map(name -> name.substring(0, name.length() - 1))
                .toList());
        Map<String, FolderEntry> byName = new TreeMap<>(Names.NATURAL_ORDER);
        for (DownloadFile file : files) {
            String rest = file.path().substring(folder.length());
            String first = firstPart(rest);
            Optional<Upload> upload = Optional.ofNullable(uploads.get(first));
            Optional<Origin> origin = upload.map(Upload::origin);
            String name = origin.map(known -> known.folder() + "/").orElse(first);
            List<String> accounts =
                    origin.map(Origin::accounts).orElse(repositories.getOrDefault(name.replace("/", ""), List.of()));
            byName.computeIfAbsent(name, any -> new FolderEntry(folder, name, new ArrayList<>(), origin, accounts))
                    .files()
                    .add(upload.map(known -> file.uploadedAs(
                                    folder + name + known.name() + rest.substring(first.length()), known.text()))
                            .orElse(file));
        }
        return List.copyOf(byName.values());
    }

    private static String firstPart(String path) {
        return path.contains("/") ? path.substring(0, path.indexOf('/') + 1) : path;
    }

    boolean isFolder() {
        return name.endsWith("/");
    }

    boolean mayHoldProgram(Languages languages) {
        return isFolder() || Archives.isNamedAsOne(name) || languages.of(name).isPresent();
    }

    /** The name without a folder's slash. */
    String bareName() {
        return isFolder() ? name.substring(0, name.length() - 1) : name;
    }

    String path() {
        return folder + bareName();
    }

    /** Whose it says it is: the name that a platform gave it, or its own without the extension. */
    String owner() {
        return origin.map(Origin::owner).orElse(isFolder() ? bareName() : Archives.withoutExtension(name));
    }

    HandIn unpack(InnerArchives archives) {
        Unpacker unpacker = new Unpacker(archives);
        for (DownloadFile file : files) {
            file.entry()
                    .ifPresentOrElse(
                            entry -> unpacker.add(entry.named(file.path()), 0),
                            () -> unpacker.refuse(file.path(), file.refusal()));
        }
        Optional<Instant> modified = files.stream()
                .flatMap(file -> file.entry().flatMap(FileTree.Entry::modified).stream())
                .max(Comparator.naturalOrder());
        return new HandIn(path(), owner(), origin, accounts, modified, unpacker.files(), unpacker.refusals());
    }
}
