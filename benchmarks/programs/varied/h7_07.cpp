#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

struct Square {
  int rank;
  int file;

  bool Attacks(const Square& other) const {
    const int file_gap = std::abs(file - other.file);
    return file_gap == 0 || file_gap == std::abs(rank - other.rank);
  }
};

using Squares = std::vector<Square>;
using OpenRanks = std::vector<Squares>;

// Reads the board, keeping only the usable squares of each rank.
OpenRanks ReadOpenRanks() {
  int side = 0;
  std::cin >> side;
  OpenRanks ranks(side);
  for (int index = 0; index < side * side; ++index) {
    bool usable = false;
    std::cin >> usable;
    const Square square{index / side, index % side};
    if (usable) ranks[square.rank].push_back(square);
  }
  return ranks;
}

// Returns the options which no queen of `army` attacks.
Squares FilterSafe(const Squares& options, const Squares& army) {
  Squares safe;
  for (const Square& option : options) {
    const auto hits = [&option](const Square& queen) { return queen.Attacks(option); };
    if (std::none_of(army.begin(), army.end(), hits)) safe.push_back(option);
  }
  return safe;
}

// Extends both armies by one rank at a time.
std::size_t CountCompletions(const OpenRanks& ranks, Squares* blacks, Squares* whites) {
  const std::size_t depth = blacks->size();
  if (depth == ranks.size()) return 1;

  const Squares black_options = FilterSafe(ranks[depth], *blacks);
  const Squares white_options = FilterSafe(ranks[depth], *whites);

  std::size_t completions = 0;
  for (const Square& black : black_options) {
    for (const Square& white : white_options) {
      if (black.file == white.file) continue;
      blacks->push_back(black);
      whites->push_back(white);
      completions += CountCompletions(ranks, blacks, whites);
      whites->pop_back();
      blacks->pop_back();
    }
  }
  return completions;
}

}  // namespace

int main() {
  Squares blacks;
  Squares whites;
  std::cout << CountCompletions(ReadOpenRanks(), &blacks, &whites) << "\n";
  return EXIT_SUCCESS;
}
