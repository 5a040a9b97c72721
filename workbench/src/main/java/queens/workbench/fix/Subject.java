package queens.workbench.fix;

import java.util.function.BooleanSupplier;
import queens.checker.project.BuildVariant;
import queens.workbench.mutate.Code;
import queens.workbench.mutate.Edit;
import queens.checker.Engine;
import queens.suite.FileTree;
import queens.checker.run.HelperCall;
import queens.checker.run.HelperResult;
import java.io.IOException;
import queens.suite.Limits;
import java.util.List;
import java.util.Map;
import queens.checker.Program;
import queens.checker.Submission;
import static java.nio.charset.StandardCharsets.UTF_8;

/** The source that is being mended, in its program. */
record Subject(Engine engine, Submission program, FileTree.Entry file, Code code, BooleanSupplier hasTime) {
private static final int OUTPUT_BYTES = 1 << 20;

Submission with(Edit edit) {
FileTree.Entry edited = Submission.ofText(file.name(), edit.applyTo(code.text)).files().get(0);
return new Submission(program.name(), program.files().stream().map(each -> each.equals(file) ? edited : each).toList(), false);
}

Program build(String name, String source) throws IOException {
return engine.build(Submission.ofText(name, source), BuildVariant.QUICK);
}

HelperResult run(Program built, byte[] input, Map<String, byte[]> files, Limits limits) throws IOException {
return engine.runHelper(built, new HelperCall(List.of(), input, files, limits, OUTPUT_BYTES));
}

static String bundled(String name) throws IOException {
return org.apache.commons.io.IOUtils.resourceToString("/queens/workbench/fix/" + name, UTF_8);
}
}
