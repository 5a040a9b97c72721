package queens.workbench.report;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Window;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.BuiltIn;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.explain.FailureTexts;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.hold.Hold;
import queens.workbench.score.Score;

/** JUnit XML: a test suite for each program or student, and a test case for each test. */
public final class JunitReport {
    private final XMLStreamWriter xml;

    /** A test case. Its type is the verdict; JE is an error, any other but AC a failure, and none means skipped. */
    private record Case(String name, String type, String message, String detail, Duration time) {}

    private record Suite(Check check, String name, String compiler, List<Case> cases, Map<String, String> properties) {}

    private JunitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(Check check, Locale locale) {
        return write(check.assessments().stream()
                .map(assessment -> suite(assessment.judgement().submission(), assessment, check, locale))
                .toList());
    }

    /** With several problems, a student has a suite for each. */
    public static String of(Gradebook book, Locale locale) {
        List<Suite> suites = new ArrayList<>();
        for (Grade row : book.grades()) {
            for (int i = 0; i < book.problems().size(); i++) {
                Check check = book.problems().get(i).check();
                Grade grade = row.part(i);
                String name = (grade.title()
                                + (book.hasSeveral()
                                        ? " " + book.problems().get(i).title()
                                        : ""))
                        .strip();
                Case missing =
                        new Case("hand-in", Grade.MISSING, grade.summary().in(locale), "", Duration.ZERO);
                suites.add(adjusted(
                        grade,
                        locale,
                        grade.assessment()
                                .map(assessment -> suite(name, assessment, check, locale))
                                .orElse(new Suite(check, name, "", List.of(missing), Map.of("score", "0")))));
            }
        }
        return write(suites);
    }

    private static Suite adjusted(Grade grade, Locale locale, Suite suite) {
        Map<String, String> properties = new LinkedHashMap<>(suite.properties());
        grade.adjusted().map(Score::rounded).ifPresent(score -> properties.put("score", score.toPlainString()));
        if (!Messages.isNone(grade.markNote())) {
            properties.put("adjustment", grade.markNote().in(locale));
        }
        if (grade.isHeld()) {
            properties.keySet().removeIf(name -> name.matches("score|points|subtask\\..*"));
            properties.put(
                    "held",
                    Messages.clauses(grade.holds().stream().map(Hold::why).toList())
                            .in(locale));
        }
        return new Suite(suite.check(), suite.name(), suite.compiler(), suite.cases(), properties);
    }

    private static String outputs(FailureTexts texts, Locale locale) {
        String nothing = Message.of("page.no-output").in(locale);
        Function<Window, String> lines = window -> "\n" + String.join("\n", window.numbered(locale));
        List<String> sides = texts.windows()
                .map(both -> Stream.of(both.expected(), both.printed())
                        .map(side -> side.map(lines).orElse("...")))
                .orElse(Stream.of(texts.expected(), texts.printed()).map(text -> text.isEmpty() ? nothing : text))
                .toList();
        return Messages.lines(Lists.concat(
                        List.of(Message.of("page.junit-outputs", sides.get(0), sides.get(1))), texts.remarks(true)))
                .in(locale);
    }

    private static Suite suite(String name, Assessment assessment, Check check, Locale locale) {
        Exam exam = check.exam();
        Judgement judgement = assessment.judgement();
        List<Case> cases = new ArrayList<>();
        for (TestResult result : judgement.results()) {
            // An input may be large, and an accepted test shows no detail.
            String input = result.verdict() == Verdict.AC
                    ? ""
                    : exam.input(result.test()).text();
            String detail = Excerpt.withNoteIn(locale, input.stripTrailing()) + "\n"
                    + outputs(new FailureTexts(result, Optional.empty()), locale) + "\n" + result.errors();
            cases.add(new Case(
                    result.test(),
                    result.verdict().name(),
                    assessment.summary(result).in(locale),
                    exam.hides(result.test()) ? "" : shown(detail, locale),
                    result.wall()));
        }
        if (cases.isEmpty()) {
            cases.add(new Case(
                    "compile",
                    judgement.verdict().name(),
                    assessment.summary().in(locale),
                    shown(judgement.build().log(), locale),
                    Duration.ZERO));
        } else {
            exam.tests().stream()
                    .skip(cases.size())
                    .forEach(test -> cases.add(new Case(test.name(), "", "", "", Duration.ZERO)));
        }
        return new Suite(
                check,
                name,
                judgement.build().compiler(),
                cases,
                exam.score(judgement)
                        .map(score -> properties(score, assessment))
                        .orElse(Map.of()));
    }

    private static Map<String, String> properties(Score score, Assessment assessment) {
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put("score", assessment.score().orElse(score.percent()).toPlainString());
        properties.put("points", score.points().toPlainString());
        properties.put("max_points", score.total().toPlainString());
        score.subtasks().forEach(subtask -> properties.put("subtask." + subtask.name(), subtask.fraction()));
        return properties;
    }

    private static String shown(String detail, Locale locale) {
        return Excerpt.withNoteIn(locale, Excerpt.block(detail, 20_000));
    }

    private static String write(List<Suite> suites) {
        StringWriter text = new StringWriter();
        try {
            new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(suites);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void document(List<Suite> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", "name", "queens");
        totals(suites.stream().flatMap(suite -> suite.cases().stream()).toList());
        for (Suite suite : suites) {
            Check check = suite.check();
            open("testsuite", "name", suite.name());
            totals(suite.cases());
            open("properties");
            property("suite", check.exam().title().toString());
            property("limits", check.conditions().limits().toString());
            property("confined", "" + check.conditions().confined());
            property("compiler", suite.compiler());
            property("queens_version", BuiltIn.version());
            property("title", check.exam().problemTitle().toString());
            for (Map.Entry<String, String> score : suite.properties().entrySet()) {
                property(score.getKey(), score.getValue());
            }
            xml.writeEndElement();
            for (Case testCase : suite.cases()) {
                testCase(suite.name(), testCase);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void testCase(String suite, Case testCase) throws XMLStreamException {
        open("testcase", "classname", suite, "name", testCase.name(), "time", seconds(testCase.time()));
        String element = element(testCase);
        if (element.equals("skipped")) {
            xml.writeEmptyElement(element);
        } else if (!element.isEmpty()) {
            open(element, "type", testCase.type(), "message", testCase.message());
            xml.writeCharacters(testCase.detail());
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String element(Case testCase) {
        return switch (testCase.type()) {
            case "AC" -> "";
            case "JE" -> "error";
            case "" -> "skipped";
            default -> "failure";
        };
    }

    private void totals(List<Case> cases) throws XMLStreamException {
        List<String> elements = cases.stream().map(JunitReport::element).toList();
        xml.writeAttribute("tests", "" + cases.size());
        xml.writeAttribute("failures", "" + Collections.frequency(elements, "failure"));
        xml.writeAttribute("errors", "" + Collections.frequency(elements, "error"));
        xml.writeAttribute("skipped", "" + Collections.frequency(elements, "skipped"));
        xml.writeAttribute("time", seconds(cases.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
    }

    private void property(String name, String value) throws XMLStreamException {
        open("property", "name", name, "value", value);
        xml.writeEndElement();
    }

    /** The writer escapes markup. XML has no way at all to hold a control character, so those are spelled out. */
    private void open(String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], Excerpt.name(attributes[i + 1]));
        }
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }
}
