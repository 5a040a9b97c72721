#include <cstdlib>
#include <iostream>
#include <vector>

enum Colour { BLACK, WHITE, COLOUR_COUNT };
enum class Cell { Blocked, Empty, Occupied };

long long g_solutions = 0;

/**
 * Backtracking solver. Rows and columns are numbered from 1.
 */
class QueenSolver {
public:
    explicit QueenSolver(int size)
        : size_(size),
          cells_(size + 1, std::vector<Cell>(size + 1, Cell::Blocked)),
          columns_(COLOUR_COUNT, std::vector<int>(size + 1, 0)) {}

    void load(std::istream& in) {
        for (int row = 1; row <= size_; ++row) {
            for (int col = 1; col <= size_; ++col) {
                int value = 0;
                in >> value;
                cells_[row][col] = value ? Cell::Empty : Cell::Blocked;
            }
        }
    }

    void search(Colour colour, int row) {
        if (row > size_) {
            finishColour(colour);
            return;
        }
        for (int col = 1; col <= size_; ++col) {
            if (cells_[row][col] != Cell::Empty || isAttacked(colour, row, col)) {
                continue;
            }
            cells_[row][col] = Cell::Occupied;
            columns_[colour][row] = col;
            search(colour, row + 1);
            cells_[row][col] = Cell::Empty;
        }
    }

private:
    void finishColour(Colour colour) {
        if (colour == BLACK) {
            search(WHITE, 1);
        } else {
            ++g_solutions;
        }
    }

    bool isAttacked(Colour colour, int row, int col) const {
        for (int previous = 1; previous < row; ++previous) {
            const int distance = std::abs(columns_[colour][previous] - col);
            if (distance == 0 || distance == row - previous) {
                return true;
            }
        }
        return false;
    }

    int size_;
    std::vector<std::vector<Cell>> cells_;
    std::vector<std::vector<int>> columns_;
};

int main() {
    int size = 0;
    std::cin >> size;

    QueenSolver solver(size);
    solver.load(std::cin);
    solver.search(BLACK, 1);

    std::cout << g_solutions << std::endl;
    return 0;
}
