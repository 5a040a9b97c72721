package queens.checker.run;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compile.BuiltProgram;
import queens.checker.compile.Compilers;
import queens.checker.compile.ReadyProgram;
import queens.checker.project.BoundedText;
import queens.checker.project.FailedContent;
import queens.checker.project.Project;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.checker.sandbox.RunnerPool;
import queens.suite.Limits;
import queens.suite.parts.GraderCode;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.tasks.Mishap;

/** Builds a submission. Any failure becomes that submission's verdict, so that the rest of a class is still judged. */
public final class SubmissionBuilder {
    private final Languages languages;
    private final List<String> preferredWords;
    private final Compilers compilers;
    private final ToolchainCheck toolchains;
    private final TestRunner tests;
    private final RunnerPool runners;
    private final List<GraderCode> graders;

    public SubmissionBuilder(
            Languages languages,
            List<String> preferredWords,
            Compilers compilers,
            ToolchainCheck toolchains,
            TestRunner tests,
            RunnerPool runners,
            List<GraderCode> graders) {
        this.graders = graders;
        this.languages = languages;
        this.preferredWords = preferredWords;
        this.compilers = compilers;
        this.toolchains = toolchains;
        this.tests = tests;
        this.runners = runners;
    }

    /** If the submission has several programs, the samples among the tests help to pick one. */
    public BuiltProgram build(Submission submission, Criteria criteria) throws IOException {
        Optional<Message> unread = submission.files().stream()
                .flatMap(file -> FailedContent.of(file).stream())
                .findFirst();
        if (unread.isPresent()) {
            return BuiltProgram.refused(Verdict.JE, Optional.empty(), unread.get());
        }
        return contained(Optional.empty(), () -> {
            Submission named = ReadyProgram.withLanguageFromFirstLine(submission, languages);
            // A program that is built already cannot be given a grader.
            Optional<BuiltProgram> ready = graders.isEmpty() ? compilers.ready(named, languages) : Optional.empty();
            if (ready.isPresent()) {
                return ready.get();
            }
            Project project = new Project(named, languages);
            return new ProgramSelector(tests, criteria)
                    .among(
                            project,
                            preferredWords,
                            start -> languages.mayBeCpp(start.name())
                                    ? asCOrCpp(named, project, start)
                                    : build(named, project, start, languages));
        });
    }

    /** Some C++ has no sign that a pattern could find, so the compilers decide. */
    private BuiltProgram asCOrCpp(Submission submission, Project project, Source start) throws IOException {
        if (start.isPlainlyCpp()) {
            return asCpp(submission, start);
        }
        BuiltProgram asC = orRefusal(Optional.of(start.language()), () -> build(submission, project, start, languages));
        if (asC.build().verdict() != Verdict.CE) {
            return asC;
        }
        BuiltProgram asCpp = orRefusal(Optional.empty(), () -> asCpp(submission, start));
        return asCpp.build().verdict() == Verdict.AC ? asCpp : asC;
    }

    private BuiltProgram asCpp(Submission submission, Source start) throws IOException {
        Languages changed = languages.withCapitalCForCpp();
        Project project = new Project(submission.startingAt(start.name()), changed);
        return build(submission, project, project.starts(preferredWords).get(0), changed);
    }

    private BuiltProgram build(Submission submission, Project project, Source start, Languages known)
            throws IOException {
        if (graders.isEmpty()) {
            return compile(project.waysToBuild(start));
        }
        GradedProgram graded = GradedProgram.of(submission, start.language(), known, graders);
        return graded.withOwnSources(compile(graded.waysToBuild(start)), start);
    }

    private BuiltProgram compile(List<SourceSet> ways) throws IOException {
        Language language = ways.get(0).language();
        return contained(
                Optional.of(language),
                () -> tests.memory.unlessJudgeError(built -> built.build().verdict(), () -> {
                    BuiltProgram program = compilers.build(ways);
                    Optional<Message> fault = program.build().verdict() == Verdict.CE && !tests.memory.hasOnlyRecalled()
                            ? toolchains.fault(language, Limits.DEFAULT)
                            : Optional.empty();
                    return fault.map(why -> BuiltProgram.refused(Verdict.JE, Optional.of(language), why))
                            .orElse(program);
                }));
    }

    private BuiltProgram contained(Optional<Language> language, Mishap.Work<BuiltProgram> attempt) throws IOException {
        BuiltProgram program =
                Mishap.containAny(() -> orRefusal(language, attempt), mishap -> BuiltProgram.failed(language, mishap));
        runners.requireOpen();
        return program;
    }

    private static BuiltProgram orRefusal(Optional<Language> language, Mishap.Work<BuiltProgram> attempt)
            throws IOException {
        try {
            return attempt.run();
        } catch (RequestException e) {
            return BuiltProgram.refused(Verdict.CE, language, e.message());
        } catch (BoundedText.Exhausted e) {
            return BuiltProgram.refused(Verdict.JE, language, e.message());
        }
    }
}
