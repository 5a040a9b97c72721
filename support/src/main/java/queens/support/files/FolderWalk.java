package queens.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;

/** Lists the files of a folder and its subfolders, within limits. */
public final class FolderWalk extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Map<Path, BasicFileAttributes> found = new LinkedHashMap<>();
    private final Map<Path, Message> refused = new LinkedHashMap<>();

    private final List<Path> passedOver = new ArrayList<>();

    private FolderWalk(Path root) {
        this.root = root;
    }

    /** Fills the listing, and returns the folders that are {@linkplain FolderLock#isHalfWritten half written}. */
    public static List<Path> list(Path folder, boolean followLinks, Listing listing) throws IOException {
        FolderWalk reader = new FolderWalk(folder.toRealPath());
        Set<FileVisitOption> options = followLinks ? Set.of(FileVisitOption.FOLLOW_LINKS) : Set.of();
        Files.walkFileTree(reader.root, options, Integer.MAX_VALUE, reader);
        Function<Path, String> names = reader.names();

        reader.found.forEach((file, attributes) -> listing.add(
                names.apply(file),
                attributes.size(),
                () -> LargeBytes.readExpecting(file, (int) attributes.size()),
                Optional.of(file),
                Optional.of(attributes.lastModifiedTime().toInstant())));
        reader.refused.forEach((file, reason) -> listing.refuse(names.apply(file), reason));
        reader.passedOver.forEach(litter -> listing.passOver(names.apply(litter) + "/"));
        return reader.found.keySet().stream()
                .filter(file -> file.endsWith(Journal.FILE))
                .map(file -> requireNonNull(file.getParent()))
                .toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        if (!folder.equals(root) && isLitter(folder)) {
            passedOver.add(folder);
            return FileVisitResult.SKIP_SUBTREE;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        if (attributes.isRegularFile()) {
            found.put(file, attributes);
        } else if (!isLitter(file)) {
            refused.put(
                    file,
                    attributes.isSymbolicLink() ? Message.of("files.symbolic-link") : Message.of("files.not-regular"));
        }
        if (found.size() > Listing.MAX_FILES) {
            throw new RequestException(Message.of("files.too-many", root, Listing.MAX_FILES));
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
        if (file.equals(root)) {
            throw e;
        }
        if (!isLitter(file)) {
            refused.put(file, Message.of("files.unreadable"));
        }
        return FileVisitResult.CONTINUE;
    }

    private static boolean isLitter(Path file) {
        return Names.isLitter(String.valueOf(file.getFileName()));
    }

    /** Names are as the locale reads them, unless they came out of an archive in another encoding. */
    private Function<Path, String> names() {
        List<Path> all = Lists.concat(found.keySet(), refused.keySet());
        if (all.stream().noneMatch(this::isUndecodable)) {
            return this::name;
        }
        // A short GBK name such as 郑伟 is also valid UTF-8, for letters below U+0800.
        Predicate<Path> foreign =
                file -> isUndecodable(file) || name(file).chars().allMatch(c -> c < 0x800);
        NameDecoder decoder = new NameDecoder(
                all.stream().filter(foreign).sorted().map(this::rawName).toList());
        return file -> foreign.test(file) ? decoder.decode(rawName(file)) : name(file);
    }

    private String name(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private boolean isUndecodable(Path file) {
        return name(file).indexOf('\uFFFD') >= 0;
    }

    /** A name that the locale cannot decode keeps its bytes only in the path's URI. */
    private byte[] rawName(Path file) {
        String encoded = file.toUri()
                .toASCIIString()
                .substring(root.toUri().toASCIIString().length());
        return java.net.URLDecoder.decode(encoded.replace("+", "%2B"), ISO_8859_1)
                .getBytes(ISO_8859_1);
    }
}
