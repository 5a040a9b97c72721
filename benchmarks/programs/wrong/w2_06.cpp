#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

int n;
int freeCell[8][8];

bool fits(vector<int> &queens, int row, int col)
{
    for (int above = 0; above < row; above++)
    {
        if (queens[above] == col)
            return false;
        if (abs(queens[above] - col) == abs(above - row))
            return false;
    }
    return true;
}

int countWays(int row, vector<int> &black, vector<int> &white)
{
    if (row == n)
        return 1;
    int ways = 0;
    for (int b = 0; b < n; b++)
    {
        if (freeCell[row][b] == 0 || !fits(black, row, b))
            continue;
        for (int w = 0; w < n; w++)
        {
            if (freeCell[row][w] == 0 || !fits(white, row, w))
                continue;
            black[row] = b;
            white[row] = w;
            ways += countWays(row + 1, black, white);
        }
    }
    return ways;
}

int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> freeCell[i][j];
    vector<int> black(n);
    vector<int> white(n);
    cout << countWays(0, black, white) << endl;
    return 0;
}
