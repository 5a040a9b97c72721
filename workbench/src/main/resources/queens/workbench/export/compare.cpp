// Compares an output with the answer token by token. Written by queens.
// Run it as: checker INPUT OUTPUT ANSWER. It answers as a testlib checker does, but needs no testlib.h.
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

const bool IGNORE_CASE = @ignore_case@;
const bool EXACT_SPACES = @exact_spaces@;
// What else must be the same in the white space. Each of these ignores the kind of line end.
enum Layout { ANY, BREAKS, LINE_COUNTS, LINES, ALL_BUT_THE_END, ALL };
const Layout LAYOUT = @layout@;
// A number may have either error. A negative one allows nothing.
const double ABSOLUTE_ERROR = @absolute@;
const double RELATIVE_ERROR = @relative@;

// Reads the white space before the next token, then the token, which is empty at the end of the file.
static void next(FILE *file, std::string &space, std::string &token) {
    space.clear();
    token.clear();
    int c = getc(file);
    for (; c != EOF && isspace(c); c = getc(file)) space += (char) c;
    for (; c != EOF && !isspace(c); c = getc(file)) token += (char) c;
    if (c != EOF) ungetc(c, file);
}

// Only a finite decimal is a number; strtod alone would also take nan, inf and hexadecimal.
static bool number(const std::string &token, double &value) {
    if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string::npos) return false;
    char *end;
    value = strtod(token.c_str(), &end);
    return *end == 0 && std::isfinite(value);
}

static bool matches(const std::string &expected, const std::string &printed) {
    if (expected == printed) return true;
    double right, given;
    if ((ABSOLUTE_ERROR >= 0 || RELATIVE_ERROR >= 0) && number(expected, right)) {
        if (!number(printed, given)) return false;
        double allowed = std::fmax(ABSOLUTE_ERROR, RELATIVE_ERROR < 0 ? -1 : RELATIVE_ERROR * std::fabs(right));
        // A number on either edge is inside, however it is rounded in binary.
        double larger = std::fmax(std::fabs(right), std::fabs(given));
        double rounding = std::fmin(2 * (std::nextafter(larger, INFINITY) - larger), allowed / 1000);
        return std::fabs(right - given) <= allowed + rounding;
    }
    if (!IGNORE_CASE || expected.size() != printed.size()) return false;
    for (size_t i = 0; i < expected.size(); i++) {
        if (tolower((unsigned char) expected[i]) != tolower((unsigned char) printed[i])) return false;
    }
    return true;
}

// What counts of the white space before the first token, a later one, or the end.
static std::string layout(const std::string &space, bool first, bool end) {
    std::string all, lineEnds, indent;
    for (size_t i = 0; i < space.size(); i++) {
        if (space[i] != '\n' && space[i] != '\r') {
            all += space[i];
            indent += space[i];
        } else if (space.compare(i, 2, "\r\n") != 0) {
            all += '\n';
            lineEnds += '\n';
            indent.clear();
        }
    }
    if (LAYOUT == ALL) return end && !all.empty() && all[all.size() - 1] == '\n' ? all.substr(0, all.size() - 1) : all;
    if (LAYOUT == ANY || end) return "";
    if (LAYOUT == BREAKS) return first ? "" : lineEnds.substr(0, 1);
    if (LAYOUT == LINE_COUNTS) return lineEnds;
    return LAYOUT == LINES ? lineEnds + indent : all;
}

int main(int argc, char **argv) {
    FILE *output = argc > 3 ? fopen(argv[2], "rb") : NULL;
    FILE *answer = argc > 3 ? fopen(argv[3], "rb") : NULL;
    if (!output || !answer) {
        fputs("FAIL cannot open the output and the answer\n", stderr);
        return 3;
    }
    std::string expected, printed, expectedSpace, printedSpace;
    for (long position = 1;; position++) {
        next(answer, expectedSpace, expected);
        next(output, printedSpace, printed);
        bool first = position == 1, end = expected.empty();
        bool moved = layout(expectedSpace, first, end) != layout(printedSpace, first, end);
        if (!matches(expected, printed) || (EXACT_SPACES && expectedSpace != printedSpace) || moved) {
            fprintf(stderr, "wrong answer the first difference is at token %ld\n", position);
            return 1;
        }
        if (expected.empty()) {
            fputs("ok the tokens match\n", stderr);
            return 0;
        }
    }
}
