package queens.workbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.check.Check;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.verify.Audit;

/** The web pages. Each is one file that loads nothing; the templates in {@code src/main/jte} escape all text. */
public final class HtmlReport {
    private static final int MAX_FILE_NAME = 60;

    private HtmlReport() {}

    public static String of(Check check, Locale locale) {
        List<ProgramView> programs = check.assessments().stream()
                .map(assessment -> new ProgramView(
                        Excerpt.name(assessment.judgement().submission()),
                        assessment,
                        check,
                        List.of(),
                        Optional.empty(),
                        false,
                        locale))
                .toList();
        String title = programs.size() == 1
                ? Names.fileName(programs.get(0).title().replace(File.separatorChar, '/'))
                : Message.of("page.programs", programs.size()).in(locale);
        return render(
                "check.jte",
                Map.of(
                        "shell",
                        PageShell.of(
                                title, check, check.assessments(), check.exam().warnings(), locale),
                        "programs",
                        programs));
    }

    public static String of(Gradebook book, Locale locale) {
        return render("grade.jte", Map.of("shell", PageShell.forClass(book, locale), "view", new ClassView(book)));
    }

    public static String of(Audit audit, Locale locale) {
        return render("verify.jte", Map.of("shell", PageShell.of(audit, locale), "audit", audit));
    }

    /**
     * Writes a page for each student, named by id and name, with nothing of anyone else's in it. Returns notes on
     * the files that were kept, and on the other pages in the folder, which stay.
     */
    public static List<Message> writeStudentPages(Gradebook book, boolean hideSecret, Path folder, Locale locale)
            throws IOException {
        Gradebook shown = hideSecret ? book.withoutSecrets() : book;
        Set<String> taken = new HashSet<>();
        List<Message> notes = new ArrayList<>();
        try (FileBatch batch = new FileBatch()) {
            for (Grade grade : shown.grades()) {
                batch.add(
                        folder.resolve(fileName(grade, taken)),
                        studentPage(grade, shown, locale).getBytes(UTF_8));
            }
            notes.addAll(batch.commit());
        } catch (MessageException e) {
            throw new RequestException(e.message(), e);
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<String> older = files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> Names.extension(name).equals(".html")
                            && !taken.contains(Names.withoutExtension(name).toLowerCase(Locale.ROOT)))
                    .sorted()
                    .toList();
            if (!older.isEmpty()) {
                notes.add(Message.of("page.older-pages", folder, Messages.line(Messages.list(older), 200)));
            }
            return notes;
        }
    }

    /** Of the row, the page gets only the student's name, mark and feedback. */
    public static String studentPage(Grade grade, Gradebook book, Locale locale) {
        return render(
                "check.jte",
                Map.of(
                        "shell",
                        PageShell.forStudent(grade, book, locale),
                        "programs",
                        ProgramView.forStudent(grade, book, locale),
                        "grade",
                        Optional.of(grade)));
    }

    /** A name that is safe on every system, and differs from the others even where case does not count. */
    private static String fileName(Grade grade, Set<String> taken) {
        String letters = grade.title().replaceAll("[^\\p{L}\\p{N}_]+", "-").replaceAll("^-|-$", "");
        String stem = letters.codePoints()
                .limit(MAX_FILE_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        if (stem.matches("(?i)|con|prn|aux|nul|(com|lpt)\\d")) {
            stem = "student-" + stem;
        }
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy;
        }
        return name + ".html";
    }

    private static String render(String template, Map<String, Object> parameters) {
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(
                        null, ContentType.Html, HtmlReport.class.getClassLoader(), HtmlReport.class.getPackageName())
                .render(template, parameters, page);
        return page.toString();
    }
}
