// Keeps the attacked columns of the current row in three masks. If a board follows n, its blocked cells count too.
#include <iostream>

static int n;
static unsigned allowed[20];

static long long place(int row, unsigned down, unsigned right, unsigned left) {
    if (row == n) return 1;
    long long ways = 0;
    for (unsigned rest = allowed[row] & ~(down | right | left); rest; rest &= rest - 1) {
        unsigned queen = rest & -rest;
        ways += place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
    }
    return ways;
}

int main() {
    std::cin >> n;
    for (int i = 0; i < n * n; i++) {
        unsigned cell;
        if (!(std::cin >> cell)) cell = 1;
        allowed[i / n] |= cell << i % n;
    }
    std::cout << place(0, 0, 0, 0) << "\n";
}
