package queens.generator.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.boards.BoardAnswers;
import queens.generator.selection.Candidate;
import queens.generator.selection.TestChooser;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;
import queens.support.files.Names;
import queens.support.text.SavedText;

/** A folder that tests are being written to. Nothing in it changes before {@link #commit}. */
public final class SuiteFolder implements Closeable {
    public static final String EDITED = "edited";

    private static final Pattern NUMBERED = Pattern.compile("(?:sample|secret)/(\\d{1,6})-.*");

    private final Path folder;
    private final Problem problem;
    private final Manifest manifest;
    private final FileBatch batch;
    private final Set<String> dropped = new HashSet<>();
    private final Set<String> present = new HashSet<>();
    private final Set<String> annotated = new HashSet<>();

    public SuiteFolder(Path folder, Problem problem, FolderLock lock) throws IOException {
        this.batch = new FileBatch(lock);
        this.folder = folder;
        this.problem = problem;
        manifest = ownManifest(folder);
        if (Files.exists(folder)) {
            try (FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW)) {
                tree.files().keySet().stream()
                        .filter(name -> name.endsWith(".in") || name.endsWith(".ans"))
                        .forEach(name -> present.add(Names.withoutExtension(name)));
                annotated.addAll(GeneratedFiles.annotatedIn(tree));
            }
        }
    }

    /** Drops the tests that the generator wrote, and returns the others' boards with their families. */
    public Map<Board, String> dropGenerated() throws IOException {
        Map<Board, String> kept = new LinkedHashMap<>();
        for (String test : unlisted()) {
            kept.put(read(test).board(), "");
        }
        for (String test : manifest.tests()) {
            boolean ours = Candidate.isGenerated(manifest.family(test))
                    && NUMBERED.matcher(test).matches();
            // Only names that the folder really has are touched: a manifest may say anything.
            boolean onDisk = present.contains(test) && Files.exists(folder.resolve(test + ".in"));
            if (ours && onDisk && (annotated.contains(test) || wasEdited(test))) {
                manifest.describe(test, EDITED, "", "changed after it was generated");
                ours = false;
            }
            if (ours) {
                if (present.remove(test)) {
                    dropped.add(test);
                    GeneratedFiles.release(folder, test, manifest, batch);
                }
                manifest.remove(test);
            } else if (onDisk) {
                kept.put(read(test).board(), manifest.family(test));
            }
        }
        return kept;
    }

    /** Adds a test under the lowest free number, and returns its name. */
    public String add(Input input, long answer, TestChooser.Choice choice, int digits) throws IOException {
        BitSet taken = new BitSet();
        for (String test : present) {
            Matcher numbered = NUMBERED.matcher(test);
            if (numbered.matches()) {
                taken.set(Integer.parseInt(numbered.group(1)));
            }
        }
        String name = String.format(
                Locale.ROOT,
                "%s/%0" + digits + "d-%s",
                choice.sample() ? "sample" : "secret",
                taken.nextClearBit(1),
                choice.candidate().family());
        byte[] bytes = input.canonicalText().getBytes(US_ASCII);
        batch.add(folder.resolve(name + ".in"), bytes);
        batch.add(folder.resolve(name + ".ans"), BoardAnswers.file(answer));
        manifest.describe(name, choice.candidate().family(), choice.candidate().seed(), choice.purpose());
        manifest.record(name, input.board(), DigestUtils.sha256Hex(bytes), answer);
        present.add(name);
        return name;
    }

    /** How many digits the numbers need, once this many more tests are added. */
    public int digits(int more) {
        return Math.max(2, Integer.toString(present.size() + more).length());
    }

    public int size() {
        return manifest.tests().size() + unlisted().size();
    }

    /** A setter's comments and own keys stay. */
    public void describe(SuiteInfo info) throws IOException {
        Path file = folder.resolve(SuiteInfo.FILE);
        batch.add(file, withOwnLines(file, info.text(), List.of()), FileBatch.Earlier.DISPENSABLE);
    }

    /** The settings, after those lines of the old file that set none of its keys, nor one of {@code alsoOurs}. */
    static byte[] withOwnLines(Path file, String settings, List<String> alsoOurs) throws IOException {
        String keys = Stream.concat(
                        settings.lines().map(line -> line.substring(0, line.indexOf('='))), alsoOurs.stream())
                .collect(Collectors.joining("|"));
        String own = (Files.exists(file) ? SavedText.decodeLines(Files.readAllBytes(file)) : "")
                .lines()
                .filter(line -> !line.matches("\\s*(" + keys + ")[\\s=:].*"))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        return (own + settings).getBytes(UTF_8);
    }

    /** The folder's manifest, or a new one. Another program's file of that name is never replaced. */
    static Manifest ownManifest(Path folder) throws IOException {
        Optional<Manifest> ours = Manifest.in(folder);
        if (ours.isEmpty() && Files.exists(folder.resolve(Manifest.FILE))) {
            throw new RequestException(Message.of("generator.foreign-manifest", folder.resolve(Manifest.FILE)));
        }
        return ours.orElseGet(Manifest::new);
    }

    /** Says which files were kept, if any. */
    public List<Message> commit() throws IOException {
        manifest.addTo(batch, folder);
        for (String test : dropped) {
            if (!present.contains(test)) {
                batch.delete(folder.resolve(test + ".in"));
                batch.delete(folder.resolve(test + ".ans"));
            }
        }
        return batch.commit();
    }

    @Override
    public void close() throws IOException {
        batch.close();
    }

    /** The tests that a setter put in, and that the manifest does not know of yet. */
    private List<String> unlisted() {
        Set<String> listed = Set.copyOf(manifest.tests());
        return present.stream()
                .filter(test -> test.matches("(sample|secret)/.*")
                        && !listed.contains(test)
                        && Files.exists(folder.resolve(test + ".in")))
                .sorted()
                .toList();
    }

    /** A generated test that now holds another board is the setter's work. An empty one is just damaged. */
    private boolean wasEdited(String test) throws IOException {
        Path file = folder.resolve(test + ".in");
        return Files.size(file) > 0
                && manifest.describesAnother(test, read(test), DigestUtils.sha256Hex(Files.readAllBytes(file)));
    }

    private Input read(String test) throws IOException {
        try {
            return BoardParser.read(folder.resolve(test + ".in"), problem);
        } catch (BoardFormatException e) {
            throw new RequestException(Message.of("generator.bad-kept-input", e.message()), e);
        }
    }
}
