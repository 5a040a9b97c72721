// The search meets the placements in their order, so it prints the first three and goes on counting.
#include <iostream>

static int n;
static int column[14];
static long long ways;

static void place(int row, int down, int right, int left) {
    if (row == n) {
        if (++ways <= 3) for (int i = 0; i < n; i++) std::cout << column[i] << (i + 1 < n ? " " : "\n");
        return;
    }
    for (int rest = ((1 << n) - 1) & ~(down | right | left); rest != 0; rest &= rest - 1) {
        int queen = rest & -rest;
        column[row] = __builtin_ctz(queen) + 1;
        place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
    }
}

int main() {
    std::cin >> n;
    place(0, 0, 0, 0);
    std::cout << ways << "\n";
}
