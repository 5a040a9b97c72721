package queens.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The report options of check, grade and verify. */
final class ReportOptions {
    @Option(names = "--csv", paramLabel = "FILE", description = "Write a CSV report; - is standard output.")
    @Nullable
    Path csv;

    @Option(names = "--json", paramLabel = "FILE", description = "Write a JSON report; - is standard output.")
    @Nullable
    Path json;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write one self-contained web page; - is standard output.")
    @Nullable
    Path html;
}
