package queens.workbench.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import queens.suite.Allowance;
import queens.suite.Content;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.export.program.Example;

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

    /** What the setter should know: what no package carries, and what this format does not. */
    public List<Message> warnings(Parcel parcel) throws IOException {
        Set<Message> warnings = new LinkedHashSet<>(parcel.warnings());
        layOut(parcel, loss -> warnings.add(Message.of("support.about", this, loss)));
        Stream<Example> held = switch (this) {
            case ICPC, DOMJUDGE ->
                IcpcPackage.examples(
                        parcel, this == ICPC && parcel.scoring(loss -> {}).isPresent());
            case HYDRO -> parcel.examples.accepted(HydroPackage.LANGUAGES).limit(HydroPackage.MAX_SOLUTIONS);
            case FPS -> parcel.examples.accepted(FpsPackage.LANGUAGES);
            case QDUOJ -> parcel.examples.accepted(QduojPackage.LANGUAGES);
            case DMOJ -> parcel.examples.accepted(DmojPackage.LANGUAGES);
            case LUOGU -> Stream.empty();
        };
        List<String> left = parcel.examples.namesOfAllBut(held);
        if (!left.isEmpty()) {
            warnings.add(Message.of("export.no-place", this, Messages.list(left)));
        }
        return List.copyOf(warnings);
    }

    public void requireFileName(Path out) throws RequestException {
        if (this == FPS && !Names.extension(out.toString()).equals(".xml")) {
            throw new RequestException(Message.of("export.fps-name", out));
        }
    }

    /** Decides what goes where, and tells {@code warn} what this format loses. */
    Content layOut(Parcel parcel, Consumer<Message> warn) throws IOException {
        try {
            parcel.requireOnly(features());
            if (parcel.limits.outputBytes().isPresent() && !features().contains(Feature.OUTPUT_LIMIT)) {
                warn.accept(Message.of(
                        "export.no-output-limit", parcel.limits.outputBytes().getAsInt()));
            }
            Limits held = held(parcel.limits);
            if (!held.timeRates().equals(parcel.limits.timeRates())
                    || !held.memoryRates().equals(parcel.limits.memoryRates())) {
                warn.accept(Message.of("export.no-language-limits"));
            }
            if (!features().contains(Feature.TEST_LIMITS)
                    && (parcel.limits.differIn(Limits::time) || parcel.limits.differIn(Limits::memoryMib))) {
                warn.accept(Message.of("export.no-test-limits", parcel.limits, held));
            }
            if (features().contains(Feature.OUTPUT_LIMIT)
                    && !features().contains(Feature.TEST_OUTPUT_LIMITS)
                    && parcel.limits.differIn(Limits::outputBytes)) {
                warn.accept(Message.of("export.no-test-output-limits"));
            }
            parcel.parts.subtasks().stream()
                    .filter(subtask -> subtask.penalty().signum() > 0)
                    .forEach(subtask -> warn.accept(
                            Message.of("export.no-penalty", Excerpt.name(subtask.name()), subtask.penalty())));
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

    private Set<Feature> features() {
        return switch (this) {
            case ICPC -> Set.of(Feature.INTERACTOR, Feature.GRADER, Feature.OUTPUT_LIMIT);
            case DMOJ -> Set.of(Feature.INTERACTOR, Feature.GRADER, Feature.OUTPUT_LIMIT, Feature.TEST_OUTPUT_LIMITS);
            case DOMJUDGE -> Set.of(Feature.INTERACTOR, Feature.OUTPUT_LIMIT);
            case HYDRO ->
                Set.of(Feature.INTERACTOR, Feature.FILES, Feature.GRADER, Feature.LANGUAGE_LIMITS, Feature.TEST_LIMITS);
            case FPS -> Set.of(Feature.GRADER);
            case LUOGU -> Set.of(Feature.TEST_LIMITS);
            case QDUOJ -> Set.of();
        };
    }

    /** What this judge gives each language. */
    Allowance allowance() {
        return switch (this) {
            case HYDRO -> Allowance.HYDRO;
            case FPS -> Allowance.HUSTOJ;
            case DMOJ -> Allowance.DMOJ;
            case DOMJUDGE -> Allowance.DOMJUDGE;
            case ICPC, QDUOJ, LUOGU -> Allowance.NONE;
        };
    }

    /** These limits without those for single languages or single tests, unless this format holds them. */
    Limits held(Limits limits) {
        Limits kept = features().contains(Feature.TEST_LIMITS)
                ? limits
                : limits.withTime(limits.time()).withMemory(limits.memoryMib());
        return features().contains(Feature.LANGUAGE_LIMITS)
                ? kept
                : kept.map(own -> new Limits(own.time(), own.memoryMib(), own.outputBytes(), Map.of(), Map.of()));
    }
}
