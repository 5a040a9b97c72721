#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

int countWays(vector<vector<int>>& board, vector<int>& path, int step);

int main() {
    int n;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (auto& line : board) {
        for (int& cell : line) {
            cin >> cell;
        }
    }
    vector<int> path(2 * n, -1);
    cout << countWays(board, path, 0) << '\n';
    return 0;
}

// 前n步放黑的，后n步放白的
int countWays(vector<vector<int>>& board, vector<int>& path, int step) {
    int n = board.size();
    if (step == 2 * n) return 1;
    int row = step % n;
    int start = step - row;
    int total = 0;
    for (int c = 0; c < n; ++c) {
        if (board[row][c] != 1) continue;
        if (step >= n && path[row] == c) continue;
        bool conflict = false;
        for (int p = start; p < step && !conflict; ++p) {
            int d = abs(path[p] - c);
            conflict = (d == 0 || d == step - p);
        }
        if (!conflict) {
            path[step] = c;
            total += countWays(board, path, step + 1);
        }
    }
    return total;
}
