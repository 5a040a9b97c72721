#include <cstdint>
#include <iostream>
#include <vector>

namespace queens {

using Mask = std::uint32_t;

enum class Colour { Black, White };

/// Squares of the current row attacked by the queens above it.
struct Threats {
    Mask vertical = 0;
    Mask leftward = 0;
    Mask rightward = 0;

    Mask all() const { return vertical | leftward | rightward; }

    Threats advance(Mask queen) const {
        Threats next;
        next.vertical = vertical | queen;
        next.leftward = (leftward | queen) >> 1;
        next.rightward = (rightward | queen) << 1;
        return next;
    }
};

class Solver {
public:
    explicit Solver(int size) : size_(size), vacant_(size + 1, 0) {}

    static Solver fromStream(std::istream& in) {
        int size = 0;
        in >> size;
        Solver solver(size);
        for (int row = 1; row <= size; ++row) {
            for (int column = 1; column <= size; ++column) {
                int cell = 0;
                in >> cell;
                if (cell != 0) {
                    solver.toggle(row, bitOf(column));
                }
            }
        }
        return solver;
    }

    std::uint64_t solve() { return countFrom(Colour::Black, kFirstRow, Threats{}); }

private:
    static constexpr int kFirstRow = 1;

    static Mask bitOf(int column) { return Mask{1} << column; }

    void toggle(int row, Mask square) { vacant_[row] ^= square; }

    /// Number of ways to complete the board starting at the given row.
    std::uint64_t countFrom(Colour colour, int row, const Threats& threats) {
        if (row > size_) {
            return colour == Colour::White ? 1 : countFrom(Colour::White, kFirstRow, Threats{});
        }
        const Mask candidates = vacant_[row] & ~threats.all();
        std::uint64_t ways = 0;
        for (int column = 1; column <= size_; ++column) {
            const Mask square = bitOf(column);
            if ((candidates & square) == 0) {
                continue;
            }
            toggle(row, square);
            ways += countFrom(colour, row + 1, threats.advance(square));
            toggle(row, square);
        }
        return ways;
    }

    int size_;
    std::vector<Mask> vacant_;
};

}  // namespace queens

int main() {
    auto solver = queens::Solver::fromStream(std::cin);
    std::cout << solver.solve() << '\n';
    return 0;
}
