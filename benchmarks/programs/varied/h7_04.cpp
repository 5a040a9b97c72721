#include <array>
#include <iostream>

constexpr int MAX_SIZE = 8;

enum CellState { BLOCKED = 0, EMPTY = 1, BLACK_QUEEN = 2 };

/*
 * Remembers which lines are controlled by the queens of one colour.
 */
class LineTracker
{
public:
    bool isSafe(int r, int c) const
    {
        return !m_columns[c] && !m_falling[fallingIndex(r, c)] && !m_rising[risingIndex(r, c)];
    }

    void occupy(int r, int c) { assign(r, c, true); }
    void release(int r, int c) { assign(r, c, false); }

private:
    static int fallingIndex(int r, int c) { return r - c + MAX_SIZE - 1; }
    static int risingIndex(int r, int c) { return r + c; }

    void assign(int r, int c, bool taken)
    {
        m_columns[c] = taken;
        m_falling[fallingIndex(r, c)] = taken;
        m_rising[risingIndex(r, c)] = taken;
    }

    std::array<bool, MAX_SIZE> m_columns{};
    std::array<bool, 2 * MAX_SIZE - 1> m_falling{};
    std::array<bool, 2 * MAX_SIZE - 1> m_rising{};
};

struct Puzzle
{
    int dimension = 0;
    std::array<std::array<CellState, MAX_SIZE>, MAX_SIZE> cells{};
    LineTracker blackLines;
    LineTracker whiteLines;
};

std::istream& operator>>(std::istream& stream, Puzzle& puzzle)
{
    stream >> puzzle.dimension;
    for (int r = 0; r < puzzle.dimension; ++r)
    {
        for (int c = 0; c < puzzle.dimension; ++c)
        {
            int value;
            stream >> value;
            puzzle.cells[r][c] = value ? EMPTY : BLOCKED;
        }
    }
    return stream;
}

// Precondition: every black queen is already on the board.
long countWhiteArrangements(Puzzle& puzzle, int r)
{
    if (r == puzzle.dimension)
        return 1;

    long total = 0;
    for (int c = 0; c < puzzle.dimension; ++c)
    {
        if (puzzle.cells[r][c] == EMPTY && puzzle.whiteLines.isSafe(r, c))
        {
            puzzle.whiteLines.occupy(r, c);
            total += countWhiteArrangements(puzzle, r + 1);
            puzzle.whiteLines.release(r, c);
        }
    }
    return total;
}

long countBlackArrangements(Puzzle& puzzle, int r)
{
    if (r == puzzle.dimension)
        return countWhiteArrangements(puzzle, 0);

    long total = 0;
    for (int c = 0; c < puzzle.dimension; ++c)
    {
        CellState& cell = puzzle.cells[r][c];
        if (cell == EMPTY && puzzle.blackLines.isSafe(r, c))
        {
            cell = BLACK_QUEEN;
            puzzle.blackLines.occupy(r, c);
            total += countBlackArrangements(puzzle, r + 1);
            puzzle.blackLines.release(r, c);
            cell = EMPTY;
        }
    }
    return total;
}

int main()
{
    Puzzle puzzle;
    if (std::cin >> puzzle)
        std::cout << countBlackArrangements(puzzle, 0) << std::endl;
    return 0;
}
