package queens.workbench.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import queens.checker.BuildVariant;
import queens.checker.Judge;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.run.HelperResult;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;

/** The source that is being mended, in its program. */
record SourceToFix(Judge judge, Submission program, FileTree.Entry file, Code code, BooleanSupplier hasTime) {
    private static final int OUTPUT_BYTES = 1 << 20;

    Submission with(Edit edit) {
        FileTree.Entry edited =
                Submission.ofText(file.name(), edit.applyTo(code.text)).files().get(0);
        return new Submission(
                program.name(),
                program.files().stream()
                        .map(each -> each.equals(file) ? edited : each)
                        .toList(),
                false);
    }

    Program build(String name, String source) throws IOException {
        return judge.build(Submission.ofText(name, source), BuildVariant.QUICK);
    }

    HelperResult run(Program built, byte[] input, Limits limits) throws IOException {
        return judge.rerun(built, input, limits, OUTPUT_BYTES);
    }

    static String bundled(String name) throws IOException {
        return org.apache.commons.io.IOUtils.resourceToString("/queens/workbench/fix/" + name, UTF_8);
    }
}
