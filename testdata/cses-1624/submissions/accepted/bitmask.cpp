// The board is always 8 by 8, and a dot is a free cell.
#include <iostream>
#include <string>

static int n;
static int allowed[14];
static long long ways;

static void place(int row, int down, int right, int left) {
    if (row == n) {
        ways++;
        return;
    }
    for (int rest = allowed[row] & ~(down | right | left); rest != 0; rest &= rest - 1) {
        int queen = rest & -rest;
        place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
    }
}

int main() {
    n = 8;
    for (int row = 0; row < n; row++) {
        std::string cells;
        std::cin >> cells;
        for (int i = 0; i < n; i++) if (cells[i] == '.') allowed[row] |= 1 << i;
    }
    place(0, 0, 0, 0);
    std::cout << ways << "\n";
}
