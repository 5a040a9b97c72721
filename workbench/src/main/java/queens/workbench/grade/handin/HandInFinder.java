package queens.workbench.grade.handin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.support.archive.Archives;
import queens.support.files.Names;
import queens.workbench.grade.roster.RosterMatcher;

/** Divides a class's download into hand-ins: each file or folder at the top, once any wrapper is looked through. */
public final class HandInFinder {
    private static final Set<String> BUILD_OUTPUT =
            Set.of(".exe", ".o", ".obj", ".class", ".pyc", ".out", ".pdb", ".ilk");

    private final Languages languages;
    private final RosterMatcher matcher;
    private final InnerArchives archives;
    private final List<HandIn> handIns = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();

    public HandInFinder(Languages languages, RosterMatcher matcher, InnerArchives archives) {
        this.archives = archives;
        this.languages = languages;
        this.matcher = matcher;
    }

    /** What belongs to no hand-in, and why. */
    public List<Message> notes() {
        return notes;
    }

    /** Leaves out the teacher's own files, such as the roster or an earlier gradebook. */
    public List<HandIn> find(FileTree tree, Predicate<FileTree.Entry> isTeachers) {
        List<DownloadFile> files = new ArrayList<>();
        tree.files().values().stream().filter(isTeachers.negate()).forEach(entry -> files.add(DownloadFile.of(entry)));
        List<Refusal> outside = new ArrayList<>();
        tree.refusals().forEach((name, reason) -> {
            if (leadsOutside(name)) {
                outside.add(new Refusal(name, reason));
            } else if (Litter.covers(name)) {
                archives.litter.add(name);
            } else {
                files.add(DownloadFile.refused(name, reason));
            }
        });
        divide(FolderEntry.allIn("", files, matcher), false);
        outside.forEach(this::addOutside);
        Litter.note(Lists.concat(tree.litter(), archives.litter)).ifPresent(notes::add);
        return handIns;
    }

    /** An entry that leads out of the download is in no folder. It is a hand-in with no files if it names a student. */
    private void addOutside(Refusal refusal) {
        Names.parts(Archives.withoutExtension(refusal.path())).stream()
                .filter(part -> matcher.match(part).firm())
                .findFirst()
                .ifPresentOrElse(
                        owner -> handIns.add(new HandIn(
                                refusal.path(),
                                owner,
                                Optional.empty(),
                                List.of(),
                                Optional.empty(),
                                List.of(),
                                List.of(refusal))),
                        () -> notes.add(refusal.message()));
    }

    private static boolean leadsOutside(String name) {
        return Names.parts(name).contains("..") || name.matches("(?s)(/|[A-Za-z]:).*");
    }

    private void divide(List<FolderEntry> children, boolean inZip) {
        List<FolderEntry> programs = children.stream()
                .filter(child -> child.mayHoldProgram(languages))
                .toList();
        Set<String> owners = programs.stream().map(FolderEntry::owner).collect(Collectors.toSet());
        for (FolderEntry child : children) {
            WrapperClues clues = new WrapperClues(child, programs.size() == 1, inZip, matcher, languages, archives);
            boolean besideProgram = owners.contains(child.owner());
            if (WrapperRule.firstFor(clues).wraps) {
                divide(clues.children(), inZip || !child.isFolder());
            } else if (isSpareBuildOutput(child, besideProgram)) {
                notes.add(Message.of("grade.skipped-build-output", child.path()));
            } else if (besideProgram && !child.mayHoldProgram(languages) && !LeftOut.isCode(child.name(), languages)) {
                notes.add(Message.of("grade.skipped-beside-program", child.path()));
            } else {
                handIns.add(child.unpack(archives));
            }
        }
    }

    /** If {@code Amy.exe} is all that Amy handed in, it is her hand-in, and her row says what is wrong with it. */
    private boolean isSpareBuildOutput(FolderEntry child, boolean besideProgram) {
        return BUILD_OUTPUT.contains(Names.extension(child.name()))
                && (besideProgram || matcher.match(child.name()).students().isEmpty());
    }
}
