#include <iostream>
#include <cmath>
using namespace std;

int n;
int board[10][10];
int blackPos[10];
int whitePos[10];
int answer = 0;

// check the queen against the queens in the rows above
bool isSafe(int pos[], int row, int col)
{
    for (int i = 0; i < row; i++)
    {
        if (pos[i] == col || abs(pos[i] - col) == row - i)
            return false;
    }
    return true;
}

void placeWhite(int row)
{
    if (row == n)
    {
        answer++;
        return;
    }
    for (int col = 0; col < n; col++)
    {
        if (board[row][col] == 1 && blackPos[row] != col && isSafe(whitePos, row, col))
        {
            whitePos[row] = col;
            placeWhite(row + 1);
        }
    }
}

void placeBlack(int row)
{
    if (row == n)
    {
        placeWhite(0); // black is done, now white
        return;
    }
    for (int col = 0; col < n; col++)
    {
        if (board[row][col] == 1 && isSafe(blackPos, row, col))
        {
            blackPos[row] = col;
            placeBlack(row + 1);
        }
    }
}

int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];
    placeBlack(0);
    cout << answer << endl;
    return 0;
}
