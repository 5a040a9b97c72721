// An input validator that queens made from the problem's spec. It needs only C++11.
// It reads standard input, and says on standard error what is wrong. `--group K` adds the constraints of subtask K.
// The first part is the same for every problem. This problem's own rules are at the end.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

typedef long long Long;
typedef unsigned long long Unsigned;

// ---- Where the reading has got to

std::string input;
size_t cursor, tokenStart;
bool lineStarted;
Long i, j;  // The indices of the open loops.
int group;  // 0 for the whole problem.
const char *rule = "";  // The constraint that is being worked out.

struct Fault {
    std::string why;
};

[[noreturn]] void fail(const std::string &why) { throw Fault{why}; }

[[noreturn]] void broken() { fail(std::string("this breaks `") + rule + "`"); }

[[noreturn]] void undefined() { fail(std::string("`") + rule + "` cannot be worked out here"); }

#define REQUIRE(text, test) (rule = (text), (test) ? void() : broken())

// ---- Natural numbers of any size, in base 10^9 with the lowest digit first

typedef std::vector<unsigned> Digits;
const Unsigned BASE = 1000000000;

Digits trimmed(Digits a) {
    while (!a.empty() && a.back() == 0) a.pop_back();
    return a;
}

Digits digitsOf(Unsigned value) {
    Digits a;
    for (; value > 0; value /= BASE) a.push_back(value % BASE);
    return a;
}

Digits digitsOf(const std::string &text) {
    Digits a((text.size() + 8) / 9);
    for (size_t k = 0; k < text.size(); k++) {
        unsigned &digit = a[(text.size() - 1 - k) / 9];
        digit = 10 * digit + (text[k] - '0');
    }
    return trimmed(std::move(a));
}

int compare(const Digits &a, const Digits &b) {
    if (a.size() != b.size()) return a.size() < b.size() ? -1 : 1;
    for (size_t k = a.size(); k-- > 0;) {
        if (a[k] != b[k]) return a[k] < b[k] ? -1 : 1;
    }
    return 0;
}

// a + b or a - b, by the sign. a is not the smaller.
Digits add(Digits a, int sign, const Digits &b) {
    a.push_back(0);
    Long carry = 0;
    for (size_t k = 0; k < a.size(); k++) {
        Long digit = a[k] + carry + (k < b.size() ? sign * Long(b[k]) : 0);
        carry = digit < 0 ? -1 : digit >= Long(BASE) ? 1 : 0;
        a[k] = digit - carry * Long(BASE);
    }
    return trimmed(std::move(a));
}

Digits multiply(const Digits &a, const Digits &b) {
    Digits product(a.size() + b.size());
    for (size_t x = 0; x < a.size(); x++) {
        Unsigned carry = 0;
        for (size_t y = 0; y < b.size(); y++, carry /= BASE) {
            carry += product[x + y] + Unsigned(a[x]) * b[y];
            product[x + y] = carry % BASE;
        }
        product[x + b.size()] = carry;
    }
    return trimmed(std::move(product));
}

// Long division. Both are first scaled up, so that the guess of each digit is at most 2 too large.
Digits divide(const Digits &dividend, const Digits &divisor) {
    const Digits scale = digitsOf(BASE / (divisor.back() + 1));
    const Digits a = multiply(dividend, scale), b = multiply(divisor, scale);
    if (a.size() < b.size()) return Digits();
    Digits quotient(a.size() - b.size() + 1), rest(a.begin() + quotient.size(), a.end());
    for (size_t k = quotient.size(); k-- > 0;) {
        rest.insert(rest.begin(), a[k]);
        rest.resize(b.size() + 1);
        Unsigned guess = std::min(BASE - 1, (rest[b.size()] * BASE + rest[b.size() - 1]) / b.back());
        rest = trimmed(std::move(rest));
        Digits taken = multiply(digitsOf(guess), b);
        for (; compare(taken, rest) > 0; guess--) taken = add(std::move(taken), -1, b);
        rest = add(std::move(rest), -1, taken);
        quotient[k] = guess;
    }
    return trimmed(std::move(quotient));
}

Digits commonDivisor(Digits a, Digits b) {
    for (; !b.empty(); a.swap(b)) a = add(a, -1, multiply(divide(a, b), b));
    return a;
}

bool isOne(const Digits &a) { return a.size() == 1 && a[0] == 1; }

// False if it has more than 64 bits.
bool fits(const Digits &a, Unsigned &value) {
    value = 0;
    for (size_t k = a.size(); k-- > 0;) {
        if (value > (~0ULL - a[k]) / BASE) return false;
        value = value * BASE + a[k];
    }
    return true;
}

// 0 for 0.
double bitsOf(const Digits &a) {
    size_t dropped = a.size() > 3 ? a.size() - 3 : 0;
    double head = 0;
    for (size_t k = a.size(); k-- > dropped;) head = head * BASE + a[k];
    return std::log2(std::max(1.0, head)) + dropped * std::log2(double(BASE));
}

// ---- Exact fractions, in their lowest terms. Only one with a part of more than 62 bits is wide.

const Long SMALL = 1LL << 62;
const size_t MAX_DIGITS = @digits@;
const Long MAX_BITS = @bits@;

struct Wide {
    int sign;
    Digits top, bottom;
};

struct Num {
    Long top, bottom;  // For a wide number, its sign and 0.
    std::shared_ptr<const Wide> wide;

    explicit Num(Long top = 0, Long bottom = 1) : top(top), bottom(bottom) {}

    bool isSmallWhole() const { return bottom == 1; }

    bool isWhole() const { return wide ? isOne(wide->bottom) : bottom == 1; }

    int sign() const { return (top > 0) - (top < 0); }

    Wide widened() const { return wide ? *wide : Wide{sign(), digitsOf(std::llabs(top)), digitsOf(bottom)}; }
};

Num reduced(Wide x) {
    if (!isOne(x.bottom)) {
        const Digits common = commonDivisor(x.top, x.bottom);
        x.top = divide(x.top, common);
        x.bottom = divide(x.bottom, common);
    }
    Unsigned top, bottom;
    if (fits(x.top, top) && fits(x.bottom, bottom) && std::max(top, bottom) < Unsigned(SMALL)) {
        return Num(x.sign * Long(top), bottom);
    }
    Num number(x.sign, 0);
    number.wide = std::make_shared<Wide>(std::move(x));
    return number;
}

Long commonDivisor(Long a, Long b) {
    for (; b != 0; std::swap(a, b)) a %= b;
    return a;
}

// The bottom is positive.
inline Num reduced(Long top, Long bottom) {
    if (std::llabs(top) >= SMALL) return reduced(Wide{top < 0 ? -1 : 1, digitsOf(std::llabs(top)), digitsOf(bottom)});
    if (bottom == 1) return Num(top);
    const Long common = commonDivisor(std::llabs(top), bottom);
    return Num(top / common, bottom / common);
}

// Digits, perhaps after a minus and with a point among them.
Num number(std::string text) {
    int sign = text[0] == '-' ? -1 : 1;
    text.erase(0, sign < 0);
    size_t point = std::min(text.find('.'), text.size());
    text.erase(point, 1);
    return reduced(Wide{sign, digitsOf(text), digitsOf("1" + std::string(text.size() - point, '0'))});
}

inline bool isSmallProduct(Long a, Long b) { return std::fabs(double(a) * double(b)) < 4e18; }

int compareFractions(const Num &a, const Num &b) {
    if (!a.wide && !b.wide) {
        // Doubles decide unless the two are so close that rounding could matter.
        const double left = double(a.top) * b.bottom, right = double(b.top) * a.bottom;
        if (std::fabs(left - right) > 1e-12 * std::fabs(left)) return left < right ? -1 : 1;
    }
    if (a.sign() != b.sign()) return a.sign() < b.sign() ? -1 : 1;
    if (a.isWhole() && b.isWhole()) return a.sign() * (!a.wide ? -1 : !b.wide ? 1 : compare(a.wide->top, b.wide->top));
    const Wide x = a.widened(), y = b.widened();
    return x.sign * compare(multiply(x.top, y.bottom), multiply(y.top, x.bottom));
}

inline int compare(const Num &a, const Num &b) {
    return a.bottom == b.bottom && !a.wide ? (a.top > b.top) - (a.top < b.top) : compareFractions(a, b);
}

inline bool operator<(const Num &a, const Num &b) { return compare(a, b) < 0; }

inline bool operator<=(const Num &a, const Num &b) { return compare(a, b) <= 0; }

inline bool operator==(const Num &a, const Num &b) { return compare(a, b) == 0; }

inline bool operator!=(const Num &a, const Num &b) { return compare(a, b) != 0; }

Num operator+(const Num &a, const Num &b) {
    if (a.bottom == b.bottom && !a.wide) return reduced(a.top + b.top, a.bottom);
    if (!a.wide && !b.wide) {
        const Long common = commonDivisor(a.bottom, b.bottom), forA = b.bottom / common, forB = a.bottom / common;
        if (isSmallProduct(a.top, forA) && isSmallProduct(b.top, forB) && isSmallProduct(a.bottom, forA)) {
            return reduced(a.top * forA + b.top * forB, a.bottom * forA);
        }
    }
    const Wide x = a.widened(), y = b.widened();
    const Digits left = multiply(x.top, y.bottom), right = multiply(y.top, x.bottom);
    const Digits bottom = multiply(x.bottom, y.bottom);
    return reduced(compare(left, right) >= 0 ? Wide{x.sign, add(left, x.sign * y.sign, right), bottom}
                                             : Wide{y.sign, add(right, x.sign * y.sign, left), bottom});
}

Num operator*(const Num &a, const Num &b) {
    if (!a.wide && !b.wide && isSmallProduct(a.top, b.top) && isSmallProduct(a.bottom, b.bottom)) {
        return reduced(a.top * b.top, a.bottom * b.bottom);
    }
    const Wide x = a.widened(), y = b.widened();
    return reduced(Wide{x.sign * y.sign, multiply(x.top, y.top), multiply(x.bottom, y.bottom)});
}

Num operator-(const Num &a) { return a.wide ? a * Num(-1) : Num(-a.top, a.bottom); }

Num operator-(const Num &a, const Num &b) { return a + -b; }

Num operator/(const Num &a, const Num &b) {
    if (b.sign() == 0) undefined();
    return a * (b.wide ? reduced(Wide{b.sign(), b.wide->bottom, b.wide->top}) : Num(b.sign() * b.bottom, std::llabs(b.top)));
}

Num absolute(const Num &a) { return a.sign() < 0 ? -a : a; }

Num least(const Num &a, const Num &b) { return a <= b ? a : b; }

Num most(const Num &a, const Num &b) { return a <= b ? b : a; }

// Rounded down, and cut to 62 bits.
Long whole(const Num &a) {
    if (a.isSmallWhole()) return a.top;
    const Wide x = a.widened();
    Unsigned size;
    if (!fits(divide(x.top, x.bottom), size) || size >= Unsigned(SMALL - 1)) return x.sign * (SMALL - 1);
    return x.sign * Long(size) - (x.sign < 0 && !a.isWhole());
}

Num power(Num base, const Num &exponent) {
    const Wide x = base.widened();
    Long times = std::llabs(whole(exponent));
    if (!exponent.isWhole() || times > MAX_BITS || std::max(bitsOf(x.top), bitsOf(x.bottom)) * times > MAX_BITS) undefined();
    Num result(1);
    for (; times > 0; times /= 2) {
        if (times % 2 == 1) result = result * base;
        if (times > 1) base = base * base;
    }
    return exponent.sign() < 0 ? Num(1) / result : result;
}

Unsigned timesModulo(Unsigned a, Unsigned b, Unsigned modulus) {
    if (modulus >> 32 == 0) return a * b % modulus;
#ifdef __SIZEOF_INT128__
    return __uint128_t(a) * b % modulus;
#else
    Unsigned product = 0;
    for (; b > 0; b /= 2, a = a >= modulus - a ? a - (modulus - a) : 2 * a) {
        if (b % 2 == 1) product = product >= modulus - a ? product - (modulus - a) : product + a;
    }
    return product;
#endif
}

// Miller and Rabin's test. These witnesses make it certain below 2^32 and below 2^64; a spec allows no larger prime.
bool isPrime(const Num &number) {
    static const std::vector<Unsigned> few = {2, 7, 61}, many = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};
    Unsigned n = number.top;
    if (!number.isWhole() || number < Num(2) || (number.wide && !fits(number.wide->top, n))) return false;
    if (n % 2 == 0) return n == 2;
    int twos = 0;
    while (((n - 1) >> twos) % 2 == 0) twos++;
    for (Unsigned witness : n >> 32 == 0 ? few : many) {
        Unsigned x = 1;
        for (Unsigned base = witness % n, exponent = (n - 1) >> twos; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) x = timesModulo(x, base, n);
            base = timesModulo(base, base, n);
        }
        bool passes = witness == n || x == 1;
        for (int k = 0; k < twos && !passes; k++, x = timesModulo(x, x, n)) passes = x == n - 1;
        if (!passes) return false;
    }
    return true;
}

// ---- Tokens, with single spaces between them and a line feed after each line

inline bool atEnd() { return cursor == input.size(); }

inline bool endsToken(size_t at) { return at >= input.size() || input[at] == ' ' || input[at] == '\n'; }

// Passes the next token, which may be empty. False if the line has no more.
inline bool nextToken() {
    tokenStart = cursor;
    if (lineStarted && (atEnd() || input[cursor] != ' ')) return false;
    size_t end = tokenStart = cursor + lineStarted;
    while (!endsToken(end)) end++;
    cursor = end;
    lineStarted = true;
    return true;
}

std::string token() { return input.substr(tokenStart, cursor - tokenStart); }

// Whether this text comes next, after the space that a token would need.
bool sees(const char *text) {
    size_t from = cursor + (lineStarted && text[0] != '\n');
    return from <= input.size() && input.compare(from, std::strlen(text), text) == 0;
}

bool startsWith(const char *word) { return sees(word) && endsToken(cursor + std::strlen(word)); }

[[noreturn]] void expected(const std::string &what) {
    tokenStart = cursor;
    fail("expected " + what);
}

void readText(const char *text) {
    if (!nextToken() || token() != text) fail(std::string("expected \"") + text + "\"");
}

void endLine() {
    if (atEnd() || input[cursor] != '\n') expected("the end of the line");
    cursor++;
    lineStarted = false;
}

bool hasOnly(const char *alphabet) { return tokenStart + std::strspn(input.c_str() + tokenStart, alphabet) >= cursor; }

bool isOneOf(std::initializer_list<const char *> words) { return std::find(words.begin(), words.end(), token()) != words.end(); }

// The numbers rise.
bool isAmong(const Num &value, const std::vector<Num> &numbers) { return std::binary_search(numbers.begin(), numbers.end(), value); }

// ---- The values that have been read in the blocks that are open. A word's value is its length.

class Variable {
    struct Row {
        Long first, size;
        size_t offset;
    };

    const char *name;
    int rank;  // How many subscripts it has.
    Long firstRow;
    std::vector<Row> rows;  // Only one, unless it has two subscripts.
    std::vector<Long> values;  // From SMALL on, a place in `others`.
    std::vector<Num> others;
    std::vector<size_t> wordStarts;

    const Row *row(Long r) const {
        r = rank == 2 ? r - firstRow : 0;
        return r >= 0 && r < Long(rows.size()) ? &rows[r] : nullptr;
    }

    // -1 if it has not been read.
    Long place(Long r, Long k) const {
        const Row *found = row(r);
        return found && k >= found->first && k - found->first < found->size ? found->offset + (k - found->first) : -1;
    }

    Long presentIndex() const { return rank == 0 ? 0 : rank == 1 ? i : j; }

    Num valueAt(Long place) const {
        if (place < 0) undefined();
        return values[place] < SMALL ? Num(values[place]) : others[values[place] - SMALL];
    }

    std::string presentName() const {
        return name + (rank == 0 ? "" : rank == 1 ? "_" + std::to_string(i) : "_{" + std::to_string(i) + "," + std::to_string(j) + "}");
    }

public:
    Variable(const char *name, int rank) : name(name), rank(rank), firstRow(0) {}

    void clear() {
        rows.clear();
        values.clear();
        others.clear();
        wordStarts.clear();
    }

    void put(const Num &value) {
        if (rows.empty()) firstRow = i;
        while (!row(i)) rows.push_back(Row{presentIndex(), 0, values.size()});
        rows.back().size++;
        values.push_back(value.isSmallWhole() ? value.top : SMALL + Long(others.size()));
        if (!value.isSmallWhole()) others.push_back(value);
    }

    void readWord() {
        if (!nextToken() || (tokenStart == cursor && atEnd())) fail("expected " + presentName());
        wordStarts.push_back(tokenStart);
        put(Num(cursor - tokenStart));
    }

    // A number has no plus sign, no needless zero in front, and no minus if it is zero.
    void readNumber(size_t decimals) {
        if (!nextToken()) fail("expected " + presentName());
        const char *text = input.c_str() + tokenStart, *end = input.c_str() + cursor;
        const char *first = text + (*text == '-'), *point = end;
        Unsigned top = 0, bottom = 1;
        bool plain = true;
        for (const char *at = first; at < end; at++) {
            if (*at == '.' && point == end) {
                point = at;
            } else {
                plain &= *at >= '0' && *at <= '9';
                top = 10 * top + (*at - '0');
                if (point != end) bottom *= 10;
            }
        }
        size_t digits = point - first, tail = end - point;
        if (plain && digits > 0 && digits <= MAX_DIGITS && (digits == 1 || *first != '0') && tail != 1 && tail <= decimals + 1) {
            const Num value = end - first <= 18 ? reduced(first > text ? -Long(top) : Long(top), bottom) : number(token());
            if (first == text || value.sign() != 0) return put(value);
        }
        fail("expected " + presentName() + ", a plainly written " +
             (decimals == 0 ? "whole number" : "number with at most " + std::to_string(decimals) + " decimals"));
    }

    bool has(Long k = 0) const { return place(0, k) >= 0; }

    bool has(Long r, Long k) const { return place(r, k) >= 0; }

    Num operator()(Long k = 0) const { return valueAt(place(0, k)); }

    Num operator()(Long r, Long k) const { return valueAt(place(r, k)); }

    // The indices that its rows have so far, and those in one row.
    Long rowsBegin() const { return firstRow; }

    Long rowsEnd() const { return firstRow + rows.size(); }

    Long begin(Long r = 0) const { return row(r) ? row(r)->first : 0; }

    Long end(Long r = 0) const { return row(r) ? row(r)->first + row(r)->size : 0; }

    Num present() const { return valueAt(place(i, presentIndex())); }

    // A key for the present value, which only equal values share. `known` numbers those that are not small and whole.
    Long key(std::unordered_map<std::string, Long> &known) const {
        const Num value = present();
        std::string text;
        if (!wordStarts.empty()) {
            text = input.substr(wordStarts[place(i, presentIndex())], value.top);
        } else if (value.isSmallWhole()) {
            return value.top;
        } else {
            const Wide x = value.widened();
            text = x.sign < 0 ? "-" : "+";
            for (unsigned digit : x.top) text += std::to_string(digit) + ",";
            for (unsigned digit : x.bottom) text += "/" + std::to_string(digit);
        }
        return known.emplace(text, SMALL + Long(known.size())).first->second;
    }
};

// ---- Constraints on all the values of one run of a loop. `add` takes the present values, and is false if they break it.

// Numbers keys from 0, as they first come.
class Numbering {
    std::vector<Long> keys;
    std::vector<int> slots = std::vector<int>(8, -1);

    int &slot(Long key) {
        size_t at = (Unsigned(key) ^ Unsigned(key) >> 29) * 0x9E3779B97F4A7C15ULL >> 32;
        while (slots[at &= slots.size() - 1] >= 0 && keys[slots[at]] != key) at++;
        return slots[at];
    }

public:
    int of(Long key) {
        int &found = slot(key);
        if (found >= 0) return found;
        found = keys.size();
        keys.push_back(key);
        if (2 * keys.size() > slots.size()) {
            slots.assign(2 * slots.size(), -1);
            for (size_t k = 0; k < keys.size(); k++) slot(keys[k]) = k;
        }
        return keys.size() - 1;
    }

    bool isNew(Long key) {
        int before = keys.size();
        return of(key) == before;
    }
};

Long pairOf(int first, int second) { return Long(first) << 32 | second; }

class Distinct {
    std::unordered_map<std::string, Long> known;
    Numbering parts, starts, tuples;

public:
    bool add(std::initializer_list<const Variable *> variables) {
        Long key = (*variables.begin())->key(known);
        if (variables.size() > 1) key = -1 - parts.of(key);
        for (auto next = variables.begin() + 1; next != variables.end(); next++) {
            key = pairOf(starts.of(key), parts.of((*next)->key(known)));
        }
        return tuples.isNew(key);
    }
};

enum Direction { FALLING = -1, RISING = 1 };
enum Ties { TIES_ALLOWED, STRICTLY };

class Ordered {
    bool started = false;
    Num previous;

public:
    bool add(const Variable &variable, Direction direction, Ties ties) {
        const Num value = variable.present();
        bool holds = !started || compare(value, previous) * direction >= (ties == STRICTLY ? 1 : 0);
        started = true;
        previous = value;
        return holds;
    }
};

enum Trait { SIMPLE = 1, CONNECTED = 2, DIRECTED = 4, ACYCLIC = 8, BIPARTITE = 16 };

// A union-find forest in which each vertex knows whether it has its parent's colour.
class Graph {
    int traits;
    std::unordered_map<std::string, Long> known;
    Numbering vertices, edges;
    std::vector<int> parent;  // A root has minus the size of its tree.
    std::vector<bool> flipped;
    std::vector<int> tails, heads;
    Long unions = 0;

    bool is(int wanted) const { return (traits & wanted) == wanted; }

    int vertex(const Variable &end) {
        int found = vertices.of(end.key(known));
        if (found == int(parent.size())) {
            parent.push_back(-1);
            flipped.push_back(false);
        }
        return found;
    }

    // Kahn's method: a vertex that no edge leads to is taken away, until none is left or a cycle is.
    bool hasOrder() const {
        std::vector<int> incoming(parent.size()), firstOut(parent.size(), -1), nextOut, taken;
        for (size_t edge = 0; edge < tails.size(); edge++) {
            nextOut.push_back(firstOut[tails[edge]]);
            firstOut[tails[edge]] = edge;
            incoming[heads[edge]]++;
        }
        for (size_t v = 0; v < parent.size(); v++) {
            if (incoming[v] == 0) taken.push_back(v);
        }
        for (size_t done = 0; done < taken.size(); done++) {
            for (int edge = firstOut[taken[done]]; edge >= 0; edge = nextOut[edge]) {
                if (--incoming[heads[edge]] == 0) taken.push_back(heads[edge]);
            }
        }
        return taken.size() == parent.size();
    }

public:
    explicit Graph(int traits = 0) : traits(traits) {}

    bool add(const Variable &tail, const Variable &head) {
        int from = vertex(tail), to = vertex(head);
        if (from == to && (is(SIMPLE) || is(ACYCLIC))) return false;
        if (is(SIMPLE) && !edges.isNew(is(DIRECTED) || from < to ? pairOf(from, to) : pairOf(to, from))) return false;
        if (is(DIRECTED | ACYCLIC)) {
            tails.push_back(from);
            heads.push_back(to);
        }
        bool sameColour = true;
        for (; parent[from] >= 0; from = parent[from]) sameColour ^= flipped[from];
        for (; parent[to] >= 0; to = parent[to]) sameColour ^= flipped[to];
        if (from == to) return (!is(ACYCLIC) || is(DIRECTED)) && !(is(BIPARTITE) && sameColour);
        if (parent[from] > parent[to]) std::swap(from, to);
        parent[from] += parent[to];
        parent[to] = from;
        flipped[to] = sameColour;
        unions++;
        return true;
    }

    bool isMet(const Num &size) const { return (!is(CONNECTED) || unions >= whole(size) - 1) && (!is(DIRECTED | ACYCLIC) || hasOrder()); }
};

// ---- Running

// Empty if `input` is valid.
std::string faultOf(void (*readInput)()) {
    try {
        readInput();
        if (!atEnd()) expected("the end of the file");
        return "";
    } catch (const Fault &fault) {
        const std::string before = "\n" + input.substr(0, tokenStart);
        return "line " + std::to_string(std::count(before.begin(), before.end(), '\n')) + ", column " +
               std::to_string(before.size() - before.rfind('\n')) + ": " + fault.why;
    }
}

int run(int argc, char **argv, void (*readInput)(), int subtasks, int valid, int invalid) {
    for (int k = 1; k < argc && subtasks > 0; k++) {
        if (std::strcmp(argv[k], "--group") != 0) continue;
        for (group = subtasks; group > 0 && (k + 1 == argc || std::to_string(group) != argv[k + 1]);) group--;
        if (group == 0) {
            std::fprintf(stderr, "--group takes a number from 1 to %d\n", subtasks);
            return 2;
        }
    }
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    static char buffer[1 << 16];
    for (size_t got; (got = std::fread(buffer, 1, sizeof buffer, stdin)) > 0;) input.append(buffer, got);
    const std::string fault = faultOf(readInput);
    if (fault.empty()) return valid;
    std::fprintf(stderr, "%s\n", fault.c_str());
    return invalid;
}

// ---- This problem's rules

