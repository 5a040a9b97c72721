package queens.workbench.grade.handin;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Languages;
import queens.checker.project.OwnFiles;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.support.archive.Archives;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.tasks.Mishap;

/** What of a hand-in is not judged, because it cannot be read or lies among a tool's files. */
final class LeftOut {
    private static final int MOST_LISTED = 20;

    /** A hand-in with more sources or larger ones is not compiled, so those need not be read here. */
    private static final int MOST_READ = 400;

    private static final int LARGEST_READ = 4 << 20;

    private final HandIn handIn;
    private final Languages languages;
    private final boolean hasSource;

    LeftOut(HandIn handIn, Languages languages) {
        this.handIn = handIn;
        this.languages = languages;
        this.hasSource = handIn.files().stream()
                .anyMatch(file -> languages.of(file.name()).isPresent());
    }

    static boolean isCode(String name, Languages languages) {
        return languages.ofSourceOrHeader(name).isPresent();
    }

    /** The refusals, and the sources that were passed over. */
    List<Message> remarks() {
        List<Message> remarks = new ArrayList<>();
        handIn.refusals().stream().limit(MOST_LISTED).map(Refusal::message).forEach(remarks::add);
        if (handIn.refusals().size() > MOST_LISTED) {
            remarks.add(Message.of("grade.refused-more", handIn.refusals().size() - MOST_LISTED, handIn.path()));
        }
        Set<String> own = ownAmong(handIn.files());
        List<String> skipped = handIn.files().stream()
                .map(FileTree.Entry::name)
                .filter(name -> !own.contains(name) && languages.of(name).isPresent())
                .toList();
        if (!skipped.isEmpty()) {
            remarks.add(Message.of(
                    "grade.skipped-tools-sources", skipped.size(), Messages.line(Messages.list(skipped), 300)));
        }
        return remarks;
    }

    /** The first thing that may hold a program and cannot be read. A zip's checksums are tested only by reading. */
    Optional<Message> damage() throws InterruptedIOException {
        Set<String> own = ownAmong(Lists.concat(
                handIn.files(),
                handIn.refusals().stream()
                        .map(refusal -> FileTree.Entry.of(refusal.path(), new byte[0]))
                        .toList()));
        Optional<Message> damage = handIn.refusals().stream()
                .filter(refusal -> own.contains(refusal.path())
                        && (mayHoldProgram(refusal.path()) || mayBeAFolder(refusal.path())))
                .map(Refusal::message)
                .findFirst();
        Iterator<FileTree.Entry> files = handIn.files().stream()
                .filter(file -> own.contains(file.name()) && mayHoldProgram(file.name()) && file.size() <= LARGEST_READ)
                .limit(MOST_READ)
                .iterator();
        while (damage.isEmpty() && files.hasNext()) {
            FileTree.Entry file = files.next();
            damage = Mishap.containAny(
                    () -> {
                        file.content().read();
                        return Optional.empty();
                    },
                    mishap -> Optional.of(mishap.why()));
        }
        return damage;
    }

    /** A document is searched only where there is no source. A lone packed file, such as {@code data.csv.gz}, is what it packs. */
    private boolean mayHoldProgram(String name) {
        String extension = Names.extension(name);
        if (Archives.isNamedAsOne(name)) {
            String packed = Archives.withoutExtension(name);
            return !extension.equals(".gz")
                    || !packed.equals(Names.withoutExtension(name))
                    || Names.extension(packed).isEmpty()
                    || isCode(packed, languages);
        }
        return isCode(name, languages) || (!hasSource && Documents.isNamedAsOne(name));
    }

    /** A name that was too long ends in dots. */
    private static boolean mayBeAFolder(String name) {
        return Names.extension(name).length() <= 1;
    }

    private Set<String> ownAmong(List<FileTree.Entry> files) {
        String wrapper = Names.folder(handIn.path());
        return OwnFiles.among(
                        files.stream()
                                .map(file -> file.named(file.name().substring(wrapper.length())))
                                .toList(),
                        languages)
                .stream()
                .map(file -> wrapper + file.name())
                .collect(Collectors.toSet());
    }
}
