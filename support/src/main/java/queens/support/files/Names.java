package queens.support.files;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Relative file names with {@code /} between their parts, as in a {@link Listing}. */
public final class Names {
    /** Orders runs of digits by their value, so that 2 comes before 10. */
    public static final Comparator<String> NATURAL_ORDER = Names::compare;

    private Names() {}

    public static String fileName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** The folders in front of the file name, with the final slash; empty if there are none. */
    public static String folder(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** The extension in lower case with its dot; empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(dot).toLowerCase(Locale.ROOT) : "";
    }

    public static String withoutExtension(String name) {
        return extension(name).isEmpty() ? name : name.substring(0, name.lastIndexOf('.'));
    }

    public static List<String> parts(String name) {
        return List.of(name.split("/", -1));
    }

    /** Whether a system or tool left this: a hidden file, a macOS resource fork, a Windows thumbnail or lock file. */
    public static boolean isLitter(String name) {
        for (String part : parts(name)) {
            if ((part.startsWith(".") && !part.equals(".timelimit"))
                    || part.startsWith("~$")
                    || part.equals("__MACOSX")
                    || part.equalsIgnoreCase("Thumbs.db")
                    || part.equalsIgnoreCase("desktop.ini")) {
                return true;
            }
        }
        return false;
    }

    private static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int endA = endOfDigits(a, i);
            int endB = endOfDigits(b, j);
            boolean numbers = endA > i && endB > j;
            int order = numbers ? compareNumbers(a, i, endA, b, j, endB) : Character.compare(a.charAt(i), b.charAt(j));
            if (order != 0) {
                return order;
            }
            i = numbers ? endA : i + 1;
            j = numbers ? endB : j + 1;
        }
        int order = Integer.compare(a.length() - i, b.length() - j);
        return order != 0 ? order : a.compareTo(b);
    }

    private static int compareNumbers(String a, int startA, int endA, String b, int startB, int endB) {
        for (int place = Math.max(endA - startA, endB - startB); place > 0; place--) {
            char digitA = endA - place >= startA ? a.charAt(endA - place) : '0';
            char digitB = endB - place >= startB ? b.charAt(endB - place) : '0';
            if (digitA != digitB) {
                return Character.compare(digitA, digitB);
            }
        }
        return 0;
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
