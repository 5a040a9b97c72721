// Lists one colour's placements, and keeps for each cell a bit set of the placements that use it. A second search then
// carries along the placements that share a cell with the queens so far, so each leaf counts its partners 64 at a time.
#include <bitset>
#include <cstdint>
#include <iostream>
#include <vector>

static int n;
static unsigned allowed[16];
static std::vector<std::uint64_t> placements;  // four bits for each row's column, in lexicographic order

static void place(int row, unsigned down, unsigned right, unsigned left, std::uint64_t columns) {
    if (row == n) return placements.push_back(columns);
    for (unsigned rest = allowed[row] & ~(down | right | left); rest; rest &= rest - 1) {
        unsigned queen = rest & -rest;
        place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1,
              columns | std::uint64_t(__builtin_ctz(queen)) << 4 * row);
    }
}

// The partners are taken a block at a time, so that the block's bit sets stay in the processor's cache.
static const int BLOCK = 4096;
static std::bitset<BLOCK> users[16][16], clashing[17];

int main() {
    std::cin >> n;
    for (int i = 0; i < n * n; i++) {
        unsigned cell;
        std::cin >> cell;
        allowed[i / n] |= cell << i % n;
    }
    place(0, 0, 0, 0, 0);
    long long total = placements.size(), pairs = 0;
    for (long long first = 0; first < total; first += BLOCK) {
        int size = int(total - first < BLOCK ? total - first : BLOCK);
        for (auto &row : users) for (auto &cell : row) cell.reset();
        for (int i = 0; i < size; i++) {
            for (int row = 0; row < n; row++) users[row][placements[first + i] >> 4 * row & 15].set(i);
        }
        // A pair within the block is met in both orders, and one with an earlier placement only once.
        for (long long i = 0; i < first + size; i++) {
            int row = i ? __builtin_ctzll(placements[i] ^ placements[i - 1]) / 4 : 0;
            for (; row < n; row++) clashing[row + 1] = clashing[row] | users[row][placements[i] >> 4 * row & 15];
            pairs += (i < first ? 2 : 1) * (size - int(clashing[n].count()));
        }
    }
    std::cout << pairs << "\n";
}
