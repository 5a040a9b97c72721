package queens.workbench.grade;

import com.github.promeg.pinyinhelper.Pinyin;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.workbench.grade.roster.Roster;

/** Finds the other students' names and ids in a hand-in's file names, to mask them in what its student is shown. */
final class Classmates {
    private static final String MASK = "***";
    private static final int LONGEST_NAME = 40;
    private static final int MOST_WORDS = 6;
    private static final Pattern HAN = Pattern.compile("\\p{IsHan}++");

    /** {@code BobSmith_260102} has three. */
    private static final Pattern WORD = Pattern.compile(
            "\\p{IsHan}++|\\p{Nd}++|[\\p{Lu}\\p{M}]*+[\\p{L}\\p{M}&&[^\\p{Lu}\\p{IsHan}]]++|[\\p{Lu}\\p{M}]++");

    private final Spellings everyone = new Spellings();

    /** The ways to write some students' names and ids, in lower case and without accents. */
    private static final class Spellings {
        /** These count only as a whole word, such as a surname. */
        final Set<String> words = new HashSet<>();

        /** These count inside a word too, such as a full name with no spaces. */
        final Set<String> runs = new HashSet<>();

        Spellings add(Roster.Student student) {
            addName(wordsOf(student.id()));
            addName(wordsOf(student.name()));
            String name = student.name().replaceAll("\\P{L}", "");
            if (name.length() > 1 && HAN.matcher(name).matches()) {
                addName(List.of(Pinyin.toPinyin(name.substring(0, 1), ""), Pinyin.toPinyin(name.substring(1), "")));
            }
            return this;
        }

        private void addName(List<String> written) {
            List<String> parts = new ArrayList<>(written.stream()
                    .limit(MOST_WORDS)
                    .map(Classmates::plain)
                    .filter(part -> !part.isEmpty())
                    .toList());
            for (String part : List.copyOf(parts)) {
                if (part.length() >= (Character.isDigit(part.charAt(0)) ? 3 : 2)) {
                    (HAN.matcher(part).matches() ? runs : words).add(part);
                }
                String joined = String.join("", parts);
                if (joined.length() >= (HAN.matcher(joined).matches() ? 2 : 3)) {
                    runs.add(joined);
                }
                Collections.rotate(parts, 1);
            }
        }
    }

    Classmates(List<Roster.Student> students) {
        students.forEach(everyone::add);
    }

    /**
     * Masks, in any text, the words by which {@code fileNames} name someone other than {@code student}. A word that the
     * student's {@code code} has too is left: it is on the page anyway, and {@code max.c} may have nothing to do with Max.
     */
    UnaryOperator<String> maskFor(Roster.Student student, List<String> fileNames, Supplier<String> code) {
        Spellings own = new Spellings().add(student);
        Set<String> found = new HashSet<>();
        for (String name : fileNames) {
            wordsOf(name).forEach(word -> found.addAll(mentionsIn(plain(word), own)));
        }
        if (found.isEmpty()) {
            return UnaryOperator.identity();
        }
        wordsOf(code.get()).forEach(word -> found.remove(plain(word)));
        return text -> WORD.matcher(text).replaceAll(word -> Matcher.quoteReplacement(masked(word.group(), found)));
    }

    /** Chinese has no spaces, so there a mention is the name alone. Elsewhere it is the whole word. */
    private List<String> mentionsIn(String word, Spellings own) {
        if (everyone.words.contains(word) && !own.words.contains(word)) {
            return List.of(word);
        }
        List<String> ownRuns = own.runs.stream().filter(word::contains).toList();
        List<String> mentions = new ArrayList<>();
        for (int start = 0; start < word.length(); start++) {
            for (int end = Math.min(word.length(), start + LONGEST_NAME); end > start; end--) {
                String run = word.substring(start, end);
                if (everyone.runs.contains(run) && ownRuns.stream().noneMatch(name -> name.contains(run))) {
                    mentions.add(HAN.matcher(word).matches() ? run : word);
                }
            }
        }
        return mentions;
    }

    private static String masked(String word, Set<String> mentions) {
        if (!HAN.matcher(word).matches()) {
            return mentions.contains(plain(word)) ? MASK : word;
        }
        String rest = word;
        for (String mention : mentions) {
            rest = rest.replace(mention, MASK);
        }
        return rest;
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> !plain(word).isEmpty())
                .toList();
    }

    private static String plain(String word) {
        return Normalizer.normalize(word, Normalizer.Form.NFKD)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .toLowerCase(Locale.ROOT);
    }
}
