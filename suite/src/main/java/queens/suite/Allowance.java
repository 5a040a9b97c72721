package queens.suite;

import java.time.Duration;

/** The extra time that another judge gives slow languages, as it is shipped. */
public enum Allowance {
    NONE,
    /** Twice the time for Java and Kotlin. */
    HYDRO,
    /** Two more seconds for all but C, C++, Pascal and Go. */
    HUSTOJ;

    /** What a program in the language with this id gets, where the problem states this time. */
    public Duration limit(String language, Duration stated) {
        return switch (this) {
            case NONE -> stated;
            case HYDRO -> language.matches("java|kotlin") ? stated.multipliedBy(2) : stated;
            case HUSTOJ -> language.matches("c|cpp|pascal|go|executable") ? stated : stated.plusSeconds(2);
        };
    }
}
