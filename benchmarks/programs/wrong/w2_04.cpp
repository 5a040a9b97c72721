#include <bits/stdc++.h>
using namespace std;

int n;
int chessboard[9][9];
int queen[9];
int saved[100][9];
int savedCount = 0;

void dfs(int row) {
    if (row == n) {
        for (int i = 0; i < n; i++)
            saved[savedCount][i] = queen[i];
        savedCount++;
        return;
    }
    for (int col = 0; col < n; col++) {
        bool safe = true;
        for (int i = 0; i < row; i++) {
            if (queen[i] == col || abs(queen[i] - col) == row - i)
                safe = false;
        }
        if (safe && chessboard[row][col] == 1) {
            queen[row] = col;
            dfs(row + 1);
        }
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> chessboard[i][j];
    dfs(0);
    int result = 0;
    for (int first = 0; first < savedCount; first++) {
        for (int second = first + 1; second < savedCount; second++) {
            int same = 0;
            for (int row = 0; row < n; row++) {
                if (saved[first][row] == saved[second][row])
                    same++;
            }
            if (same == 0)
                result++;
        }
    }
    cout << result << endl;
    return 0;
}
