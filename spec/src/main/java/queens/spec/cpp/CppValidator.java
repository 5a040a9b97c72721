package queens.spec.cpp;

import queens.spec.Spec;
import queens.spec.model.Num;
import queens.support.Resources;

/** A spec as one C++ source that needs no library. It accepts just the inputs that {@link queens.spec.Inputs} finds strictly valid. */
public final class CppValidator {
    private CppValidator() {}

    /** It exits with 42 for a valid input and with 43 for another, as the ICPC format asks. */
    public static String forIcpc(Spec spec) {
        return source(spec, 42, 43);
    }

    /** It exits with 0 for a valid input and with 3 for another, as one written with testlib does. */
    public static String likeTestlib(Spec spec) {
        return source(spec, 0, 3);
    }

    static String runtime() {
        return Resources.text(CppValidator.class, "runtime.cpp")
                .replace("@digits@", "" + Num.MAX_DIGITS)
                .replace("@bits@", "" + Num.MAX_BITS);
    }

    private static String source(Spec spec, int valid, int invalid) {
        Code main = new Code();
        main.within("int main(int argc, char **argv)", () -> {
            main.line("const int subtasks = " + spec.subtasks().size() + ", valid = " + valid + ", invalid = " + invalid
                    + ";");
            main.line("return run(argc, argv, readInput, subtasks, valid, invalid);");
        });
        return runtime() + ReaderCode.of(spec) + "\n" + main;
    }
}
