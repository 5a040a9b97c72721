package queens.workbench.export;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import queens.support.Message;

/** A Hydro problem zip, which HUSTOJ imports too. */
final class HydroPackage {
    static final int MAX_SOLUTIONS = 5;
    /** What follows the first dot of a solution's name is Hydro's key for the language. */
    static final Map<String, String> LANGUAGES = Map.of(
            "c",
            "c",
            "cpp",
            "cc",
            "java",
            "java",
            "python",
            "py",
            "javascript",
            "js",
            "rust",
            "rs",
            "go",
            "go",
            "kotlin",
            "kt",
            "pascal",
            "pas",
            "csharp",
            "cs");

    private static final int MAX_MIB = 512;
    private static final int MAX_TOTAL_SECONDS = 60;
    private static final int JAVA_FACTOR = 2;

    private HydroPackage() {}

    static byte[] write(Parcel parcel) throws IOException {
        List<Integer> scores = parcel.scores();
        long millis = parcel.info.limits().time().toMillis();
        parcel.requireLimits(MAX_TOTAL_SECONDS, MAX_MIB);
        long most = MAX_TOTAL_SECONDS * 1000L / JAVA_FACTOR / parcel.size();
        Parcel.require(
                millis <= most,
                Message.of(
                        "export.total-time-cap",
                        MAX_TOTAL_SECONDS,
                        parcel.size(),
                        BigDecimal.valueOf(most, 3).stripTrailingZeros().toPlainString()));
        // HUSTOJ reads the entries in order, and needs problem.yaml first and a tag in it.
        Archive archive = new Archive()
                .addYaml(
                        "queens/problem.yaml", parcel, Archive.map("title", parcel.title(), "tag", List.of("搜索", "回溯")))
                .add("queens/problem_zh.md", parcel.chinese.markdown(parcel.samples(), true))
                .add("queens/problem_en.md", parcel.english.markdown(parcel.samples(), true));
        List<Object> cases = new ArrayList<>();
        for (Parcel.Test test : parcel.tests) {
            cases.add(Archive.map(
                    "input",
                    test.number() + ".in",
                    "output",
                    test.number() + ".out",
                    "score",
                    scores.get(cases.size())));
            archive.addTest("queens/testdata/" + test.number(), ".out", test);
        }
        archive.addYaml(
                "queens/testdata/config.yaml",
                parcel,
                Archive.map(
                        "type",
                        "default",
                        "time",
                        millis + "ms",
                        "memory",
                        parcel.info.limits().memoryMib() + "m",
                        "subtasks",
                        List.of(Archive.map("id", 1, "score", 100, "type", "sum", "cases", cases))));
        List<Map.Entry<String, String>> solutions = parcel.solutions(LANGUAGES);
        for (int i = 0; i < Math.min(MAX_SOLUTIONS, solutions.size()); i++) {
            archive.add(
                    "queens/std/solution" + (i + 1) + "." + solutions.get(i).getKey(),
                    solutions.get(i).getValue());
        }
        return archive.bytes();
    }
}
