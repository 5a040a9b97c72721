package queens.workbench.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.support.Message;
import queens.support.tasks.Mishap;

/** The search for why programs fail. No mark depends on it, so where it fails itself, the program only gets a note. */
final class Advice {
    private final Map<Integer, Message> failures = new ConcurrentHashMap<>();

    /** What the search finds on the program at this position, or {@code nothing}. Any thread may call this. */
    <T> T seek(int position, T nothing, Mishap.Work<T> search) throws IOException {
        return Mishap.containAny(search, mishap -> {
            failures.putIfAbsent(position, Message.of("check.not-explained", mishap.why()));
            return nothing;
        });
    }

    List<Assessment> withFailuresNoted(List<Assessment> assessments) {
        List<Assessment> noted = new ArrayList<>(assessments);
        failures.forEach((position, note) -> noted.set(position, withNote(noted.get(position), note)));
        return List.copyOf(noted);
    }

    private static Assessment withNote(Assessment assessment, Message note) {
        Judgement judgement = assessment.judgement();
        Build build = judgement.build();
        List<Message> notes = new ArrayList<>(build.notes());
        notes.add(note);
        Build noted = new Build(
                build.verdict(),
                build.language(),
                build.why(),
                build.log(),
                List.copyOf(notes),
                build.whichProgram(),
                build.compiler(),
                build.sources());
        return new Assessment(
                new Judgement(judgement.submission(), noted, judgement.results(), judgement.total()),
                assessment.explanation(),
                assessment.confined(),
                assessment.score(),
                assessment.forgiven(),
                assessment.findings());
    }
}
