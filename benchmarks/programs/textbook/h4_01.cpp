#include <iostream>
#include <cstdlib>
using namespace std;

int n;
int board[10][10];
int blackPos[10], whitePos[10];
int ans = 0;

bool check(int pos[], int row, int col)
{
    for (int i = 0; i < row; i++)
    {
        if (pos[i] == col || abs(pos[i] - col) == row - i)
            return false;
    }
    return true;
}

// place the white queens
void dfsWhite(int row)
{
    if (row == n)
    {
        ans++;
        return;
    }
    for (int col = 0; col < n; col++)
    {
        if (board[row][col] == 1 && blackPos[row] != col && check(whitePos, row, col))
        {
            whitePos[row] = col;
            dfsWhite(row + 1);
        }
    }
}

// place the black queens first
void dfsBlack(int row)
{
    if (row == n)
    {
        dfsWhite(0);
        return;
    }
    for (int col = 0; col < n; col++)
    {
        if (board[row][col] == 1 && check(blackPos, row, col))
        {
            blackPos[row] = col;
            dfsBlack(row + 1);
        }
    }
}

int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];
    dfsBlack(0);
    cout << ans << endl;
    return 0;
}
