package queens.workbench.export;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import queens.suite.Limits;

/** Luogu's flat zip, which may hold nothing but the tests and their settings. */
final class LuoguPackage {
    private LuoguPackage() {}

    static byte[] write(Parcel parcel) throws IOException {
        Iterator<Integer> scores = parcel.scores().iterator();
        Limits limits = parcel.info.limits();
        Archive archive = new Archive();
        Map<String, Object> config = new LinkedHashMap<>();
        for (Parcel.Test test : parcel.tests) {
            archive.addTest("queens" + test.number(), ".out", test);
            config.put(
                    "queens" + test.number() + ".in",
                    Archive.map(
                            "timeLimit",
                            limits.time().toMillis(),
                            "memoryLimit",
                            limits.memoryMib() * 1024,
                            "score",
                            scores.next()));
        }
        return archive.addYaml("config.yml", parcel, config).bytes();
    }
}
