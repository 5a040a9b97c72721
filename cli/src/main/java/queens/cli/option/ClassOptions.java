package queens.cli.option;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.grade.lab.LatePolicy;

/** All the options of grade, which are also the keys of an assignment file. */
public final class ClassOptions {
    private static final int MOST_GRACE_MINUTES = 100_000;

    @Option(names = "--roster", paramLabel = "FILE", descriptionKey = "help.grade.roster")
    public @Nullable Path roster;

    @Mixin
    public ExamOptions exam = new ExamOptions();

    @Option(names = "--student-pages", paramLabel = "DIR", descriptionKey = "help.grade.student-pages")
    public @Nullable Path studentPages;

    @Option(names = "--show-secret", descriptionKey = "help.grade.show-secret")
    public boolean showSecret;

    @Mixin
    public GradebookOptions gradebook = new GradebookOptions();

    @Option(names = "--overrides", paramLabel = "CSV", descriptionKey = "help.grade.overrides")
    public @Nullable Path overrides;

    @Option(names = "--starter", paramLabel = "PATH", descriptionKey = "help.grade.starter")
    public List<Path> starter = new ArrayList<>();

    @Option(
            names = "--deadline",
            paramLabel = "TIME",
            descriptionKey = "help.grade.deadline",
            converter = Converters.Time.class)
    private @Nullable LocalDateTime deadline;

    @Option(names = "--grace", paramLabel = "MINUTES", descriptionKey = "help.grade.grace")
    private int grace;

    @Option(
            names = "--late-per-day",
            paramLabel = "PERCENT",
            descriptionKey = "help.grade.late-per-day",
            converter = Converters.Percent.class)
    private BigDecimal latePerDay = BigDecimal.ZERO;

    @Option(
            names = "--late-penalty",
            paramLabel = "PERCENT",
            descriptionKey = "help.grade.late-penalty",
            converter = Converters.Percent.class)
    private BigDecimal latePenalty = BigDecimal.ZERO;

    @Option(names = "--rerun", descriptionKey = "help.grade.rerun")
    public boolean rerun;

    /** Refuses options that contradict each other. */
    public void requireConsistent() throws RequestException {
        if (showSecret && exam.hideSecret) {
            throw new RequestException(Message.of("cli.show-or-hide"));
        }
        if (showSecret && studentPages == null) {
            throw new RequestException(Message.of("cli.needs-option", "--show-secret", "--student-pages"));
        }
        if (deadline == null && (grace != 0 || latePerDay.signum() > 0)) {
            throw new RequestException(
                    Message.of("cli.needs-option", grace != 0 ? "--grace" : "--late-per-day", "--deadline"));
        }
    }

    public LatePolicy late() throws RequestException {
        return new LatePolicy(
                Optional.ofNullable(deadline),
                Duration.ofMinutes(Converters.within("--grace", grace, 0, MOST_GRACE_MINUTES)),
                latePenalty,
                latePerDay);
    }
}
