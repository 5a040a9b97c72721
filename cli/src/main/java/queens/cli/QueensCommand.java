package queens.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import queens.workbench.BuiltIn;

/** The top-level command, which only leads to the others. */
@Command(
        name = "queens",
        description = "An online-judge toolkit for the 2n-queens and n-queens problems.",
        mixinStandardHelpOptions = true,
        versionProvider = QueensCommand.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = "%nExamples:%n",
        footer = {
            "  queens check my.cpp",
            "  queens grade class.zip --roster roster.csv --csv grades.csv",
            "  queens generate --out tests"
        })
final class QueensCommand {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"queens " + BuiltIn.version()};
        }
    }
}
