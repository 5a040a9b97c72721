package queens.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.grade.Grade;

/** The three standard streams. Every line passes through here, so no control character of a user's reaches them. */
public final class Terminal {
    private final InputStream in;
    private final WatchedStream rawOut;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean coloured;
    private final boolean transcodes;
    private final boolean showsProgress;
    private final int columns;
    private UserLanguage language = UserLanguage.ENGLISH;

    /** Where stdout and stderr lead; {@code columns} is 0 if lines may have any length. */
    public record Screen(
            boolean outIsTerminal, boolean errIsTerminal, boolean colourAllowed, int columns, Charset charset) {
        public static final Screen NONE = new Screen(false, false, false, 0, UTF_8);
    }

    public enum Colour {
        PLAIN(""),
        GREEN("32"),
        RED("31"),
        YELLOW("33"),
        BOLD("1");

        private final String code;

        Colour(String code) {
            this.code = code;
        }

        public static Colour of(String verdict) {
            return verdict.equals("AC") ? GREEN : verdict.equals("JE") || verdict.equals(Grade.MISSING) ? YELLOW : RED;
        }
    }

    public Terminal(InputStream in, OutputStream out, OutputStream err, Screen screen) {
        this.in = in;
        this.rawOut = new WatchedStream(out);
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(rawOut, screen.charset())));
        this.err = new PrintWriter(new BufferedWriter(new OutputStreamWriter(err, screen.charset())), true);
        this.coloured = screen.outIsTerminal() && screen.colourAllowed();
        this.showsProgress = screen.errIsTerminal();
        this.columns = screen.columns();
        this.transcodes = screen.outIsTerminal() && !screen.charset().equals(UTF_8);
    }

    /** Java cannot tell which streams are terminals, so the launcher says, as {@code queens.terminals=12}. */
    public static Terminal system() {
        String terminals = "dumb".equals(System.getenv("TERM"))
                ? ""
                : Objects.requireNonNullElseGet(System.getProperty("queens.terminals"), Terminal::guessTerminals);
        boolean colour =
                Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
                        // Windows Terminal shows colours, but the older console would print their codes.
                        && (File.separatorChar == '/' || System.getenv("WT_SESSION") != null);
        String encoding = System.getProperty(
                "stdout.encoding",
                System.getProperty("sun.stdout.encoding", System.getProperty("native.encoding", "UTF-8")));
        Charset charset =
                Charset.isSupported(encoding) && !Charset.forName(encoding).equals(US_ASCII)
                        ? Charset.forName(encoding)
                        : UTF_8;
        Terminal terminal = new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                new Screen(
                        terminals.contains("1"),
                        terminals.contains("2"),
                        colour,
                        Integer.getInteger("queens.columns", 0),
                        charset));
        terminal.speak(UserLanguage.ofSystem());
        return terminal;
    }

    /** With no launcher to ask, as on Windows, Java's console says. From 22 to 24 Java always has one. */
    @SuppressWarnings("SystemConsoleNull")
    private static String guessTerminals() {
        int java = Runtime.version().feature();
        return (java < 22 || java > 24) && System.console() != null ? "12" : "";
    }

    /** The same streams with the usual output dropped, for when a report has stdout to itself. */
    public Terminal withoutOutput() {
        return new Terminal(in, OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Screen.NONE);
    }

    public UserLanguage language() {
        return language;
    }

    public void speak(UserLanguage chosen) {
        language = chosen;
    }

    public String words(Message message) {
        return message.in(language.forPeople());
    }

    public InputStream in() {
        return in;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** The terminal's width, or 0 if stdout is none or the launcher did not say. */
    public int columns() {
        return columns;
    }

    public boolean isColoured() {
        return coloured;
    }

    public void print(String lines) {
        print(Colour.PLAIN, lines);
    }

    public void print(Colour colour, String lines) {
        out.print(paint(colour, Excerpt.block(lines, Integer.MAX_VALUE)) + "\n");
    }

    public void print(Message lines) {
        print(words(lines));
    }

    public void print(Colour colour, Message lines) {
        print(colour, words(lines));
    }

    public void printIndented(String lines) {
        print(Excerpt.withNoteIn(language.forPeople(), lines)
                .stripTrailing()
                .indent(4)
                .stripTrailing());
    }

    /** Wraps text that is already safe in a colour. */
    public String paint(Colour colour, String safeText) {
        return coloured && colour != Colour.PLAIN ? "\033[" + colour.code + "m" + safeText + "\033[0m" : safeText;
    }

    /** Writes a report's bytes as they are, except that a screen in another encoding gets its own. */
    public void write(byte[] bytes) {
        if (transcodes) {
            out.print(new String(bytes, UTF_8));
            return;
        }
        out.flush();
        rawOut.write(bytes, 0, bytes.length);
    }

    /** Sends on what has been printed, and says whether anyone still reads it. */
    public boolean flush() {
        out.flush();
        return isRead();
    }

    /** Whether everything that has been sent so far got through. */
    public boolean isRead() {
        return rawOut.failure().isEmpty();
    }

    public void note(Message lines) {
        out.flush();
        err.println(Excerpt.withNoteIn(language.forPeople(), Excerpt.block(words(lines), 100_000)));
    }

    public void warn(Message line) {
        note(Message.of("cli.warning", Messages.escaped(line)));
    }

    public void error(Message lines) {
        note(Message.of("cli.error", lines));
    }

    /** A bar on stderr if that is a terminal, shown once the job has taken a moment. */
    public Progress progress(Message task) {
        return new Progress(words(task), showsProgress ? Optional.of(err) : Optional.empty());
    }

    /** Output that was lost is a failure, unless its reader simply left, as {@code head} does. */
    public int finish(int status) {
        flush();
        Optional<IOException> lost = rawOut.failure().filter(any -> !rawOut.isPipe());
        lost.ifPresent(failure -> error(Message.of("cli.stdout-lost", Messages.describe(failure))));
        err.flush();
        return lost.isPresent() ? Math.max(status, Exit.BAD_REQUEST) : status;
    }
}
