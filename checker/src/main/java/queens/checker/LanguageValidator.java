package queens.checker;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import queens.support.Message;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;

/** Finds the mistakes in a user's languages file when it is read, before any submission meets them. */
final class LanguageValidator {
    static final List<String> REQUIRED = List.of("extensions", "tool", "run");

    private static final Set<String> PATTERNS =
            Set.of("first_line", "entry", "mentions", "uses", "drop", "out_of_memory", "prepare_when");
    private static final Set<String> OTHER_KEYS = Set.of(
            "name",
            "extensions",
            "headers",
            "tool",
            "install",
            "locate",
            "version",
            "reads",
            "environment",
            "standards",
            "flags",
            "check_flags",
            "check_environment",
            "quick_flags",
            "quick_environment",
            "compile",
            "run",
            "includes_text",
            "header_flag",
            "c_comments",
            "folder_module",
            "time_factor",
            "extra_memory_mib",
            "hello",
            "prepare",
            "prepare_file",
            "prepare_text",
            "prepared_compile_flags",
            "prepared_run_flags");
    private static final Map<String, List<String>> PLACEHOLDERS = Map.of(
            "locate",
            List.of("tool"),
            "version",
            List.of("tool", "home"),
            "prepare",
            List.of("tool", "home", "java", "tools", "standard"),
            "prepared_compile_flags",
            List.of("prepared"),
            "prepared_run_flags",
            List.of("prepared"),
            "compile",
            List.of(
                    "tool",
                    "home",
                    "java",
                    "tools",
                    "standard",
                    "sources",
                    "entry",
                    "header_folders",
                    "prepared_flags"),
            "run",
            List.of(
                    "tool",
                    "home",
                    "java",
                    "program",
                    "build",
                    "entry",
                    "prepared_flags",
                    "memory_mib",
                    "heap_mib",
                    "stack_kib"));

    private LanguageValidator() {}

    /** Throws an {@link InvalidValueException} for the first mistake. The keys are those that the file sets. */
    static void check(Language language, Set<String> keys) {
        String id = language.id();
        for (String key : keys) {
            if (PATTERNS.contains(key)) {
                checkPattern(language.text(key));
            } else {
                require(
                        OTHER_KEYS.contains(key) || language.definition().contains("{" + key + "}"),
                        Message.of("languages.unknown-key", id, key));
            }
        }
        for (String key : REQUIRED) {
            require(!language.text(key).isEmpty(), Message.of("languages.not-set", id, key));
        }
        require(
                language.words("extensions").stream().allMatch(word -> word.startsWith(".")),
                Message.of("languages.bad-extensions", id));
        require(
                language.text("time_factor").matches("(?=.*[1-9])\\d{1,3}(\\.\\d+)?|"),
                Message.of("languages.bad-time-factor", id));
        require(language.text("extra_memory_mib").matches("\\d{0,5}"), Message.of("languages.bad-extra-memory", id));
        for (String key : List.of("time_factor", "extra_memory_mib")) {
            require(
                    !keys.contains(key) || !language.text(key).isEmpty(),
                    Message.of("languages.not-a-number", id, key));
        }
        language.environment(standIns(List.of("tool", "home", "java")));
        PLACEHOLDERS.forEach((key, names) -> language.command(key, standIns(names)));
    }

    private static Map<String, List<String>> standIns(List<String> placeholders) {
        return placeholders.stream().collect(Collectors.toMap(name -> name, List::of));
    }

    private static void checkPattern(String expression) {
        try {
            Pattern.compile(expression.replace("{stem}", "x").replace("{file}", "x"));
        } catch (PatternSyntaxException e) {
            throw new InvalidValueException(Message.of("languages.bad-pattern", Messages.describe(e)));
        }
    }

    private static void require(boolean holds, Message otherwise) {
        if (!holds) {
            throw new InvalidValueException(otherwise);
        }
    }
}
