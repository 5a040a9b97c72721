package queens.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;

/** The steps of a commit, written down before the first is taken, so that another run can take the rest. */
final class Journal {
    static final String FILE = ".queens-journal";

    private static final String HEADER = "queens journal 1";
    private static final String NONE = "-";

    /**
     * A rename onto the target or, with nothing staged, its deletion. Taking it twice does no harm.
     *
     * @param before the target's {@link #fingerprint} when the step was planned
     */
    record Step(Path target, Optional<Path> staged, String before) {
        void take() throws IOException {
            if (staged.isPresent() && !Files.exists(staged.get())) {
                return;
            }
            // Days may pass before a commit is finished, and a file that was changed meanwhile is someone's work.
            boolean changed =
                    Files.isRegularFile(target) && !fingerprint(target).equals(before);
            if (staged.isPresent()) {
                if (changed) {
                    Files.move(target, Backups.SUFFIXED.name(target, Backups.SUFFIXED.freeNumber(List.of(target))));
                }
                Files.move(staged.get(), target, StandardCopyOption.ATOMIC_MOVE);
            } else if (!changed) {
                Files.deleteIfExists(target);
            }
        }
    }

    private Journal() {}

    static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(FILE), LinkOption.NOFOLLOW_LINKS);
    }

    static String fingerprint(Path file) throws IOException {
        return Files.isRegularFile(file) ? Receipts.digestOf(file) : NONE;
    }

    /** Steps that a link leads out of the folder are left out, since no later run would trust them. */
    static void write(Path folder, Collection<Step> steps) throws IOException {
        // A URI keeps the bytes of a name that the locale cannot decode, and has no spaces.
        int prefix = folder.toUri().toASCIIString().length();
        StringBuilder text = new StringBuilder(HEADER + "\n");
        for (Step step : steps) {
            if (step.target().startsWith(folder)) {
                text.append(step.target().toUri().toASCIIString().substring(prefix))
                        .append(' ')
                        .append(step.staged()
                                .map(file -> String.valueOf(file.getFileName()))
                                .orElse(NONE))
                        .append(' ')
                        .append(step.before())
                        .append('\n');
            }
        }
        try (FileBatch batch = new FileBatch()) {
            batch.stage(
                    folder.resolve(FILE),
                    new ByteArrayInputStream(text.toString().getBytes(ISO_8859_1)),
                    folder.resolve(FILE),
                    true);
            batch.commit();
        }
    }

    /** Takes the steps, and then deletes the folder's journal. */
    static void run(Path folder, Collection<Step> steps) throws IOException {
        try {
            for (Step step : steps) {
                step.take();
            }
            Files.delete(folder.resolve(FILE));
        } catch (IOException e) {
            throw new RequestException(Message.of("files.cannot-finish", folder, Messages.describe(e)), e);
        }
    }

    /** Finishes the commit that was cut short in this folder, if there was one. The path must be a real one. */
    static void finish(Path folder) throws IOException {
        if (!isIn(folder)) {
            return;
        }
        Path file = folder.resolve(FILE);
        List<Step> steps = new ArrayList<>();
        try {
            List<String> lines = Files.isRegularFile(file) ? Files.readAllLines(file, ISO_8859_1) : List.of();
            require(lines.indexOf(HEADER) == 0, Message.of("files.journal-header", HEADER));
            for (String line : lines.subList(1, lines.size())) {
                steps.add(parse(folder, line));
            }
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("files.journal-damaged", file, Messages.describe(e)), e);
        }
        run(folder, steps);
    }

    /** A journal may have come with someone else's folder, so it is trusted with nothing outside. */
    private static Step parse(Path folder, String line) throws IOException {
        String[] words = line.split(" ", -1);
        require(
                words.length == 3 && (words[1].equals(NONE) || Leftovers.isStaged(words[1])),
                Message.of("files.journal-line"));
        Path target =
                Path.of(URI.create(folder.toUri().toASCIIString() + words[0])).normalize();
        require(target.startsWith(folder) && !target.equals(folder), Message.of("files.journal-escapes"));
        Path parent = requireNonNull(target.getParent());
        require(!Files.exists(parent) || parent.toRealPath().startsWith(folder), Message.of("files.journal-escapes"));
        return new Step(
                target, words[1].equals(NONE) ? Optional.empty() : Optional.of(parent.resolve(words[1])), words[2]);
    }

    private static void require(boolean holds, Message otherwise) {
        if (!holds) {
            throw new InvalidValueException(otherwise);
        }
    }
}
