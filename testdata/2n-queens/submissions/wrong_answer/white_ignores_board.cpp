// Wrong: the white queens avoid the black ones, but not the blocked cells.
#include <cstdlib>
#include <iostream>

int n, board[16][16], black[16], white[16];
long long ways;

bool safe(const int *queens, int row) {
    for (int above = 0; above < row; above++)
        if (queens[above] == queens[row] || std::abs(queens[above] - queens[row]) == row - above) return false;
    return true;
}

void place_white(int row) {
    if (row == n) {
        ways++;
        return;
    }
    for (white[row] = 0; white[row] < n; white[row]++)
        if (white[row] != black[row] && safe(white, row)) place_white(row + 1);
}

void place_black(int row) {
    if (row == n) return place_white(0);
    for (black[row] = 0; black[row] < n; black[row]++)
        if (board[row][black[row]] && safe(black, row)) place_black(row + 1);
}

int main() {
    std::cin >> n;
    for (int i = 0; i < n * n; i++) std::cin >> board[i / n][i % n];
    place_black(0);
    std::cout << ways << std::endl;
}
