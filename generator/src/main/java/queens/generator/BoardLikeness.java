package queens.generator;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import queens.support.text.TestText;

/** Tells damaged boards from the inputs of another problem, of which "not a board" would be no help. */
public final class BoardLikeness {
    private static final int FILES_LOOKED_AT = 40;
    private static final int BYTES_LOOKED_AT = 2048;
    private static final int FEWEST_CELLS = 3;

    private BoardLikeness() {}

    /** Whether most of these inputs cannot be boards, however damaged. A pipe is not looked at, since it can be read only once. */
    public static boolean arePlainlyOthers(List<Path> inputs) throws IOException {
        List<Path> files = inputs.stream()
                .filter(Files::isRegularFile)
                .limit(FILES_LOOKED_AT)
                .toList();
        int others = 0;
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                others += mayBeBoard(TestText.ofFile(in.readNBytes(BYTES_LOOKED_AT))) ? 0 : 1;
            }
        }
        return 2 * others > files.size();
    }

    /** A size alone, or a size and then mostly 0 and 1. */
    private static boolean mayBeBoard(String input) {
        String[] parts = input.strip().split("\\s++", 2);
        if (parts.length == 1) {
            return parts[0].length() <= 2;
        }
        long symbols = parts[1].chars().filter(Character::isLetterOrDigit).count();
        long cells = parts[1].chars().filter(c -> c == '0' || c == '1').count();
        boolean sizeHasItsLine =
                input.strip().lines().findFirst().orElse("").strip().equals(parts[0]);
        return cells >= (sizeHasItsLine ? 1 : FEWEST_CELLS) && 3 * cells >= 2 * symbols;
    }
}
