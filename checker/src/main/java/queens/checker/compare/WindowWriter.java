package queens.checker.compare;

import queens.support.text.Excerpt;

/** Cuts a {@link Window} out of a text. It copies only what is shown, however long the text or its lines are. */
final class WindowWriter {
    /** How many lines are shown on each side of the marked one. */
    static final int CONTEXT = 2;

    private static final int WIDTH = 68;
    /** A mark within this many bytes of its line's start is shown with that start. */
    private static final int NEAR = 48;

    private static final int CHARACTERS_BEFORE = 24;
    private static final int TAB = 8;
    private static final String CUT = "...";

    /** How the marked line is written. Its invisible characters always appear as their codes. */
    enum Style {
        PLAIN,
        /** White space is drawn. */
        SPACES,
        /** The marked characters that are not ASCII appear as their codes. */
        CODES,
        /** The marked characters appear as their bytes. */
        BYTES
    }

    private final byte[] text;
    private final Span mark;
    private final Style style;
    private final boolean ended;
    /** The place that the window is built round: the mark, or the end of a text that has run out. */
    private final int anchor;

    private final Span line;
    private final StringBuilder shown = new StringBuilder();
    private int markFrom = -1;
    private int markTo = -1;

    WindowWriter(Span mark, Style style) {
        this.text = mark.text();
        this.mark = mark;
        this.style = style;
        int at = mark.from();
        ended = mark.isPastText() && (style != Style.SPACES || at == 0 || Span.isLineEnd(text[at - 1]));
        if (ended && style == Style.SPACES) {
            at = Math.max(0, at - 1);
        } else if (ended) {
            while (at > 0 && TokenCursor.isSpace(text[at - 1])) {
                at--;
            }
        }
        anchor = at;
        line = Span.lineAt(text, at);
    }

    /** Whether the mark is too far along its line to be shown with the line's start. */
    boolean isFar() {
        return line.length() > WIDTH && anchor - line.from() > NEAR;
    }

    int lineNumber() {
        return line.lineNumber();
    }

    /** With {@code scrolled}, the lines start shortly before the mark's column. */
    Window write(boolean scrolled, int linesBefore) {
        int total = text.length == 0 ? 0 : Span.lineAt(text, text.length - 1).lineNumber();
        if (ended && anchor == 0 && (style != Style.SPACES || text.length == 0)) {
            return new Window(1, 1, "", -1, -1, 0);
        }
        int skipped = scrolled ? Math.max(0, column() - CHARACTERS_BEFORE) : 0;
        Span current = line;
        for (int i = 0; i < linesBefore && current.from() > 0; i++) {
            current = Span.lineAt(text, current.from() - 1);
        }
        int first = current.lineNumber();
        for (int left = ended ? 0 : CONTEXT; ; ) {
            boolean marked = !ended && current.from() == line.from();
            append(marked && style == Style.SPACES ? current.withLineEnd() : current, marked, skipped);
            int next = current.withLineEnd().to();
            if (next == text.length || (current.from() >= line.from() && left-- == 0)) {
                return new Window(first, skipped + 1, shown.toString(), markFrom, markTo, total);
            }
            current = Span.lineAt(text, next);
        }
    }

    private int column() {
        int column = 0;
        for (CharacterCursor characters = new CharacterCursor(line); characters.next() && characters.start < anchor; ) {
            column++;
        }
        return column;
    }

    private void append(Span span, boolean marked, int skipped) {
        CharacterCursor characters = new CharacterCursor(span);
        // A short line would be scrolled out of sight.
        if (skipped > 0 && (span.from() == line.from() || span.length() > Math.min(skipped, WIDTH))) {
            shown.append(CUT);
            for (int i = 0; i < skipped && characters.next(); ) {
                i++;
            }
        }
        boolean holdsAnchor = span.from() == line.from();
        int width = 0;
        while (characters.next()) {
            if (width >= WIDTH && !(holdsAnchor && characters.start < Math.max(anchor + 1, mark.to()))) {
                shown.append(CUT);
                break;
            }
            if (marked && markFrom < 0 && characters.end > mark.from()) {
                markFrom = shown.length();
                markTo = markFrom;
            }
            boolean inMark = marked && characters.end > mark.from() && characters.start < mark.to();
            String written = written(characters, marked, inMark, width);
            shown.append(written);
            width += written.charAt(0) >= '\u2E80' ? 2 : written.length();
            markTo = inMark ? shown.length() : markTo;
        }
        if (marked && markFrom < 0) {
            markFrom = shown.length();
            markTo = markFrom;
        }
        shown.append('\n');
    }

    private String written(CharacterCursor characters, boolean marked, boolean inMark, int width) {
        int character = characters.value();
        if (character == CharacterCursor.NOT_TEXT || (inMark && style == Style.BYTES)) {
            return characters.inBytes();
        }
        if (marked && style == Style.SPACES && Looks.isSpace(character)) {
            return switch (character) {
                case ' ' -> "·";
                case '\t' -> "\\t";
                case '\r' -> "\\r";
                case '\n' -> "\\n";
                default -> Looks.escape(character);
            };
        }
        if (character == '\t') {
            return " ".repeat(TAB - width % TAB);
        }
        boolean asCode = (marked && (Looks.isInvisible(character) || Looks.isAccent(character)))
                || (inMark && style == Style.CODES && character >= 0x80);
        return asCode ? Looks.escape(character) : Excerpt.name(Character.toString(character));
    }
}
