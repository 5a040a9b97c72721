package queens.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.UUID;
import java.util.stream.Collectors;
import queens.support.files.Names;
import queens.workbench.BuiltIn;

/** The legacy Kattis layout, which verifyproblem knows, and DOMjudge's variant of it. Both are pass or fail. */
final class IcpcPackage {

    private IcpcPackage() {}

    static byte[] kattis(Parcel parcel) throws IOException {

        // One file for both languages: the format has one name, and BAPCtools wants a name for each statement file.
        String statement = BuiltIn.text("export/problem.tex")
                .replace("@title@", parcel.english.title())
                .replace("@english@", parcel.english.latex(heading -> "\\section*{" + heading + "}", false))
                .replace(
                        "@chinese@",
                        parcel.chinese.latex(heading -> "\\bigskip\\noindent\\textbf{" + heading + "}", true));
        return common(parcel, parcel.english.title())
                // The format has no key for the time limit. BAPCtools and DOMjudge read this file, and problemtools
                // allows it.
                .add(".timelimit", parcel.info.limits().seconds() + "\n")
                .add("problem_statement/problem.en.tex", statement)
                .add("input_validators/validate/validate.cpp", parcel.packaging.validator())
                .bytes();
    }

    static byte[] domjudge(Parcel parcel) throws IOException {
        return common(parcel, parcel.title())
                .add(
                        "domjudge-problem.ini",
                        "name = \"" + parcel.title() + "\"\ntimelimit = "
                                + parcel.info.limits().seconds() + "\n")
                .add(
                        "problem.html",
                        "<!DOCTYPE html>\n<meta charset=\"UTF-8\">\n<title>" + parcel.title() + "</title>\n"
                                + parcel.chinese.html(parcel.samples()) + "<hr>\n"
                                + parcel.english.html(parcel.samples()))
                .bytes();
    }

    private static Archive common(Parcel parcel, String name) {
        String inputs = parcel.tests.stream().map(Parcel.Test::input).collect(Collectors.joining());
        Archive archive = new Archive()
                .addYaml(
                        "problem.yaml",
                        parcel,
                        Archive.map(
                                "name",
                                name,
                                "uuid",
                                UUID.nameUUIDFromBytes((parcel.info.mark() + inputs).getBytes(UTF_8))
                                        .toString(),
                                "validation",
                                "default",
                                "limits",
                                Archive.map("memory", parcel.info.limits().memoryMib())));
        for (Parcel.Test test : parcel.tests) {
            String stem = (test.sample() ? "data/sample/" : "data/secret/") + test.number();
            archive.addTest(stem, ".ans", test);
            if (!test.purpose().isEmpty()) {
                archive.add(stem + ".desc", test.purpose() + "\n");
            }
        }
        for (Example example : parcel.examples) {
            String path = "submissions/" + example.folder() + "/" + example.name();
            boolean ownFolder = example.files().size() > 1 || example.language().equals("java");
            boolean main =
                    example.language().equals("java") && example.asOneFile().isPresent();
            example.files()
                    .forEach((file, text) -> archive.add(
                            ownFolder ? path + "/" + (main ? "Main.java" : file) : path + Names.extension(file), text));
        }
        return archive;
    }
}
