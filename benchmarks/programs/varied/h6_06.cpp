// 2n queens: every row receives one black and one white queen.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Position
{
    int row;
    int column;

    bool threatens(const Position &other) const
    {
        return column == other.column ||
               abs(row - other.row) == abs(column - other.column);
    }
};

typedef vector<Position> Army;

const int MAX_SIZE = 8;

int boardSize;
int totalWays;
Army openCells[MAX_SIZE + 1];

void readBoard()
{
    cin >> boardSize;
    for (int r = 1; r <= boardSize; r++)
    {
        for (int c = 1; c <= boardSize; c++)
        {
            bool isOpen;
            cin >> isOpen;
            if (isOpen)
                openCells[r].push_back(Position{r, c});
        }
    }
}

// The cells of this row that the queens of earlier rows do not reach.
Army candidatesFor(const Army &army, int row)
{
    Army result;
    for (const Position &cell : openCells[row])
    {
        auto hits = [&cell](const Position &queen) { return queen.threatens(cell); };
        if (none_of(army.begin(), army.end(), hits))
            result.push_back(cell);
    }
    return result;
}

void fillRow(int row, Army &blacks, Army &whites)
{
    if (row == boardSize + 1)
    {
        totalWays += 1;
        return;
    }

    const Army blackOptions = candidatesFor(blacks, row);
    const Army whiteOptions = candidatesFor(whites, row);

    for (const Position &black : blackOptions)
    {
        for (const Position &white : whiteOptions)
        {
            if (black.column == white.column)
                continue;
            blacks.push_back(black);
            whites.push_back(white);
            fillRow(row + 1, blacks, whites);
            whites.pop_back();
            blacks.pop_back();
        }
    }
}

int main()
{
    readBoard();
    Army blacks, whites;
    fillRow(1, blacks, whites);
    cout << totalWays << '\n';
    return EXIT_SUCCESS;
}
