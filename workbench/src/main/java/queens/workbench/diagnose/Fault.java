package queens.workbench.diagnose;

import queens.support.Message;

/** The kinds of thing that go wrong at a line, whatever the language. */
enum Fault {
    INDEX,
    OVERFLOW,
    DIVISION,
    NULL,
    RETURN,
    RECURSION,
    MEMORY,
    INPUT,
    NO_VALUE,
    SUSPECT,
    CRASH;

    Message kind() {
        return switch (this) {
            case INDEX -> Message.of("line.kind-index");
            case OVERFLOW -> Message.of("line.kind-overflow");
            case DIVISION -> Message.of("line.kind-division");
            case NULL -> Message.of("line.kind-null");
            case RETURN -> Message.of("explain.return.kind");
            case RECURSION -> Message.of("line.kind-recursion");
            case MEMORY -> Message.of("line.kind-memory");
            case INPUT -> Message.of("line.kind-input");
            case NO_VALUE -> Message.of("line.kind-no-value");
            case SUSPECT -> Message.of("line.kind-suspect");
            case CRASH -> Message.of("line.kind-crash");
        };
    }
}
