#include <array>
#include <cstdint>
#include <iostream>

namespace {

using Mask = std::uint32_t;
constexpr int kMaxSize = 8;

// Squares of the current row that are under attack.
struct Threat {
  Mask vertical;
  Mask left;
  Mask right;

  Mask All() const { return vertical | left | right; }

  Threat Advance(Mask queen) const {
    return Threat{vertical | queen, (left | queen) << 1, (right | queen) >> 1};
  }
};

struct Puzzle {
  int size;
  std::array<Mask, kMaxSize + 1> free_cells;  // rows are 1-based
};

inline Mask LowBit(Mask value) { return value & (~value + 1); }

int CountWhite(const Puzzle& puzzle, int row, const Threat& threat) {
  if (row > puzzle.size) return 1;
  int count = 0;
  for (Mask rest = puzzle.free_cells[row] & ~threat.All(); rest != 0; rest &= rest - 1) {
    count += CountWhite(puzzle, row + 1, threat.Advance(LowBit(rest)));
  }
  return count;
}

int CountBlack(const Puzzle& puzzle, int row, const Threat& threat) {
  if (row > puzzle.size) return CountWhite(puzzle, 1, Threat{});
  int count = 0;
  for (Mask rest = puzzle.free_cells[row] & ~threat.All(); rest != 0; rest &= rest - 1) {
    const Mask queen = LowBit(rest);
    Puzzle next = puzzle;
    next.free_cells[row] ^= queen;
    count += CountBlack(next, row + 1, threat.Advance(queen));
  }
  return count;
}

std::istream& operator>>(std::istream& stream, Puzzle& puzzle) {
  stream >> puzzle.size;
  for (int row = 1; row <= puzzle.size; ++row) {
    for (int col = 1; col <= puzzle.size; ++col) {
      Mask bit;
      stream >> bit;
      puzzle.free_cells[row] |= bit << (col - 1);
    }
  }
  return stream;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Puzzle puzzle{};
  std::cin >> puzzle;
  std::cout << CountBlack(puzzle, 1, Threat{}) << '\n';
  return 0;
}
