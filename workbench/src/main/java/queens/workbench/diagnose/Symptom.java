package queens.workbench.diagnose;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.workbench.explain.Finding;

/** A phrase of a compiler or a runtime, and what it means in a student's words. */
record Symptom(Pattern phrase, Fault fault, BiFunction<MatchResult, SourceLine, Message> words) {
    private static final int LONGEST_LINE = 1000;

    static Symptom of(String phrase, Fault fault, Message words) {
        return new Symptom(Pattern.compile(phrase), fault, (found, place) -> words);
    }

    static Symptom of(String phrase, Fault fault, BiFunction<MatchResult, SourceLine, Message> words) {
        return new Symptom(Pattern.compile(phrase), fault, words);
    }

    /** A program chooses what it prints, so each line is cut before any expression meets it. */
    static List<String> linesOf(String report) {
        return report.lines()
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                .toList();
    }

    /** By the first of the symptoms that any of the lines has. */
    static Optional<Finding> explain(List<Symptom> symptoms, List<String> lines, SourceLine place, String test) {
        return symptoms.stream()
                .flatMap(symptom -> lines.stream()
                        .map(symptom.phrase::matcher)
                        .filter(Matcher::find)
                        .limit(1)
                        .map(found -> place.finding(symptom.fault.kind(), symptom.words.apply(found, place), test)))
                .findFirst();
    }
}
