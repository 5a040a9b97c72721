package queens.cli.option;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The report options of check, grade and verify. */
public final class ReportOptions {
    @Option(names = "--csv", paramLabel = "FILE", descriptionKey = "help.csv")
    public @Nullable Path csv;

    @Option(names = "--json", paramLabel = "FILE", descriptionKey = "help.json")
    public @Nullable Path json;

    @Option(names = "--html", paramLabel = "FILE", descriptionKey = "help.html")
    public @Nullable Path html;
}
