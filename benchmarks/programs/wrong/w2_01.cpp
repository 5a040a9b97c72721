#include <iostream>
using namespace std;

int n, ways;
int board[10][10];
bool usedColumn[2][10];
bool usedSum[2][20];
bool usedDiff[2][20];

void place(int row, int colour) {
    if (row == n) {
        if (colour == 0)
            place(0, 1);
        else
            ways++;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (board[row][col] != 1 || usedColumn[colour][col])
            continue;
        if (usedSum[colour][row + col] || usedDiff[colour][row - col + n])
            continue;
        board[row][col] = 2;
        usedColumn[colour][col] = true;
        usedSum[colour][row + col] = true;
        usedDiff[colour][row - col + n] = true;
        place(row + 1, colour);
        board[row][col] = 1;
        usedColumn[colour][col] = false;
        usedSum[colour][row + col] = false;
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];
    place(0, 0);
    cout << ways << endl;
    return 0;
}
