/* The 2n-queens baseline: lists the placements, four bits a row, and compares every pair. Reads a board on stdin. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int n;
static unsigned allowed[16];
static uint64_t *placements;
static size_t count;

static void place(int row, unsigned down, unsigned right, unsigned left, uint64_t columns) {
    if (row == n) {
        placements[count++] = columns;
        return;
    }
    for (unsigned rest = allowed[row] & ~(down | right | left); rest; rest &= rest - 1) {
        unsigned queen = rest & -rest;
        place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1, columns << 4 | __builtin_ctz(queen));
    }
}

int main(void) {
    uint64_t ones = 0, pairs = 0;
    placements = malloc(sizeof *placements << 24);
    if (!placements || scanf("%d", &n) != 1 || n < 1 || n > 16) return 1;
    for (int i = 0; i < n * n; i++) {
        unsigned cell;
        if (scanf("%u", &cell) != 1) return 1;
        allowed[i / n] |= cell << i % n;
    }
    for (int row = 0; row < n; row++) ones = ones << 4 | 1;
    place(0, 0, 0, 0, 0);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            uint64_t differs = placements[i] ^ placements[j];
            pairs += ((differs - ones) & ~differs & ones << 3) == 0; /* no four bits are all zero */
        }
    }
    printf("%llu\n", (unsigned long long)(2 * pairs));
    return 0;
}
