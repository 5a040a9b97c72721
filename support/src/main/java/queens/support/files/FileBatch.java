package queens.support.files;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;

/**
 * Writes files so that none is ever half written. Each is staged under a hidden name beside its target, and
 * {@link #commit} renames them all, so a full disk is met before anything is replaced. Closing drops what is left.
 */
public final class FileBatch implements Closeable {
    private final Map<Path, Journal.Step> steps = new LinkedHashMap<>();
    private final NewFolders made = new NewFolders();
    private final Optional<Path> locked;

    public FileBatch() {
        locked = Optional.empty();
    }

    /** A batch whose commit, if it is cut short, is finished by whoever takes the lock next. */
    public FileBatch(FolderLock lock) {
        locked = Optional.of(lock.folder());
    }

    /** Replaces one file. A device or a pipe is written to as it is. */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (isDevice(file)) {
            Files.write(file, bytes);
            return;
        }
        try (FileBatch batch = new FileBatch()) {
            batch.add(file, bytes);
            batch.commit();
        }
    }

    /** Fails now if {@link #write} would, so that no long job ends in an unwritable result. */
    public static void requireWritable(Path file) throws IOException {
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new MessageException(Message.of("files.no-folder", file));
        }
        if (!isDevice(file)) {
            try (FileBatch probe = new FileBatch()) {
                probe.add(file, new byte[0]);
            }
        }
    }

    /** The first of NAME.bak, NAME.bak2 and so on that is free. */
    static Path backupName(Path file) {
        for (int number = 1; ; number++) {
            // A URI keeps the bytes of a name that the locale cannot decode.
            Path backup = Path.of(URI.create(file.toUri() + ".bak" + (number == 1 ? "" : number)));
            if (!Files.exists(backup, LinkOption.NOFOLLOW_LINKS)) {
                return backup;
            }
        }
    }

    public void add(Path file, byte[] bytes) throws IOException {
        stage(file, bytes, Files.exists(file));
    }

    /** Copies a file to its {@link #backupName}. Call it before adding the file's replacement. */
    public void backUp(Path file) throws IOException {
        stage(backupName(file), Files.readAllBytes(file), true);
    }

    /** Deletes the file at the commit, in its turn. */
    public void delete(Path file) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Path folder = requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
            plan(folder.resolve(file.getFileName()), Optional.empty());
        }
    }

    public void commit() throws IOException {
        List<Journal.Step> all = List.copyOf(steps.values());
        for (Journal.Step step : all) {
            if (step.staged().filter(Files::notExists).isPresent()) {
                throw new MessageException(Message.of("files.copy-deleted", step.target()));
            }
        }
        if (locked.isPresent() && !all.isEmpty()) {
            Journal.write(locked.get(), all);
            // From here on the staged files are the journal's, and must outlive a failure.
            steps.clear();
            Journal.run(locked.get(), all);
            return;
        }
        for (Journal.Step step : all) {
            if (step.staged().isPresent()) {
                Files.move(step.staged().get(), step.target(), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.deleteIfExists(step.target());
            }
        }
        steps.clear();
        all.stream()
                .map(step -> requireNonNull(step.target().getParent()))
                .distinct()
                .forEach(folder -> Leftovers.sweep(folder, false));
    }

    @Override
    public void close() throws IOException {
        for (Journal.Step step : steps.values()) {
            discard(step);
        }
        made.removeEmpty();
    }

    /** With {@code flush}, the bytes are on the disk before the name is. */
    void stage(Path file, byte[] bytes, boolean flush) throws IOException {
        boolean replaces = Files.exists(file);
        if (replaces && (!Files.isRegularFile(file) || !Files.isWritable(file))) {
            throw new MessageException(
                    Files.isDirectory(file)
                            ? Message.of("files.is-folder", file)
                            : Message.of("files.read-only", file));
        }
        Path staged = file;
        try {
            Path target = replaces
                    ? file.toRealPath()
                    : made.create(requireNonNull(file.toAbsolutePath().getParent()))
                            .resolve(file.getFileName());
            staged = target.resolveSibling(Leftovers.newName());
            plan(target, Optional.of(staged));
            try (FileChannel out = FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(out).write(bytes);
                if (flush) {
                    out.force(false);
                }
            }
            if (replaces && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(staged, Files.getPosixFilePermissions(target));
            }
        } catch (IOException e) {
            throw new MessageException(Message.of("files.cannot-write", file, reason(e, staged)), e);
        }
    }

    /** The staged file's name would mean nothing to the user, so it is left out. */
    private static Message reason(IOException failure, Path staged) {
        if (failure instanceof FileSystemException fault && staged.toString().equals(fault.getFile())) {
            if (fault instanceof AccessDeniedException) {
                return Message.of("files.denied");
            }
            if (fault instanceof NoSuchFileException) {
                return Message.of("files.missing");
            }
            if (fault.getReason() != null) {
                return Messages.text(fault.getReason());
            }
        }
        return Messages.describe(failure);
    }

    private void plan(Path target, Optional<Path> staged) throws IOException {
        Journal.Step earlier = steps.put(
                target, new Journal.Step(target, staged, locked.isPresent() ? Journal.fingerprint(target) : ""));
        if (earlier != null) {
            discard(earlier);
        }
    }

    private static void discard(Journal.Step step) throws IOException {
        if (step.staged().filter(Files::exists).isPresent()) {
            Files.deleteIfExists(step.staged().get());
        }
    }

    private static boolean isDevice(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }
}
