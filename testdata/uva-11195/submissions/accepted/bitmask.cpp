// The count and the board start afresh for each case.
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
    for (int number = 1; std::cin >> n && n != 0; number++) {
        for (int row = 0; row < n; row++) {
            std::string cells;
            std::cin >> cells;
            allowed[row] = 0;
            for (int i = 0; i < n; i++) if (cells[i] == '.') allowed[row] |= 1 << i;
        }
        ways = 0;
        place(0, 0, 0, 0);
        std::cout << "Case " << number << ": " << ways << "\n";
    }
}
