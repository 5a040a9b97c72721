// Accepts exactly the canonical inputs: single spaces, LF line ends, a final LF and nothing else.
// Exits with 42 for a valid input and 43 for any other.
#include <cstdio>
#include <cstdlib>

static const int MAX_N = 8;
static const bool SIZE_ALONE = false;  // whether n with no board after it is an input

static int line = 1;

static void require(bool holds, const char *expected) {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line, expected);
    std::exit(43);
}

int main() {
    int n = 0;
    int c = std::getchar();
    require(c >= '1' && c <= '9', "the size n");
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        n = 10 * n + (c - '0');
        require(n <= MAX_N, "a size within the bound");
    }
    require(c == '\n', "a line end after n");
    line++;
    c = std::getchar();
    if (SIZE_ALONE && c == EOF) return 42;
    for (int row = 0; row < n; row++, line++) {
        for (int column = 1; column <= n; column++) {
            require(c == '0' || c == '1', "0 or 1");
            require(std::getchar() == (column < n ? ' ' : '\n'), column < n ? "one space" : "a line end");
            c = std::getchar();
        }
    }
    require(c == EOF, "the end of the file");
    return 42;
}
