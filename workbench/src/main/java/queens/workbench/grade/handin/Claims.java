package queens.workbench.grade.handin;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Languages;
import queens.support.Lists;
import queens.support.Message;
import queens.workbench.grade.handin.Claim.Condition;
import queens.workbench.grade.roster.RosterMatcher;

/** Settles each hand-in's claim in the light of all the others, and of the teacher's decisions. */
final class Claims {
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d{5,}+");

    private final RosterMatcher matcher;
    private final List<HandIn> handIns;
    private final List<Boolean> hasSource;
    private final List<Claim> claims;
    private final Map<String, List<Integer>> decided;

    private Claims(
            RosterMatcher matcher,
            List<HandIn> handIns,
            List<Boolean> hasSource,
            List<Claim> found,
            Map<String, List<Integer>> decided) {
        this.matcher = matcher;
        this.handIns = handIns;
        this.hasSource = hasSource;
        this.claims = new ArrayList<>(found);
        this.decided = decided;
    }

    /**
     * One for each hand-in. {@code decided} has the teacher's students by {@linkplain HandIn#sender sender}. A decision that
     * only confirms a student of a shared hand-in does not take it from the others.
     */
    static List<Claim> settle(
            RosterMatcher matcher, Languages languages, List<HandIn> handIns, Map<String, List<Integer>> decided) {
        List<Boolean> hasSource = handIns.stream()
                .map(handIn -> handIn.files().stream()
                        .anyMatch(file -> languages.of(file.name()).isPresent()))
                .toList();
        List<Claim> found = handIns.stream()
                .map(handIn -> new OwnerClues(handIn, matcher, languages))
                .map(clues -> OwnerRule.firstFor(clues).claim(clues))
                .toList();
        List<Claim> unaided = new Claims(matcher, handIns, hasSource, found, Map.of()).settled();
        Map<String, List<Integer>> replacing = new HashMap<>(decided);
        for (int i = 0; i < handIns.size(); i++) {
            Claim claim = unaided.get(i);
            String sender = handIns.get(i).sender();
            if (!claim.holders().isEmpty()
                    && claim.inDoubt().candidates().containsAll(decided.getOrDefault(sender, List.of()))) {
                replacing.remove(sender);
            }
        }
        List<Claim> aided =
                replacing.isEmpty() ? unaided : new Claims(matcher, handIns, hasSource, found, replacing).settled();
        return IntStream.range(0, handIns.size())
                .mapToObj(i -> {
                    List<Integer> students = decided.getOrDefault(handIns.get(i).sender(), List.of());
                    return aided.get(i).withPartners(Lists.concat(aided.get(i).partners(), students));
                })
                .toList();
    }

    private List<Claim> settled() {
        for (int i = 0; i < claims.size(); i++) {
            if (isDecided(i)) {
                claims.set(
                        i,
                        Claim.ownedBy(requireNonNull(decided.get(handIns.get(i).sender()))));
            }
        }
        doubtUnusualNames();
        doubtNamesakes();
        Teamwork teamwork = Teamwork.of(matcher.groups(), matcher.students().size(), claims);
        change(
                i -> claims.get(i).conditions().contains(Condition.TEAMWORK)
                        && !teamwork.isSureFor(claims.get(i).holders()),
                claim -> Claim.perhaps(withoutOwn(claim.holders()), false)
                        .noting(Message.of("grade.perhaps-a-section")));
        if (teamwork != Teamwork.ALONE) {
            shareInGroups(teamwork);
        }
        preferOwn();
        return claims;
    }

    private void doubtUnusualNames() {
        long unusual =
                claims.stream().filter(claim -> !claim.conditions().isEmpty()).count();
        boolean usual = unusual > 1 && 2 * unusual > claims.size();
        // One student's files for several problems differ, but not in a number that may be an id.
        Map<List<Integer>, Set<String>> senders = senders(
                i -> true,
                i -> claims.get(i).conditions().isEmpty()
                        ? handIns.get(i).sender()
                        : LONG_NUMBER
                                .matcher(handIns.get(i).owner())
                                .results()
                                .map(MatchResult::group)
                                .collect(Collectors.joining(" ")));
        change(
                i -> claims.get(i).conditions().contains(Condition.USUAL_NAME) && (!usual || hasRival(i, senders)),
                Claim::inDoubt);
    }

    /** Two logins that go to one student are two people. Only one that the roster lists can count. */
    private void doubtNamesakes() {
        Map<List<Integer>, Set<String>> logins = senders(
                i -> handIns.get(i).origin().isPresent(), i -> handIns.get(i).sender());
        change(
                i -> handIns.get(i).origin().isPresent()
                        && hasRival(i, logins)
                        && (claims.get(i).owners().isEmpty()
                                || matcher.byAccount(handIns.get(i).accounts()).isEmpty()),
                Claim::inDoubt);
    }

    /** A member with no program gets the group's, if it has just one. */
    private void shareInGroups(Teamwork teamwork) {
        Map<Integer, List<Integer>> byFirstMember = new HashMap<>();
        for (int i = 0; i < claims.size(); i++) {
            List<Integer> named = claims.get(i).holders().isEmpty()
                    ? claims.get(i).candidates()
                    : claims.get(i).holders();
            List<Integer> group = named.isEmpty() ? List.of() : matcher.groups().around(named.get(0));
            if (!group.isEmpty() && group.containsAll(named) && !isDecided(i)) {
                byFirstMember
                        .computeIfAbsent(group.get(0), any -> new ArrayList<>())
                        .add(i);
            }
        }
        Set<Integer> served = students(hasSource::get, Claim::holders);
        byFirstMember.forEach((first, all) -> {
            List<Integer> group = matcher.groups().around(first);
            List<Integer> lacking =
                    group.stream().filter(student -> !served.contains(student)).toList();
            List<Integer> offered = all.stream().anyMatch(hasSource::get)
                    ? all.stream().filter(hasSource::get).toList()
                    : all;
            boolean sure = teamwork.isSureFor(group)
                    && offered.stream()
                                    .map(i -> claims.get(i).holders())
                                    .distinct()
                                    .count()
                            == 1;
            for (int i : offered) {
                Claim claim = claims.get(i);
                claims.set(
                        i,
                        sure && !claim.holders().isEmpty()
                                ? claim.withPartners(Lists.concat(claim.partners(), lacking))
                                : claim.perhapsAlso(lacking));
            }
        });
    }

    /** A student's own program wins over a partner's. One who is named with different partners is sure of neither. */
    private void preferOwn() {
        Set<Integer> haveOwn = students(hasSource::get, Claim::owners);
        Map<Integer, Set<List<Integer>>> teams = new HashMap<>();
        claims.forEach(claim -> claim.partners()
                .forEach(partner ->
                        teams.computeIfAbsent(partner, any -> new HashSet<>()).add(claim.holders())));
        change(
                i -> !claims.get(i).partners().isEmpty(),
                claim -> claim.perhapsAlso(claim.partners())
                        .withPartners(claim.partners().stream()
                                .filter(partner -> !haveOwn.contains(partner)
                                        && requireNonNull(teams.get(partner)).size() == 1)
                                .toList()));
    }

    private List<Integer> withoutOwn(List<Integer> students) {
        Set<Integer> haveOwn = students(hasSource::get, Claim::owners);
        return students.stream().filter(student -> !haveOwn.contains(student)).toList();
    }

    private Set<Integer> students(IntPredicate among, Function<Claim, List<Integer>> part) {
        return IntStream.range(0, claims.size())
                .filter(among)
                .mapToObj(claims::get)
                .flatMap(claim -> part.apply(claim).stream())
                .collect(Collectors.toSet());
    }

    private Map<List<Integer>, Set<String>> senders(IntPredicate among, Function<Integer, String> sender) {
        return IntStream.range(0, claims.size())
                .filter(among)
                .boxed()
                .collect(Collectors.groupingBy(this::chiefly, Collectors.mapping(sender, Collectors.toSet())));
    }

    private boolean hasRival(int i, Map<List<Integer>, Set<String>> senders) {
        return senders.getOrDefault(chiefly(i), Set.of()).size() > 1;
    }

    /** Its owners, or else the group that shares it. */
    private List<Integer> chiefly(int i) {
        return claims.get(i).owners().isEmpty()
                ? claims.get(i).holders()
                : claims.get(i).owners();
    }

    private boolean isDecided(int i) {
        return decided.containsKey(handIns.get(i).sender());
    }

    private void change(IntPredicate applies, UnaryOperator<Claim> change) {
        for (int i = 0; i < claims.size(); i++) {
            if (!isDecided(i) && applies.test(i)) {
                claims.set(i, change.apply(claims.get(i)));
            }
        }
    }
}
