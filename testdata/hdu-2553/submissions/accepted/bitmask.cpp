// Counts once for each n, because the same n is asked many times.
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
    long long answers[11];
    for (n = 1; n <= 10; n++) {
        ways = 0;
        place(0, 0, 0, 0);
        answers[n] = ways;
    }
    while (std::cin >> n && n != 0) std::cout << answers[n] << "\n";
}
