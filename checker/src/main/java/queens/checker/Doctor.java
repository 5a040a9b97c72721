package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestCase;

/** Finds out what works on this machine by trying it. */
public final class Doctor {
    private static final Limits LIMITS = new Limits(Duration.ofMillis(500), 64);

    /**
     * One thing that was tried.
     *
     * @param detail the version if it works, else what is wrong and what to install
     */
    public record Finding(String subject, boolean works, String detail) {}

    private Doctor() {}

    /** Compiles and runs a tiny program in each language. */
    public static List<Finding> languages(Judge judge) throws IOException {
        List<Finding> findings = new ArrayList<>();
        for (Language language : judge.languages().all()) {
            try {
                String version = judge.workshop(language).toolchain().version();
                Optional<String> fault = judge.fault(language, Limits.DEFAULT);
                String untried = language.text("hello").isEmpty()
                        ? " (found, but not tried: " + language + ".hello is not set)"
                        : "";
                findings.add(new Finding(language.name(), fault.isEmpty(), fault.orElse(version + untried)));
            } catch (JudgeException e) {
                findings.add(new Finding(language.name(), false, RequestException.describe(e)));
            }
        }
        return findings;
    }

    /** Lets a C program try each thing that the sandbox forbids, on a file and a process of our own. */
    public static List<Finding> protections(Judge judge) throws IOException {
        Program probe = judge.build(Submission.ofText("probe.c", new String(Resources.bytes("probe.c"), UTF_8)));
        if (probe.build().verdict() != Verdict.AC) {
            return List.of(new Finding(
                    "protections",
                    false,
                    "cannot be tried without C: " + probe.build().message()));
        }
        Path folder = Files.createTempDirectory("queens-doctor");
        try {
            Path file = Files.writeString(folder.resolve("secret"), "secret");
            String targets = " " + ProcessHandle.current().pid() + " " + file;
            List<Finding> findings = new ArrayList<>();
            for (Trial trial : Trial.values()) {
                TestResult result = judge.run(
                        probe,
                        new TestCase("", false, Content.of(trial.name() + targets), Content.of("refused")),
                        LIMITS);
                boolean held = result.verdict() == trial.whenHeld;
                findings.add(new Finding(
                        trial.subject,
                        held,
                        !held ? "NOT held" : trial.whenHeld == Verdict.AC ? "refused" : "stopped: " + result.reason()));
            }
            return findings;
        } finally {
            Cache.delete(folder);
        }
    }

    /** Whether a program sees the same addresses and stack protector, and Python the same hashes, on every run. */
    public static List<Finding> repeatability(Judge judge) throws IOException {
        List<Finding> findings = new ArrayList<>();
        repeats(
                        judge,
                        "memory addresses",
                        Submission.ofText(
                                "address.c",
                                "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int a; printf(\"%p %p\", (void *)&a, malloc(1)); return 0; }"))
                .ifPresent(findings::add);
        repeats(
                        judge,
                        "the stack protector",
                        Submission.ofText(
                                "protector.c",
                                "#include <stdio.h>\n#include <sys/auxv.h>\nint main(void) { printf(\"%lx\", *(long *)getauxval(AT_RANDOM)); return 0; }"))
                .ifPresent(findings::add);
        repeats(judge, "Python's hashes", Submission.ofText("hashes.py", "print(hash('queens'))"))
                .ifPresent(findings::add);
        return findings;
    }

    /** Empty if the language does not work here. */
    private static Optional<Finding> repeats(Judge judge, String subject, Submission probe) throws IOException {
        Program program = judge.build(probe);
        if (program.build().verdict() != Verdict.AC) {
            return Optional.empty();
        }
        TestCase test = new TestCase("", false, Content.of(""), Content.of(""));
        Output first = judge.run(program, test, Limits.DEFAULT).actual();
        boolean same = first.tokens() > 0
                && first.equals(judge.run(program, test, Limits.DEFAULT).actual());
        return Optional.of(new Finding(
                subject,
                same,
                same
                        ? "the same on every run"
                        : "random here, so a program that depends on them may get another verdict each time"));
    }

    private enum Trial {
        READ("reading a file", Verdict.AC),
        WRITE("writing a file", Verdict.AC),
        CHMOD("changing a file's mode", Verdict.AC),
        SOCKET("opening a socket", Verdict.AC),
        SIGNAL("signalling a process", Verdict.AC),
        INSPECT("inspecting a process", Verdict.AC),
        FORK("starting a process", Verdict.AC),
        ENVIRONMENT("seeing the environment", Verdict.AC),
        SPIN("too much time", Verdict.TLE),
        MEMORY("too much memory", Verdict.MLE),
        OUTPUT("too much output", Verdict.OLE),
        THREADS("too many threads", Verdict.RE);

        private final String subject;
        private final Verdict whenHeld;

        Trial(String subject, Verdict whenHeld) {
            this.subject = subject;
            this.whenHeld = whenHeld;
        }
    }
}
