package queens.checker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.Resources;
import queens.support.message.Messages;
import queens.support.tasks.Parallel;

/** Finds out what works on this machine by trying it. */
public final class Doctor {
    private static final Limits BRIEF = new Limits(Duration.ofMillis(500), 64);

    /** A trial of another limit must not run out of time first on a slow machine. */
    private static final Limits AMPLE = new Limits(Duration.ofSeconds(30), 64);

    /**
     * One thing that was tried.
     *
     * @param detail the version if it works, else what is wrong and what to install
     */
    public record Finding(Message subject, boolean works, Message detail) {}

    private Doctor() {}

    /** Compiles and runs a tiny program in each language. */
    public static List<Finding> languages(Judge judge) throws IOException {

        return Parallel.map(judge.languages().all(), language -> tryLanguage(judge, language), done -> {});
    }

    private static Finding tryLanguage(Judge judge, Language language) throws IOException {
        Message name = Messages.text(language.name());
        try {
            String version = judge.compilers().version(language);
            Optional<Message> fault = judge.toolchains().fault(language, Limits.DEFAULT);
            Message found = language.text("hello").isEmpty()
                    ? Message.of("probe.not-tried", version, language.id())
                    : Messages.text(version);
            return new Finding(name, fault.isEmpty(), fault.orElse(found));
        } catch (JudgeException e) {
            return new Finding(name, false, e.message());
        }
    }

    /** Lets a C program try each thing that the sandbox forbids, on a file and a process of our own. */
    public static List<Finding> protections(Judge judge) throws IOException {
        Program probe = judge.build(Submission.ofText("probe.c", Resources.text(Doctor.class, "probe.c")));
        if (probe.build().verdict() != Verdict.AC) {
            return List.of(new Finding(
                    Message.of("probe.protections"),
                    false,
                    Message.of("probe.needs-c", probe.build().why())));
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
                        trial == Trial.SPIN ? BRIEF : AMPLE,
                        Comparison.TOKENS);
                boolean held = result.verdict() == trial.whenHeld;
                Message how = trial.whenHeld == Verdict.AC
                        ? Message.of("probe.refused")
                        : Message.of("probe.stopped", result.why());
                findings.add(new Finding(trial.subject(), held, held ? how : Message.of("probe.not-held")));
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
                        Message.of("probe.addresses"),
                        Submission.ofText(
                                "address.c",
                                "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int a; printf(\"%p %p\", (void *)&a, malloc(1)); return 0; }"))
                .ifPresent(findings::add);
        repeats(
                        judge,
                        Message.of("probe.stack-protector"),
                        Submission.ofText(
                                "protector.c",
                                "#include <stdio.h>\n#include <sys/auxv.h>\nint main(void) { printf(\"%lx\", *(long *)getauxval(AT_RANDOM)); return 0; }"))
                .ifPresent(findings::add);
        repeats(judge, Message.of("probe.python-hashes"), Submission.ofText("hashes.py", "print(hash('queens'))"))
                .ifPresent(findings::add);
        return findings;
    }

    /** Empty if the language does not work here. */
    private static Optional<Finding> repeats(Judge judge, Message subject, Submission probe) throws IOException {
        Program program = judge.build(probe);
        if (program.build().verdict() != Verdict.AC) {
            return Optional.empty();
        }
        TestCase test = new TestCase("", false, Content.of(""), Content.of(""));
        Output first =
                judge.run(program, test, Limits.DEFAULT, Comparison.TOKENS).actual();
        boolean same = first.tokens() > 0
                && first.equals(judge.run(program, test, Limits.DEFAULT, Comparison.TOKENS)
                        .actual());
        return Optional.of(new Finding(subject, same, same ? Message.of("probe.repeats") : Message.of("probe.random")));
    }

    private enum Trial {
        READ(Verdict.AC),
        WRITE(Verdict.AC),
        CHMOD(Verdict.AC),
        SOCKET(Verdict.AC),
        SIGNAL(Verdict.AC),
        INSPECT(Verdict.AC),
        FORK(Verdict.AC),
        ENVIRONMENT(Verdict.AC),
        SPIN(Verdict.TLE),
        MEMORY(Verdict.MLE),
        OUTPUT(Verdict.OLE),
        THREADS(Verdict.RE);

        private final Verdict whenHeld;

        Trial(Verdict whenHeld) {
            this.whenHeld = whenHeld;
        }

        Message subject() {
            return switch (this) {
                case READ -> Message.of("probe.read");
                case WRITE -> Message.of("probe.write");
                case CHMOD -> Message.of("probe.chmod");
                case SOCKET -> Message.of("probe.socket");
                case SIGNAL -> Message.of("probe.signal");
                case INSPECT -> Message.of("probe.inspect");
                case FORK -> Message.of("probe.fork");
                case ENVIRONMENT -> Message.of("probe.environment");
                case SPIN -> Message.of("probe.time");
                case MEMORY -> Message.of("probe.memory");
                case OUTPUT -> Message.of("probe.output");
                case THREADS -> Message.of("probe.threads");
            };
        }
    }
}
