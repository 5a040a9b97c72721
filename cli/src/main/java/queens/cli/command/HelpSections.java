package queens.cli.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import queens.cli.terminal.Terminal;
import queens.support.Message;

/** Lists the commands by who uses them, and a command's options by what they are for. */
final class HelpSections {
    private record Section(String heading, List<String> names) {}

    private static final List<Section> COMMANDS = List.of(
            new Section("usage.for-students", List.of("check", "hack")),
            new Section("usage.for-teachers", List.of("grade")),
            new Section("usage.for-setters", List.of("spec", "generate", "validate", "regenerate", "verify", "export")),
            new Section("usage.for-everyone", List.of("solve", "problems", "doctor")));

    /** An option that is in none of these is the command's own, and comes first. */
    private static final List<Section> OPTIONS = List.of(
            new Section(
                    "usage.marks",
                    List.of(
                            "--gradebook",
                            "--column",
                            "--out-of",
                            "--scale",
                            "--overrides",
                            "--starter",
                            "--deadline",
                            "--grace",
                            "--late-per-day",
                            "--late-penalty",
                            "--lenient",
                            "--lenient-penalty")),
            new Section(
                    "usage.reports",
                    List.of(
                            "--csv",
                            "--json",
                            "--html",
                            "--junit",
                            "--student-pages",
                            "--show-secret",
                            "--hide-secret")),
            new Section("usage.problem", List.of("--problem", "--tests", "--pick", "--time-limit", "--memory-limit")),
            new Section(
                    "usage.own-problem",
                    List.of(
                            "--spec",
                            "--solution",
                            "--generator",
                            "--validator",
                            "--checker",
                            "--tolerance",
                            "--compare",
                            "--interactor",
                            "--input-file",
                            "--output-file",
                            "--grader",
                            "--wrong",
                            "--statement")),
            new Section("usage.running", List.of("--no-sandbox", "--jobs", "--languages", "--fail-fast", "--rerun")),
            new Section("usage.general", List.of("--lang", "--help", "--version")));

    private HelpSections() {}

    static void addTo(CommandLine command, Terminal terminal) {
        Map<String, CommandLine.IHelpSectionRenderer> sections =
                command.getCommandSpec().usageMessage().sectionMap();
        sections.put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, help -> options(help, terminal));
        sections.put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> commands(help, terminal));
    }

    private static String options(Help help, Terminal terminal) {
        List<OptionSpec> rest = new ArrayList<>(help.commandSpec().options().stream()
                .filter(option -> !option.hidden())
                .toList());
        StringBuilder text = new StringBuilder();
        for (Section section : OPTIONS) {
            List<OptionSpec> own = section.names().stream()
                    .flatMap(name ->
                            rest.stream().filter(option -> option.longestName().equals(name)))
                    .toList();
            rest.removeAll(own);
            text.append(own.isEmpty() ? "" : heading(section, terminal) + help.optionListExcludingGroups(own));
        }
        return help.optionListExcludingGroups(rest) + text;
    }

    private static String commands(Help help, Terminal terminal) {
        StringBuilder text = new StringBuilder();
        for (Section section : COMMANDS) {
            Map<String, Help> own = new LinkedHashMap<>(help.subcommands());
            own.keySet().retainAll(section.names());
            text.append(own.isEmpty() ? "" : heading(section, terminal) + help.commandList(own));
        }
        return text.toString();
    }

    private static String heading(Section section, Terminal terminal) {
        return System.lineSeparator() + terminal.words(Message.of(section.heading())) + System.lineSeparator();
    }
}
