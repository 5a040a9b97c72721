package queens.workbench.export;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import queens.suite.Content;
import queens.support.Message;
import queens.support.RequestException;

/** The online judges that a suite can be packaged for. A new one is a constant here and the code that it names. */
public enum ExportFormat {
    ICPC(IcpcPackage::kattis),
    DOMJUDGE(IcpcPackage::domjudge),
    HYDRO(HydroPackage::write),
    FPS(FpsPackage::write),
    QDUOJ(QduojPackage::write),
    DMOJ(DmojPackage::write),
    LUOGU(LuoguPackage::write);

    // Method references are immutable.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Packer packer;

    private interface Packer {
        Content layOut(Parcel parcel, Consumer<Message> warn) throws IOException;
    }

    ExportFormat(Packer packer) {
        this.packer = packer;
    }

    public static Optional<ExportFormat> byId(String id) {
        return Arrays.stream(values())
                .filter(format -> format.toString().equals(id))
                .findFirst();
    }

    /** One zip, or for FPS one XML file; always the same bytes for the same parcel. One past the judge's caps is refused, and so is one whose checker the judge could not run. */
    public byte[] pack(Parcel parcel) throws IOException {
        return layOut(parcel, loss -> {}).read();
    }

    /** Decides what goes where, and tells {@code warn} what this format loses. */
    Content layOut(Parcel parcel, Consumer<Message> warn) throws IOException {
        try {
            return packer.layOut(parcel, warn);
        } catch (RequestException e) {
            throw new RequestException(Message.of("export.refused", this, e.message()), e);
        }
    }

    /** What to do with the package. */
    public Message nextStep() {
        return Message.of("upload." + this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
