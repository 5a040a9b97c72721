package queens.workbench.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import queens.suite.Limits;

/** A DMOJ problem folder. What must be entered on the site by hand is in {@code site/}. */
final class DmojPackage {
    static final Map<String, String> LANGUAGES = Map.of(
            "c",
            ".c",
            "cpp",
            ".cpp",
            "java",
            ".java",
            "python",
            ".py",
            "javascript",
            ".js",
            "rust",
            ".rs",
            "go",
            ".go",
            "kotlin",
            ".kt",
            "pascal",
            ".pas",
            "csharp",
            ".cs");

    private DmojPackage() {}

    static byte[] write(Parcel parcel) throws IOException {
        parcel.requireLimits(60, 1024);
        int samples = parcel.samples().size();
        int secret = parcel.size() - samples;
        // Points need not be whole here, so more than 100 tests get hundredths.
        Iterator<Integer> points =
                Parcel.shares(secret > 100 ? 10_000 : 100, secret).iterator();
        List<Object> cases = new ArrayList<>();
        for (Parcel.Test test : parcel.tests) {
            Object worth = test.sample()
                    ? (Object) 0
                    : secret > 100 ? (Object) (points.next() / 100.0) : (Object) points.next();
            cases.add(Archive.map(
                    "in", "queens" + test.number() + ".in", "out", "queens" + test.number() + ".out", "points", worth));
        }
        Archive archive = new Archive().addYaml("init.yml", parcel, Archive.map("test_cases", cases));
        parcel.tests.forEach(test -> archive.addTest("queens" + test.number(), ".out", test));
        Limits limits = parcel.info.limits();
        archive.addYaml(
                        "site/limits.yml",
                        parcel,
                        Archive.map(
                                "time_limit_seconds",
                                limits.time().toMillis() / 1000.0,
                                "memory_limit_kb",
                                limits.memoryMib() * 1024))
                .add("site/problem.en.md", parcel.english.markdown(parcel.samples(), false))
                .add("site/problem.zh.md", parcel.chinese.markdown(parcel.samples(), false));
        List<Map.Entry<String, String>> solutions = parcel.solutions(LANGUAGES);
        for (int i = 0; i < solutions.size(); i++) {
            archive.add(
                    "site/solution" + (i + 1) + solutions.get(i).getKey(),
                    solutions.get(i).getValue());
        }
        return archive.bytes();
    }
}
