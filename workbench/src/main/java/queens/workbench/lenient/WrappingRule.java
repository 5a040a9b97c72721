package queens.workbench.lenient;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.support.Lists;
import queens.support.Message;
import queens.workbench.lenient.AnswerItems.Item;
import queens.workbench.lenient.Wrapping.Value;

/**
 * The text around an answer is forgiven only if it says nothing about the answer. It may not have an answer's own
 * words, and each value in it must have one harmless role on every test: fixed text, an echo, a count or a time.
 */
final class WrappingRule {
    private static final Pattern GIVES_A_VALUE = Pattern.compile("(?:(?<![<>!])[=:：]|(?<!\\w)is|[是为])[ \\t]*+\\z");
    private static final Pattern TIME_LABEL = Pattern.compile("(?i)time|elapsed|took|[耗用]时|时间");
    private static final Pattern TIME_UNIT = Pattern.compile(" ?(?:(?:[mun]?s|sec(?:onds?)?)(?![a-z])|[毫微纳]?秒)");

    private final Vocabulary vocabulary;
    private final SourceText source;
    private final List<Wrapping> right;
    private final boolean varied;
    private final boolean rightWithoutWords;
    private final Predicate<Item> fixedWord;
    private final Map<Wrapping, Echoes> inputs = new LinkedHashMap<>();
    private final IdentityHashMap<Value, Role> roles = new IdentityHashMap<>();
    private final Map<Wrapping, List<Value>> values = new HashMap<>();

    private enum Role {
        TIME,
        FIXED,
        COUNT,
        ECHO
    }

    /**
     * @param right the outputs that the placing makes right
     * @param wrong the others. Those with the same labels count too, since a second guess shows where the first is wrong
     * @param rightWithoutWords whether some answer in words or symbols was printed with nothing around it
     */
    WrappingRule(
            Vocabulary vocabulary,
            SourceText source,
            List<Wrapping> right,
            List<Wrapping> wrong,
            boolean rightWithoutWords) {
        this.vocabulary = vocabulary;
        this.source = source;
        this.right = right;
        this.rightWithoutWords = rightWithoutWords;
        this.varied = areVaried(right.stream().map(wrapping -> wrapping.printed).toList());
        this.fixedWord = fixedWords(varied ? right : Lists.concat(right, wrong));
        Lists.concat(right, wrong).forEach(wrapping -> values.put(wrapping, wrapping.values(fixedWord)));
        Set<Set<String>> labels = right.stream().map(this::labels).collect(Collectors.toSet());
        Stream.concat(right.stream(), wrong.stream().filter(wrapping -> !varied || labels.contains(labels(wrapping))))
                .forEach(wrapping -> inputs.put(wrapping, new Echoes(wrapping.printed, vocabulary)));
    }

    /** Whether they have two different answers, which no constant output can both get right. */
    static boolean areVaried(List<PrintedOutput> outputs) {
        return outputs.stream()
                        .map(printed -> printed.answer().text().strip())
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    /** Why the text is not forgiven. It quotes nothing, since the tests may be secret. */
    Optional<Message> objection() {
        if (hasOwnWords() || right.stream().anyMatch(Wrapping::denies)) {
            return Optional.of(Message.of("lenient.own-words"));
        }
        boolean harmless = inputs.keySet().stream()
                        .flatMap(wrapping -> labels(wrapping).stream())
                        .distinct()
                        .allMatch(this::findRoles)
                && right.stream().noneMatch(this::readsAsAnAnswer)
                && !echoesPickAValue();
        return harmless ? Optional.empty() : Optional.of(Message.of("lenient.second-value"));
    }

    /** A word from the input is data, and is held to the rule for values. */
    private boolean hasOwnWords() {
        Set<String> own = right.stream()
                .flatMap(wrapping -> vocabulary.ownWordsIn(wrapping.text()))
                .collect(Collectors.toCollection(HashSet::new));
        if (!own.isEmpty()) {
            right.stream()
                    .flatMap(wrapping -> Vocabulary.words(wrapping.printed.input()))
                    .forEach(own::remove);
        }
        return !own.isEmpty();
    }

    /** The words and symbols that are in the source, and in every output where they could be taken for the answer. */
    private Predicate<Item> fixedWords(List<Wrapping> outputs) {
        Map<Wrapping, Set<String>> printed = new HashMap<>();
        outputs.forEach(wrapping -> printed.put(
                wrapping,
                wrapping.values(Item::isNumber).stream()
                        .map(value -> value.item().text())
                        .collect(Collectors.toSet())));
        Map<Wrapping, Predicate<Item>> counts = new HashMap<>();
        outputs.forEach(wrapping -> counts.put(wrapping, vocabulary.itemsLike(wrapping.printed.answer())));
        Map<String, Boolean> known = new HashMap<>();
        return item -> !item.isNumber()
                && !rightWithoutWords
                && known.computeIfAbsent(
                        item.text(),
                        word -> source.hasWord(item)
                                && outputs.stream()
                                        .allMatch(wrapping -> requireNonNull(printed.get(wrapping))
                                                        .contains(word)
                                                || !requireNonNull(counts.get(wrapping))
                                                        .test(item)));
    }

    /** The values with one label have one role, as in a loop, or else each has its own. */
    private boolean findRoles(String label) {
        Map<Wrapping, List<Value>> series = new LinkedHashMap<>();
        for (Wrapping wrapping : inputs.keySet()) {
            List<Value> labelled = valuesOf(wrapping).stream()
                    .filter(value -> value.label().equals(label))
                    .toList();
            if (!labelled.isEmpty()) {
                series.put(wrapping, labelled);
            }
        }
        List<Integer> lengths =
                series.values().stream().map(List::size).distinct().toList();
        return findRole(series)
                || (lengths.size() == 1
                        && IntStream.range(0, lengths.get(0)).allMatch(i -> {
                            Map<Wrapping, List<Value>> column = new LinkedHashMap<>();
                            series.forEach((wrapping, all) -> column.put(wrapping, all.subList(i, i + 1)));
                            return findRole(column);
                        }));
    }

    private boolean findRole(Map<Wrapping, List<Value>> series) {
        Optional<Role> found =
                Stream.of(Role.values()).filter(role -> plays(role, series)).findFirst();
        found.ifPresent(role -> series.values().forEach(all -> all.forEach(value -> roles.put(value, role))));
        return found.isPresent();
    }

    private boolean plays(Role role, Map<Wrapping, List<Value>> series) {
        List<Value> all = series.values().stream().flatMap(List::stream).toList();
        boolean numbers = all.stream().allMatch(value -> value.item().isNumber());
        return switch (role) {
            case TIME -> numbers && source.readsAClock() && all.stream().allMatch(WrappingRule::looksLikeATime);
            case FIXED ->
                numbers
                        && all.stream()
                                        .map(value -> value.item().text())
                                        .distinct()
                                        .count()
                                == 1
                        && series.entrySet().stream()
                                .allMatch(test ->
                                        test.getValue().stream().allMatch(value -> isWritten(value, test.getKey())));
            case COUNT -> numbers && Counting.isIn(series.values());
            case ECHO ->
                Echoes.PLACES.stream()
                        .anyMatch(place -> series.entrySet().stream()
                                .allMatch(test -> inputOf(test.getKey()).areAt(place, test.getValue())));
        };
    }

    /** A fixed "min = 1" is a result of its own, unless a varying answer after it shows that it is not the program's last word. */
    private boolean isWritten(Value value, Wrapping wrapping) {
        String number = value.item().text();
        return (source.hasInAString(number) || (varied && source.hasConstant(number)))
                && ((varied && !wrapping.followsTheAnswer(value))
                        || !GIVES_A_VALUE.matcher(value.before()).find());
    }

    private static boolean looksLikeATime(Value value) {
        return TIME_UNIT.matcher(value.after()).lookingAt()
                || TIME_LABEL
                        .matcher(value.before().substring(value.before().lastIndexOf('\n') + 1))
                        .find();
    }

    /** One row too many is a mistake, whatever is in it. Only a lone answer may follow a bare echo or a prompt's last digits. */
    private boolean readsAsAnAnswer(Wrapping wrapping) {
        for (Value value : valuesOf(wrapping)) {
            Role role = roles.get(value);
            boolean mayBeBare = role == Role.TIME
                    || (!vocabulary.hasLists()
                            && !wrapping.followsTheAnswer(value)
                            && (role == Role.ECHO
                                    || (role == Role.FIXED && wrapping.isOnALineOfText(value, vocabulary))));
            if (wrapping.isAlternative(value)
                    || (!mayBeBare && value.item().isNumber() && wrapping.isBare(value, vocabulary))) {
                return true;
            }
        }
        return wrapping.values(Item::isNumber).stream()
                .anyMatch(word -> wrapping.isAnswerLike(word, vocabulary) && wrapping.isBare(word, vocabulary));
    }

    /** Where the answers are picked from the input, or one test is all there is to go by, a lone echo may be a second result. */
    private boolean echoesPickAValue() {
        boolean doubtful = inputs.size() == 1
                || right.stream().allMatch(wrapping -> inputOf(wrapping).have(wrapping.printed.answer()));
        return doubtful
                && !right.stream()
                        .allMatch(wrapping -> inputOf(wrapping)
                                .areAllOrNothing(valuesOf(wrapping).stream()
                                        .filter(value -> roles.get(value) == Role.ECHO)
                                        .toList()));
    }

    private Set<String> labels(Wrapping wrapping) {
        return valuesOf(wrapping).stream().map(Value::label).collect(Collectors.toSet());
    }

    private List<Value> valuesOf(Wrapping wrapping) {
        return requireNonNull(values.get(wrapping));
    }

    private Echoes inputOf(Wrapping wrapping) {
        return requireNonNull(inputs.get(wrapping));
    }
}
