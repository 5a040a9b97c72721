#include <iostream>
using namespace std;

const int MAX_N = 8;

enum Cell { BLOCKED, EMPTY, BLACK, WHITE };

struct Direction {
    int dx, dy;
};

const Direction UPWARD[] = {{-1, -1}, {-1, 0}, {-1, 1}};

struct Chessboard {
    int n;
    Cell cells[MAX_N][MAX_N];

    void load() {
        cin >> n;
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                int state;
                cin >> state;
                cells[x][y] = state ? EMPTY : BLOCKED;
            }
        }
    }

    bool inside(int x, int y) const {
        return 0 <= x && x < n && 0 <= y && y < n;
    }

    // 沿某方向能否看到同色皇后
    bool sees(int x, int y, const Direction &dir, Cell color) const {
        for (; inside(x, y); x += dir.dx, y += dir.dy) {
            if (cells[x][y] == color) return true;
        }
        return false;
    }

    // 合法则落子
    bool tryPlace(int x, int y, Cell color) {
        if (cells[x][y] != EMPTY) return false;
        for (const Direction &dir : UPWARD) {
            if (sees(x, y, dir, color)) return false;
        }
        cells[x][y] = color;
        return true;
    }

    void takeBack(int x, int y) {
        cells[x][y] = EMPTY;
    }
};

Chessboard chessboard;
int totalPlans = 0;

void arrangeWhiteQueens(int x) {
    if (x == chessboard.n) {
        totalPlans++;
    } else {
        for (int y = 0; y < chessboard.n; y++) {
            if (!chessboard.tryPlace(x, y, WHITE)) continue;
            arrangeWhiteQueens(x + 1);
            chessboard.takeBack(x, y);
        }
    }
}

void arrangeBlackQueens(int x) {
    if (x == chessboard.n) {
        arrangeWhiteQueens(0);
    } else {
        for (int y = 0; y < chessboard.n; y++) {
            if (!chessboard.tryPlace(x, y, BLACK)) continue;
            arrangeBlackQueens(x + 1);
            chessboard.takeBack(x, y);
        }
    }
}

int main() {
    chessboard.load();
    arrangeBlackQueens(0);
    cout << totalPlans << endl;
    return 0;
}
