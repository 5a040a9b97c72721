// Lists one colour's placements, four bits a row, and counts the pairs that differ in every row.
#include <cstdint>
#include <iostream>
#include <vector>

static int n;
static unsigned allowed[16];
static std::vector<std::uint64_t> placements;

static void place(int row, unsigned down, unsigned right, unsigned left, std::uint64_t columns) {
    if (row == n) {
        placements.push_back(columns);
        return;
    }
    unsigned free_cells = allowed[row] & ~(down | right | left);
    for (int column = 0; column < n; column++) {
        unsigned queen = 1u << column;
        if (free_cells & queen) {
            place(row + 1, down | queen, (right | queen) << 1, (left | queen) >> 1, columns << 4 | column);
        }
    }
}

int main() {
    std::cin >> n;
    std::uint64_t every_row = 0;
    for (int row = 0; row < n; row++) {
        every_row = every_row << 4 | 1;
        for (int column = 0; column < n; column++) {
            unsigned cell;
            std::cin >> cell;
            allowed[row] |= cell << column;
        }
    }
    place(0, 0, 0, 0, 0);
    long long ways = 0;
    for (std::uint64_t black : placements) {
        for (std::uint64_t white : placements) {
            std::uint64_t differs = black ^ white;
            differs |= differs >> 2;
            differs |= differs >> 1;
            ways += (differs & every_row) == every_row;
        }
    }
    std::cout << ways << "\n";
}
