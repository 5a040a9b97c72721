package queens.workbench.grade.handin;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;
import queens.workbench.grade.roster.RosterMatcher;

/** What a hand-in's own name, and the names of the files in it, say of whose it is. */
final class OwnerClues {
    final HandIn handIn;
    /** The students whom the roster lists under its account. */
    final List<Integer> account;

    /** By the hand-in's own name. */
    final Match own;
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
                .filter(match -> match.isFirmlySettled() && match.certainty() == Certainty.SURE)
                .orElseGet(() -> matcher.match(handIn.owner()));
        this.inside = matcher.namedIn(innerPaths(handIn));
    }

    /** Whether the roster has the platform's ids for everyone whom its name points to, and its id is none of them. */
    boolean isFromAnotherAccount() {
        return handIn.origin().isPresent()
                && !own.students().isEmpty()
                && own.students().stream().allMatch(student -> matcher.hasAccountLike(student, handIn.sender()));
    }

    /** The students that its files name and its own name does not. */
    List<Integer> others() {
        return inside.stream()
                .filter(student -> !own.students().contains(student))
                .toList();
    }

    /** The match by its own name, with a note of the others. */
    Match ownNotingOthers(Certainty certainty) {
        Message names = Messages.join(
                Message.of("support.and"),
                others().stream().map(matcher.students()::get).toList());
        return new Match(
                own.students(),
                certainty,
                own.firm(),
                Messages.isNone(own.note())
                        ? Message.of("grade.files-name-others", names)
                        : Message.of("grade.files-also-name", own.note(), names),
                Stream.concat(own.others().stream(), others().stream())
                        .distinct()
                        .toList());
    }

    /** Whether some of its sources bear a student's name and some do not. */
    boolean hasNamedAndUnnamedSources() {
        return innerPaths(handIn)
                        .filter(path -> languages.of(path).isPresent())
                        .map(path -> matcher.firmMatchesIn(path).findAny().isPresent())
                        .distinct()
                        .count()
                > 1;
    }

    Match surestInside() {
        return innerPaths(handIn)
                .flatMap(matcher::firmMatchesIn)
                .min(Comparator.comparing(Match::certainty))
                .orElse(own);
    }

    private static Stream<String> innerPaths(HandIn handIn) {
        return handIn.files().stream()
                .map(FileTree.Entry::name)
                .filter(name -> name.startsWith(handIn.path() + "/"))
                .map(name -> name.substring(handIn.path().length() + 1));
    }
}
