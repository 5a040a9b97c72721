// Accepts exactly the canonical inputs: single spaces, LF line ends, a final LF and nothing else.
// Exits with 42 for a valid input and 43 for any other.
#include <cstdio>
#include <cstdlib>

enum Cases { ONE, COUNTED, UNTIL_ZERO };
enum Form { SIZE, SIZE_AND_GRID, GRID, CELL, RANK };

/* the problem */

static int line = 1;

static void require(bool holds, const char *expected) {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line, expected);
    std::exit(43);
}

static void end_with(int found, char wanted) {
    require(found == wanted, wanted == ' ' ? "one space" : "a line end");
    line += wanted == '\n';
}

static int number(int least, int most, char after) {
    int value = 0, c = std::getchar();
    require(c >= '1' && c <= '9', "a number with no leading zero");
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        value = 10 * value + (c - '0');
        require(value <= most, "a smaller number");
    }
    require(value >= least, "a larger number");
    end_with(c, after);
    return value;
}

static void one_case() {
    int n = FORM == SIZE || FORM == SIZE_AND_GRID ? number(LEAST_N, MAX_N, '\n') : 8;
    if (FORM == RANK) number(1, 92, '\n');
    if (FORM == CELL) {
        end_with(std::getchar(), '\n');
        number(1, 8, ' ');
        number(1, 8, '\n');
    }
    for (int row = 0; (FORM == GRID || FORM == SIZE_AND_GRID) && row < n; row++) {
        for (int column = 0; column < n; column++) {
            int c = std::getchar();
            require(c == '.' || c == '*', "a dot or an asterisk");
        }
        end_with(std::getchar(), '\n');
    }
}

int main() {
    int cases = CASES == COUNTED ? number(1, MAX_CASES, '\n') : 1;
    for (int i = 0; i < cases; i++) one_case();
    while (CASES == UNTIL_ZERO) {
        int c = std::getchar();
        if (c == '0') {
            end_with(std::getchar(), '\n');
            break;
        }
        std::ungetc(c, stdin);
        require(++cases <= MAX_CASES, "the closing 0");
        one_case();
    }
    require(std::getchar() == EOF, "the end of the file");
    return 42;
}
