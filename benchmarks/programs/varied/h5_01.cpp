#include <cstdlib>
#include <iostream>
#include <vector>

// 2n皇后问题求解器
class QueenSolver {
public:
    explicit QueenSolver(const std::vector<std::vector<int> >& board)
        : board_(board),
          size_(static_cast<int>(board.size())),
          black_(board.size(), -1),
          white_(board.size(), -1) {}

    long long solve() {
        return placeBlack(0);
    }

private:
    // 判断是否与前面各行的同色皇后冲突
    static bool conflicts(const std::vector<int>& queens, int row, int col) {
        for (int prev = 0; prev < row; ++prev) {
            const int distance = std::abs(queens[prev] - col);
            if (distance == 0 || distance == row - prev) {
                return true;
            }
        }
        return false;
    }

    bool isOpen(int row, int col) const {
        return board_[row][col] != 0;
    }

    long long placeBlack(int row) {
        if (row == size_) {
            return placeWhite(0);
        }
        long long ways = 0;
        for (int col = 0; col < size_; ++col) {
            if (isOpen(row, col) && !conflicts(black_, row, col)) {
                black_[row] = col;
                ways += placeBlack(row + 1);
            }
        }
        return ways;
    }

    long long placeWhite(int row) {
        if (row == size_) {
            return 1;
        }
        long long ways = 0;
        for (int col = 0; col < size_; ++col) {
            const bool available = isOpen(row, col) && black_[row] != col;
            if (available && !conflicts(white_, row, col)) {
                white_[row] = col;
                ways += placeWhite(row + 1);
            }
        }
        return ways;
    }

    std::vector<std::vector<int> > board_;
    int size_;
    std::vector<int> black_;
    std::vector<int> white_;
};

static std::vector<std::vector<int> > readBoard(std::istream& in) {
    int size = 0;
    in >> size;
    std::vector<std::vector<int> > board(size, std::vector<int>(size));
    for (auto& line : board) {
        for (auto& cell : line) {
            in >> cell;
        }
    }
    return board;
}

int main() {
    QueenSolver solver(readBoard(std::cin));
    std::cout << solver.solve() << std::endl;
    return 0;
}
