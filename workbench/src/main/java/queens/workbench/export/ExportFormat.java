package queens.workbench.export;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import queens.suite.RequestException;

/** The online judges that a suite can be packaged for. A new one is a constant here and the code that it names. */
public enum ExportFormat {
    ICPC(
            IcpcPackage::kattis,
            "Unpack it into a folder whose name has only a-z and 0-9, or upload the zip under such a name."),
    DOMJUDGE(
            IcpcPackage::domjudge,
            "Upload it under Import / export, Problems. The zip's name becomes the problem's id."),
    HYDRO(HydroPackage::write, "Upload it under Problem Set, Import From Hydro."),
    FPS(
            FpsPackage::write,
            "Upload it on the admin page for importing problems. HUSTOJ applies the time limit to all tests together unless OJ_TIME_LIMIT_TO_TOTAL=0."),
    QDUOJ(QduojPackage::write, "Upload it under Export Or Import Problem, then make the problem visible."),
    DMOJ(
            DmojPackage::write,
            "Unpack it into the problem's folder on the judge. The site needs the limits and statements in site/."),
    LUOGU(
            LuoguPackage::write,
            "Upload it as the problem's test data. The zip cannot hold the statement; --statement FILE writes it for pasting.");

    // Method references are immutable.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Packer packer;

    private final String advice;

    private interface Packer {
        byte[] pack(Parcel parcel) throws IOException;
    }

    ExportFormat(Packer packer, String advice) {
        this.packer = packer;
        this.advice = advice;
    }

    public static Optional<ExportFormat> byId(String id) {
        return Arrays.stream(values())
                .filter(format -> format.toString().equals(id))
                .findFirst();
    }

    /** One zip, or for FPS one XML file; always the same bytes for the same parcel. One past the judge's caps is refused. */
    public byte[] pack(Parcel parcel) throws IOException {
        try {
            return packer.pack(parcel);
        } catch (RequestException e) {
            throw new RequestException("cannot export for " + this + ": " + e.getMessage(), e);
        }
    }

    /** What to do with the package. */
    public String advice() {
        return advice;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
