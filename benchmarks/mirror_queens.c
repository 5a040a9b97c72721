/* The n-queens baseline: one thread, bitmasks, and half of the first row by mirror symmetry. Takes n as its argument. */
#include <stdio.h>
#include <stdlib.h>

static unsigned all;

static long long place(unsigned down, unsigned right, unsigned left) {
    if (down == all) return 1;
    long long ways = 0;
    for (unsigned rest = all & ~(down | right | left); rest; rest &= rest - 1) {
        unsigned queen = rest & -rest;
        ways += place(down | queen, (right | queen) << 1, (left | queen) >> 1);
    }
    return ways;
}

int main(int count, char **arguments) {
    int n = count > 1 ? atoi(arguments[1]) : 8;
    long long ways = 0;
    all = (1u << n) - 1;
    for (int column = 0; 2 * column < n; column++) {
        unsigned queen = 1u << column;
        ways += (2 * column + 1 == n ? 1 : 2) * place(queen, queen << 1, queen >> 1);
    }
    printf("%lld\n", ways);
    return 0;
}
