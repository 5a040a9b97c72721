// Draws each placement as the search finds it.
#include <iostream>

static int n;
static int column[14];

static void place(int row, int down, int right, int left) {
    if (row == n) {
        for (int i = 0; i < n; i++) {
            for (int j = 1; j <= n; j++) std::cout << (column[i] == j ? 'Q' : '.');
            std::cout << "\n";
        }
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
    std::cin >> n;
    place(0, 0, 0, 0);
}
