package queens.workbench.grade.platform;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A student's ids on platforms. Each has its kind in front, so that Moodle's 501 is never taken for Canvas's. */
public final class Accounts {
    private Accounts() {}

    public static String moodle(String participant) {
        return "moodle:" + participant;
    }

    public static String canvas(String user) {
        return "canvas:" + user;
    }

    public static String login(String name) {
        return "login:" + name.toLowerCase(Locale.ROOT);
    }

    public static boolean isLogin(String account) {
        return account.startsWith(login(""));
    }

    /** Moodle numbers groups and participants apart, so the number in a name may be either's. */
    public static boolean mayBeAGroups(String account) {
        return account.startsWith(moodle(""));
    }

    public static String kindOf(String account) {
        return account.substring(0, account.indexOf(':'));
    }

    /** The accounts that each of a folder's repositories, such as {@code lab-1-amy-li}, may be named for. */
    public static Map<String, List<String>> ofRepositories(Collection<String> names) {
        Map<String, List<String>> accounts = new HashMap<>();
        endings(names, '-')
                .forEach((name, endings) -> accounts.put(
                        name,
                        // A bare number is more likely the 2 of homework-2.
                        endings.stream()
                                .filter(ending -> ending.chars().anyMatch(Character::isLetter))
                                .map(Accounts::login)
                                .toList()));
        return accounts;
    }

    /**
     * Where the account may start in each name, the longest first. The title and the account may both contain the
     * separator, but a title is a start that most of the names share.
     */
    static Map<String, List<String>> endings(Collection<String> names, char separator) {
        Map<String, Integer> shared = new HashMap<>();
        names.forEach(name ->
                cuts(name, separator).forEach(cut -> shared.merge(name.substring(0, cut), 1, Integer::sum)));
        Map<String, List<String>> endings = new HashMap<>();
        for (String name : names) {
            endings.put(
                    name,
                    cuts(name, separator)
                            .filter(cut -> 2 * shared.getOrDefault(name.substring(0, cut), 0) > names.size())
                            .mapToObj(name::substring)
                            .toList());
        }
        return endings;
    }

    private static IntStream cuts(String name, char separator) {
        return IntStream.range(0, name.length()).filter(at -> at == 0 || name.charAt(at - 1) == separator);
    }
}
