// Keeps the attacked columns of the current row in three masks.
#include <iostream>

static int n;
static long long ways;

static void place(int row, int down, int right, int left) {
    if (row == n) {
        ways++;
        return;
    }
    for (int rest = ((1 << n) - 1) & ~(down | right | left); rest != 0; rest &= rest - 1) {
        int queen = rest & -rest;
        place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1);
    }
}

int main() {
    std::cin >> n;
    place(0, 0, 0, 0);
    std::cout << ways << "\n";
}
