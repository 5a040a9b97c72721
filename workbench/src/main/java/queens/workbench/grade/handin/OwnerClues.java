package queens.workbench.grade.handin;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.platform.Accounts;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;
import queens.workbench.grade.roster.RosterMatcher;

/** What a hand-in's own name, and the names of the files in it, say of whose it is. */
final class OwnerClues {
    /** What Moodle and Canvas write for a name in blind marking. */
    private static final Pattern NAMELESS = Pattern.compile("Participant|参与者|anon_.*");

    final HandIn handIn;

    /** The students whom the roster lists under its account. */
    final List<Integer> account;

    /** By the hand-in's own name. */
    final Match own;

    /** The members of the group that it is named for. */
    final Match group;

    /** The students that its files name. */
    final List<Integer> inside;

    private final RosterMatcher matcher;
    private final Languages languages;

    OwnerClues(HandIn handIn, RosterMatcher matcher, Languages languages) {
        this.handIn = handIn;
        this.matcher = matcher;
        this.languages = languages;
        this.account = matcher.byAccount(handIn.accounts());
        this.own = handIn.origin()
                .map(origin -> matcher.match(origin.fuller()))
                .filter(match -> match.firm()
                        && match.certainty() == Certainty.SURE
                        && match.students().size() == 1)
                .orElseGet(() -> matcher.match(handIn.owner()));
        this.group = isFromPlatform()
                ? matcher.groups().named(handIn.owner())
                : matcher.groups().mentionedIn(handIn.owner());
        this.inside = matcher.namedIn(innerPaths()).stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    boolean isFromPlatform() {
        return handIn.origin().isPresent();
    }

    /** Whether the account is one student's, and a name that came with it is theirs too. */
    boolean isAccountConfirmed() {
        return account.size() == 1
                && (Accounts.isLogin(handIn.accounts().get(0))
                        || NAMELESS.matcher(handIn.owner()).matches()
                        || matcher.isCalled(account.get(0), handIn.owner()));
    }

    /** Whether several students are listed under the account, and are one group. */
    boolean isAccountAGroups() {
        return account.size() > 1 && matcher.groups().around(account.get(0)).containsAll(account);
    }

    /** The student whose account it surely came from, whatever its name is. */
    List<Integer> uploader() {
        return account.isEmpty() || Accounts.mayBeAGroups(handIn.sender()) ? List.of() : account;
    }

    /** Whether the roster has the platform's ids for everyone whom its name points to, and its id is none of them. */
    boolean isFromAnotherAccount() {
        return isFromPlatform()
                && !own.students().isEmpty()
                && own.students().stream().allMatch(student -> matcher.hasAccountLike(student, handIn.sender()));
    }

    /** The students that its files name, other than these. */
    List<Integer> insideBesides(List<Integer> students) {
        return inside.stream().filter(student -> !students.contains(student)).toList();
    }

    /** A claim that stands whatever the files say. Files that name the owner with others make those partners. */
    Claim addingFiles(Claim claim) {
        List<Integer> others = insideBesides(claim.holders());
        if (others.isEmpty()) {
            return claim;
        }
        List<List<Integer>> named = matcher.namedIn(innerPaths());
        return named.stream()
                        .anyMatch(students -> students.containsAll(claim.holders()) && students.containsAll(others))
                ? claim.withPartners(inside)
                : claim.perhapsAlso(others)
                        .noting(Message.of(
                                "grade.files-name-others",
                                Messages.join(
                                        Message.of("support.and"),
                                        others.stream()
                                                .map(matcher.students()::get)
                                                .toList())));
    }

    /** Whether its files name only other students, and its own name could be a slip. */
    boolean filesContradictOwnName() {
        return !inside.isEmpty()
                && Collections.disjoint(inside, own.students())
                && !matcher.hasIdWithItsName(handIn.owner());
    }

    /** Whether its own name is in doubt only between namesakes or with a stranger, and its files say who is meant. */
    boolean filesSettleOwnName() {
        return own.students().containsAll(inside)
                && own.students().stream()
                                .map(student -> matcher.students().get(student).name())
                                .distinct()
                                .count()
                        == 1;
    }

    /** Whether its files name different people, or only some of its sources name anyone. */
    boolean mayBeSeveralPeoples() {
        return matcher.namedIn(innerPaths()).size() > 1
                || innerPaths()
                                .filter(path -> languages.of(path).isPresent())
                                .map(path ->
                                        matcher.firmMatchesIn(path).findAny().isPresent())
                                .distinct()
                                .count()
                        > 1;
    }

    /** The students whom its files may name, as a name that two of them have does. */
    List<Integer> perhapsInside() {
        return innerPaths()
                .flatMap(matcher::matchesIn)
                .filter(Match::firm)
                .flatMap(match -> match.students().stream())
                .distinct()
                .toList();
    }

    Match surestInside() {
        return innerPaths()
                .flatMap(matcher::firmMatchesIn)
                .min(Comparator.comparing(Match::certainty))
                .orElse(own);
    }

    private Stream<String> innerPaths() {
        return handIn.files().stream()
                .map(FileTree.Entry::name)
                .filter(name -> name.startsWith(handIn.path() + "/"))
                .map(name -> name.substring(handIn.path().length() + 1));
    }
}
