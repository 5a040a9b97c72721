// The table gives each column's row, so the board is searched turned over: a row here is a column there.
#include <cstdio>
#include <iostream>

static int n;
static int column[14];
static long long ways;
static int fixedRow, fixedColumn;

static void place(int row, int down, int right, int left) {
    if (row == n) {
        if (column[fixedColumn - 1] != fixedRow) return;
        std::printf("%2lld     ", ++ways);
        for (int i = 0; i < n; i++) std::cout << " " << column[i];
        std::cout << "\n";
        return;
    }
    for (int rest = ((1 << n) - 1) & ~(down | right | left); rest != 0; rest &= rest - 1) {
        int queen = rest & -rest;
        column[row] = __builtin_ctz(queen) + 1;
        place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
    }
}

int main() {
    n = 8;
    int cases;
    std::cin >> cases;
    while (cases-- > 0) {
        std::cin >> fixedRow;
        std::cin >> fixedColumn;
        std::cout << "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n";
        ways = 0;
        place(0, 0, 0, 0);
        if (cases > 0) std::cout << "\n";
    }
}
