// Lists the 92 placements once, in their order.
#include <iostream>
#include <vector>

static int n;
static int column[14];
static std::vector<int> all;

static void place(int row, int down, int right, int left) {
    if (row == n) {
        int digits = 0;
        for (int i = 0; i < n; i++) digits = 10 * digits + column[i];
        all.push_back(digits);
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
    place(0, 0, 0, 0);
    int queries, rank;
    std::cin >> queries;
    while (queries-- > 0) {
        std::cin >> rank;
        std::cout << all[rank - 1] << "\n";
    }
}
