package queens.checker.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Reads numbers as contestants print them. Java's own parser also takes NaN, {@code 1d} and hexadecimal. */
public final class Decimals {
    /** A whole number of this many digits is exact as a double, and so is that power of ten. */
    private static final int EXACT_DIGITS = 15;

    private Decimals() {}

    /** NaN unless the text is one finite decimal number, such as {@code -1.5} or {@code 2e-3}. */
    public static double parse(String text) {
        byte[] bytes = text.strip().getBytes(ISO_8859_1);
        return parse(bytes, 0, bytes.length);
    }

    static double parse(byte[] bytes, int from, int to) {
        int at = afterSign(bytes, from, to);
        long whole = 0;
        double scale = 1;
        int digits = 0;
        boolean point = false;
        for (; at < to && (isDigit(bytes[at]) || (bytes[at] == '.' && !point)); at++) {
            if (bytes[at] == '.') {
                point = true;
            } else if (++digits <= EXACT_DIGITS) {
                whole = whole * 10 + (bytes[at] - '0');
                scale *= point ? 10 : 1;
            }
        }
        if (digits == 0 || (at < to && !isExponent(bytes, at, to))) {
            return Double.NaN;
        }
        if (at == to && digits <= EXACT_DIGITS) {
            return (bytes[from] == '-' ? -whole : whole) / scale;
        }
        double value = Double.parseDouble(new String(bytes, from, to - from, ISO_8859_1));
        return Double.isFinite(value) ? value : Double.NaN;
    }

    private static boolean isExponent(byte[] bytes, int from, int to) {
        int first = afterSign(bytes, from + 1, to);
        int at = first;
        while (at < to && isDigit(bytes[at])) {
            at++;
        }
        return (bytes[from] == 'e' || bytes[from] == 'E') && at > first && at == to;
    }

    private static int afterSign(byte[] bytes, int at, int to) {
        return at < to && (bytes[at] == '-' || bytes[at] == '+') ? at + 1 : at;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
