package queens.workbench.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.export.program.OneFileCheckers;
import queens.workbench.export.score.Scoring;

/** Luogu's flat zip, which may hold nothing but the tests, their settings and a checker. */
final class LuoguPackage {
    private final Parcel parcel;
    private final ZipContent archive = new ZipContent();
    private final Map<String, Object> config = new LinkedHashMap<>();

    private LuoguPackage(Parcel parcel) {
        this.parcel = parcel;
    }

    static Content write(Parcel parcel, Consumer<Message> warn) throws IOException {
        LuoguPackage luogu = new LuoguPackage(parcel);
        Optional<OneFileCheckers.Source> checker = OneFileCheckers.luogu(parcel.checker(), warn);
        parcel.leaveOutValidators(warn);
        if (parcel.id.isEmpty()) {
            warn.accept(Message.of("export.no-statement"));
            // This is for its warnings, which apply to the file that --statement writes.
            parcel.statement.markdown(parcel.samples, false, warn);
        }
        Optional<Scoring> scoring = parcel.scoring(warn);
        if (scoring.isPresent()) {
            luogu.addSubtasks(scoring.get().withoutDependencies().inWholePoints(0), warn);
        } else {
            Iterator<Integer> scores = parcel.scores(warn).iterator();
            parcel.tests.forEach(test -> luogu.add(test.number(), test, ZipContent.map("score", scores.next())));
            luogu.archive.addYaml("config.yml", parcel, luogu.config);
        }
        checker.ifPresent(source -> luogu.archive.add("checker.cpp", source.code()));
        return luogu.archive;
    }

    /** A test has one subtask here, so one that is in several is copied. The rules are set on the site, and noted in comments. */
    private void addSubtasks(Scoring scoring, Consumer<Message> warn) {
        int digits = Math.max(
                2,
                (""
                                + scoring.subtasks().stream()
                                        .mapToInt(subtask -> subtask.tests().size())
                                        .sum())
                        .length());
        StringBuilder comments = new StringBuilder(parcel.mark.isEmpty() ? "" : "# " + parcel.mark + "\n");
        List<String> rules = new ArrayList<>();
        for (Subtask subtask : scoring.subtasks()) {
            int id = rules.size();
            String rule = subtask.rule().name().toLowerCase(Locale.ROOT);
            scoring.wholeShares(subtask)
                    .forEach((test, share) -> add(
                            String.format(Locale.ROOT, "%0" + digits + "d", config.size() + 1),
                            parcel.test(test),
                            ZipContent.map(
                                    "score",
                                    subtask.rule() == Subtask.Rule.SUM
                                            ? share
                                            : subtask.points().intValue(),
                                    "subtaskId",
                                    id)));
            comments.append("# queens subtask=" + id + " rule=" + rule + "\n");
            rules.add("#" + id + " " + rule);
        }
        warn.accept(Message.of("export.luogu-rules", Messages.list(rules)));
        archive.add("config.yml", comments + ZipContent.yaml(config));
    }

    private void add(String number, PackedTest test, Map<String, Object> scores) {
        Limits limits = parcel.limits.forTest(test.name());
        Map<String, Object> settings =
                ZipContent.map("timeLimit", limits.time().toMillis(), "memoryLimit", limits.memoryMib() * 1024);
        settings.putAll(scores);
        archive.addTest(parcel.stem() + number, ".out", test);
        config.put(parcel.stem() + number + ".in", settings);
    }
}
