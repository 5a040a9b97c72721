package queens.workbench.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.RegenerateAdvice;
import queens.workbench.verify.InspectedSuite;

/** Packs a suite for a judge. The API's {@link Parcel#of} takes only 2n-queens and n-queens. */
public final class Export {
    private Export() {}

    /** The suite must have no fault: a stale answer would become a wrong verdict on the judge. */
    public static Parcel parcel(TestSet set, InspectedSuite suite, Limits limits) throws IOException {
        if (!suite.faults().isEmpty()) {
            throw new IllegalArgumentException("the suite has faults: " + suite.faults());
        }
        return new Parcel(set, suite, limits);
    }

    /** Why a suite with faults is not exported, and what to do. */
    public static Message refusal(TestSet set, InspectedSuite suite) throws IOException {
        Message faults = Messages.lines(suite.faults());
        Message advice = RegenerateAdvice.of(set, suite.problem());
        return suite.tests().size() < set.tests().size()
                ? Message.of("export.bad-inputs", faults, advice)
                : Message.of("export.stale", faults, advice);
    }

    /** What the setter should know: what no package carries, and what this format does not. */
    public static List<Message> warnings(Parcel parcel, ExportFormat format) {
        return parcel.warnings(format);
    }

    public static void requireFileName(ExportFormat format, Path out) throws RequestException {
        if (format == ExportFormat.FPS && !Names.extension(out.toString()).equals(".xml")) {
            throw new RequestException(Message.of("export.fps-name", out));
        }
    }
}
