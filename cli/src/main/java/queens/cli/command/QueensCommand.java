package queens.cli.command;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import queens.workbench.BuiltIn;

/** The top-level command, which only leads to the others. */
@Command(
        name = "queens",
        versionProvider = QueensCommand.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "  queens check my.cpp",
            "  queens grade class.zip --roster roster.csv --csv grades.csv",
            "  queens generate --out tests"
        })
final class QueensCommand {
    /** {@link UserLanguage} has read it already. It is declared so that it is checked and listed. */
    @Option(
            names = "--lang",
            paramLabel = "en|zh",
            descriptionKey = "help.lang",
            scope = CommandLine.ScopeType.INHERIT,
            order = 97)
    @Nullable
    Locale language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            descriptionKey = "help.help",
            scope = CommandLine.ScopeType.INHERIT,
            order = 98)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            descriptionKey = "help.version",
            scope = CommandLine.ScopeType.INHERIT,
            order = 99)
    boolean version;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"queens " + BuiltIn.version()};
        }
    }
}
