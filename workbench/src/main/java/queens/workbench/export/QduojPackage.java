package queens.workbench.export;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A QDUOJ problem zip. Its importer wants every key present, and tests numbered from 1 with no padding. */
final class QduojPackage {
    static final Map<String, String> LANGUAGES = Map.of("c", "C", "cpp", "C++", "java", "Java", "python", "Python3");

    private QduojPackage() {}

    static byte[] write(Parcel parcel) throws IOException {
        parcel.requireLimits(60, 10_240);
        List<Integer> scores = parcel.scores();
        List<Object> scored = IntStream.rangeClosed(1, parcel.size())
                .<Object>mapToObj(number -> Archive.map(
                        "score", scores.get(number - 1), "input_name", number + ".in", "output_name", number + ".out"))
                .toList();
        Map<String, Object> problem = Archive.map(
                "display_id", parcel.info.problem().id(),
                "title", parcel.title(),
                "description", html(StatementMarkup.bilingualHtml(parcel, 0)),
                "input_description", html(StatementMarkup.bilingualHtml(parcel, 1)),
                "output_description", html(StatementMarkup.bilingualHtml(parcel, 2)),
                "hint", html(""),
                "time_limit", parcel.info.limits().time().toMillis(),
                "memory_limit", parcel.info.limits().memoryMib(),
                "samples",
                        parcel.samples().stream()
                                .map(test -> Archive.map("input", test.input(), "output", test.answer()))
                                .toList(),
                "test_case_score", scored,
                "rule_type", "OI",
                "template", Map.of(),
                "spj", null,
                "source", parcel.info.mark(),
                "answers",
                        parcel.solutions(LANGUAGES).stream()
                                .map(solution ->
                                        Archive.map("language", solution.getKey(), "code", solution.getValue()))
                                .toList(),
                "tags", List.of("搜索", "回溯"));
        Archive archive = new Archive()
                .add(
                        "1/problem.json",
                        new GsonBuilder()
                                        .serializeNulls()
                                        .disableHtmlEscaping()
                                        .setPrettyPrinting()
                                        .create()
                                        .toJson(problem)
                                + "\n");
        for (int i = 0; i < parcel.size(); i++) {
            archive.addTest("1/testcase/" + (i + 1), ".out", parcel.tests.get(i));
        }
        return archive.bytes();
    }

    private static Map<String, Object> html(String value) {
        return Archive.map("format", "html", "value", value);
    }
}
