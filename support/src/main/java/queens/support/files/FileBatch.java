package queens.support.files;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/**
 * The one place that writes a user's files. Nothing is replaced or deleted unless a copy of it is kept, or it is
 * unchanged output of ours.
 *
 * <p>No file is ever half written. Each is staged under a hidden name beside its target, and {@link #commit} renames
 * them all, so a full disk is met before anything is replaced. Closing drops what is left.
 */
public final class FileBatch implements Closeable {
    private static final int MAX_NAMED = 3;

    private final Map<Path, Journal.Step> steps = new LinkedHashMap<>();
    private final Map<Path, String> digests = new HashMap<>();

    /** The files whose content would be gone after the commit, as the caller named them, by their real paths. */
    private final Map<Path, Path> displaced = new LinkedHashMap<>();

    private final Map<Path, Earlier> known = new HashMap<>();
    private final NewFolders made = new NewFolders();
    private final Optional<Path> locked;

    /** What a caller may know of a file's present content. Without that, the {@link Receipts} decide. */
    public enum Earlier {
        /** It can be made again, or the new content has all of it. */
        DISPENSABLE,
        /** It is kept even if we wrote it. */
        PRECIOUS
    }

    public FileBatch() {
        locked = Optional.empty();
    }

    /** A batch whose commit, if it is cut short, is finished by whoever takes the lock next. */
    public FileBatch(FolderLock lock) {
        locked = Optional.of(lock.folder());
    }

    /** Writes one file, and says what was kept. A device or a pipe is written to as it is. */
    public static List<Message> write(Path file, byte[] bytes) throws IOException {
        if (isDevice(file)) {
            Files.write(file, bytes);
            return List.of();
        }
        try (FileBatch batch = new FileBatch()) {
            batch.add(file, bytes);
            return batch.commit();
        }
    }

    /** Fails now if {@link #write} would, so that no long job ends in an unwritable result. */
    public static void requireWritable(Path file) throws IOException {
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new RequestException(Message.of("files.no-folder", file));
        }
        if (!isDevice(file)) {
            try (FileBatch probe = new FileBatch()) {
                probe.add(file, new byte[0]);
            }
        }
    }

    public void add(Path file, byte[] bytes) throws IOException {
        Path target = stage(file, new ByteArrayInputStream(bytes), file, Files.exists(file));
        digests.put(target, DigestUtils.sha256Hex(bytes));
        displaced.remove(target);
        if (Files.exists(target) && !(Files.isReadable(target) && LargeBytes.holds(target, bytes))) {
            displaced.put(target, file);
        }
    }

    public void add(Path file, byte[] bytes, Earlier earlier) throws IOException {
        add(file, bytes);
        regard(file, earlier);
    }

    /** Says what the file's present content is worth, in case this batch replaces or deletes it. */
    public void regard(Path file, Earlier earlier) throws IOException {
        if (Files.exists(file)) {
            known.put(file.toRealPath(), earlier);
        }
    }

    /** Deletes the file at the commit, in its turn. */
    public void delete(Path file) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Path target = requireNonNull(file.toAbsolutePath().getParent())
                    .toRealPath()
                    .resolve(file.getFileName());
            plan(target, Optional.empty());
            if (Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
                displaced.put(target, file);
            }
        }
    }

    /** Makes all the changes. If it kept any file, the result says where, and how to go back. */
    public List<Message> commit() throws IOException {
        List<Journal.Step> changes = List.copyOf(steps.values());
        List<Message> kept = keepDisplaced();
        // The copies come first, so that a commit that is cut short has lost nothing.
        List<Journal.Step> all = Stream.concat(steps.values().stream().skip(changes.size()), changes.stream())
                .toList();
        for (Journal.Step step : all) {
            if (step.staged().filter(Files::notExists).isPresent()) {
                throw new RequestException(Message.of("files.copy-deleted", step.target()));
            }
        }
        if (locked.isPresent() && !all.isEmpty()) {
            // From the journal on, the staged files must outlive a failure.
            all.forEach(step -> step.staged().ifPresent(StagedFiles::release));
            Journal.write(locked.get(), all);
            steps.clear();
            Journal.run(locked.get(), all);
        } else {
            run(all);
        }
        Receipts.record(digests);
        return kept;
    }

    @Override
    public void close() throws IOException {
        for (Journal.Step step : steps.values()) {
            discard(step);
        }
        made.removeEmpty();
    }

    private void run(List<Journal.Step> all) throws IOException {
        for (Journal.Step step : all) {
            if (step.staged().isPresent()) {
                Files.move(step.staged().get(), step.target(), StandardCopyOption.ATOMIC_MOVE);
                StagedFiles.release(step.staged().get());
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

    private List<Message> keepDisplaced() throws IOException {
        Receipts receipts = new Receipts();
        List<Path> files = new ArrayList<>();
        for (Map.Entry<Path, Path> file : displaced.entrySet()) {
            Earlier earlier = known.get(file.getKey());
            if (Files.isRegularFile(file.getKey())
                    && Files.size(file.getKey()) > 0
                    && (earlier == null ? !receipts.cover(file.getKey()) : earlier == Earlier.PRECIOUS)) {
                files.add(file.getValue());
            }
        }
        displaced.clear();
        if (files.isEmpty()) {
            return List.of();
        }
        Backups backups = locked.isPresent() ? Backups.SUFFIXED : Backups.BEFORE_EXTENSION;
        int number = backups.freeNumber(files);
        for (Path file : files) {
            try (InputStream content = Files.newInputStream(file)) {
                stage(backups.name(file, number), content, file, true);
            }
        }
        Message first = Messages.list(files.stream()
                .limit(MAX_NAMED)
                .map(file -> backups.name(file, number))
                .toList());
        return List.of(Messages.escaped(
                files.size() == 1
                        ? Message.of("files.kept-one", files.get(0), first)
                        : Message.of(
                                "files.kept-several",
                                files.size(),
                                files.size() > MAX_NAMED ? Message.of("files.and-so-on", first) : first,
                                backups.mark(number))));
    }

    /**
     * Returns the file's real path.
     *
     * @param model the file whose permissions it gets, if that exists
     * @param flush whether the bytes must be on the disk before the name is
     */
    Path stage(Path file, InputStream content, Path model, boolean flush) throws IOException {
        boolean replaces = Files.exists(file);
        if (replaces && (!Files.isRegularFile(file) || !Files.isWritable(file))) {
            throw new RequestException(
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
            try (FileChannel out = StagedFiles.create(staged)) {
                if (Files.exists(model)
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(staged, Files.getPosixFilePermissions(model));
                }
                IOUtils.copyLarge(content, Channels.newOutputStream(out), new byte[1 << 16]);
                if (flush) {
                    out.force(false);
                }
            }
            return target;
        } catch (InterruptedIOException stopping) {
            throw stopping;
        } catch (IOException e) {
            throw new RequestException(Message.of("files.cannot-write", file, reason(e, staged)), e);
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
        step.staged().ifPresent(StagedFiles::release);
    }

    private static boolean isDevice(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }
}
