#include <iostream>
#include <cstdlib>
using namespace std;

int n;
int board[10][10];
int pos[2][10]; // pos[0] black, pos[1] white
int ans = 0;

bool check(int row, int col, int color)
{
    for (int i = 0; i < row; i++)
    {
        if (pos[color][i] == col || abs(pos[color][i] - col) == row - i)
            return false;
    }
    return true;
}

void dfs(int row, int color)
{
    if (row == n)
    {
        if (color == 0)
            dfs(0, 1); // black finished, now white
        else
            ans++;
        return;
    }
    for (int col = 0; col < n; col++)
    {
        if (board[row][col] == 1 && check(row, col, color))
        {
            pos[color][row] = col;
            board[row][col] = 0;
            dfs(row + 1, color);
            board[row][col] = 1;
        }
    }
}

int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];
    dfs(0, 0);
    cout << ans << endl;
    return 0;
}
