#include <iostream>
#include <cstdlib>
using namespace std;
int n, answer;
int cell[10][10];
int black[10], white[10];

bool blackOk(int row, int col) {
    for (int i = 1; i < row; i++) {
        if (black[i] == col || abs(black[i] - col) == row - i)
            return false;
    }
    return true;
}

bool whiteOk(int row, int col) {
    for (int i = 1; i < row; i++) {
        if (white[i] == col || abs(black[i] - col) == row - i)
            return false;
    }
    return true;
}

void putWhite(int row) {
    if (row > n) {
        answer++;
        return;
    }
    for (int col = 1; col <= n; col++) {
        if (cell[row][col] && black[row] != col && whiteOk(row, col)) {
            white[row] = col;
            putWhite(row + 1);
        }
    }
}

void putBlack(int row) {
    if (row > n) {
        putWhite(1);
        return;
    }
    for (int col = 1; col <= n; col++) {
        if (cell[row][col] && blackOk(row, col)) {
            black[row] = col;
            putBlack(row + 1);
        }
    }
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> cell[i][j];
    putBlack(1);
    cout << answer << endl;
    return 0;
}
