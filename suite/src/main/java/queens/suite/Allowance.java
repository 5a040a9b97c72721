package queens.suite;

import java.time.Duration;
import java.util.Set;

/** The time and memory that another judge gives each language, as it is shipped. */
public enum Allowance {
    NONE,
    /** For Java and Kotlin, the memory limit is that of the heap alone. */
    DMOJ,
    /** For Java and Kotlin, 128 MiB of the memory limit are set aside, and the heap gets the rest. */
    DOMJUDGE,
    /** Twice the time for Java and Kotlin. */
    HYDRO,
    /** Two more seconds and 64 more MiB for all but C, C++, Pascal and Go. */
    HUSTOJ;

    /** What a program in the language with this id gets, where the problem states this time. */
    public Duration time(String language, Duration stated) {
        return switch (this) {
            case NONE, DMOJ, DOMJUDGE -> stated;
            case HYDRO -> isJvm(language) ? stated.multipliedBy(2) : stated;
            case HUSTOJ -> hasBonus(language) ? stated.plusSeconds(2) : stated;
        };
    }

    /** What it may use where the problem states this memory. Below 1, the judge cannot start it. */
    public int memoryMib(String language, int stated) {
        return switch (this) {
            case NONE, DMOJ, HYDRO -> stated;
            case DOMJUDGE -> isJvm(language) ? stated - 128 : stated;
            case HUSTOJ -> hasBonus(language) ? stated + 64 : stated;
        };
    }

    /** Whether that memory is for the heap alone. Otherwise the language's runtime counts too. */
    public boolean limitsOnlyHeap(String language) {
        return (this == DMOJ || this == DOMJUDGE) && isJvm(language);
    }

    private static boolean isJvm(String language) {
        return language.equals("java") || language.equals("kotlin");
    }

    private static boolean hasBonus(String language) {
        return !Set.of("c", "cpp", "pascal", "go", "executable").contains(language);
    }
}
