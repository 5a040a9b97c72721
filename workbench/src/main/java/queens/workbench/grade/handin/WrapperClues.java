package queens.workbench.grade.handin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.archive.Archives;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.RosterMatcher;

/** What tells a wrapper around several hand-ins from one student's folder or zip. A zip is opened only when asked. */
final class WrapperClues {
    private static final Pattern PROJECT_FILE = Pattern.compile(
            "(?i)^(src/.*|pom\\.xml|CMakeLists\\.txt|Cargo\\.toml|main\\.\\w+|[^/]*\\.(sln|iml|dev|cbp))");

    final FolderEntry child;
    /** Whether nothing beside it could hold a program. */
    final boolean alone;

    final RosterMatcher matcher;
    private final Languages languages;
    private final boolean inZip;
    private final InnerArchives archives;
    private @Nullable List<DownloadFile> contents;

    WrapperClues(
            FolderEntry child,
            boolean alone,
            boolean inZip,
            RosterMatcher matcher,
            Languages languages,
            InnerArchives archives) {
        this.archives = archives;
        this.child = child;
        this.alone = alone;
        this.inZip = inZip;
        this.matcher = matcher;
        this.languages = languages;
    }

    Match ownName() {
        return matcher.match(child.bareName());
    }

    /** The files of a folder or a zip; none for anything else. */
    List<DownloadFile> contents() {
        if (contents == null) {
            contents = child.isFolder() ? child.files() : unzipped();
        }
        return contents;
    }

    List<FolderEntry> children() {
        return FolderEntry.allIn(child.path() + "/", contents(), matcher);
    }

    Stream<String> innerPaths() {
        int start = child.path().length() + 1;
        return contents().stream().map(file -> file.path().substring(start));
    }

    boolean hasProjectFile() {
        return innerPaths().anyMatch(PROJECT_FILE.asMatchPredicate());
    }

    long programs() {
        return children().stream()
                .filter(inner -> inner.mayHoldProgram(languages))
                .count();
    }

    /** Only one zip on a path is looked through, which bounds the nesting. */
    private List<DownloadFile> unzipped() {
        Optional<FileTree.Entry> zip = child.files().get(0).entry();
        if (inZip || !Archives.isNamedAsOne(child.name()) || zip.isEmpty()) {
            return List.of();
        }
        List<DownloadFile> files = new ArrayList<>();
        try {
            archives.open(
                    zip.get(),
                    entry -> files.add(DownloadFile.of(entry)),
                    (name, reason) -> files.add(DownloadFile.refused(name, reason)));
            return files;
        } catch (IOException reportedWithTheHandIn) {
            return List.of();
        }
    }
}
