package queens.suite.format;

import java.io.IOException;

/** Reads Luogu's tests, whose limits are in {@code config.yml}. */
final class LuoguReader {

    private LuoguReader() {}

    static void read(Layout layout) throws IOException {
        for (Settings test : Settings.read(layout.file("config.yml")).items()) {
            test.get("timeLimit").number().ifPresent(millis -> layout.timeLimit(millis / 1000));
            test.get("memoryLimit").number().ifPresent(kib -> layout.memoryLimit(kib / 1024));
        }
        PlainReader.read(layout);
    }
}
