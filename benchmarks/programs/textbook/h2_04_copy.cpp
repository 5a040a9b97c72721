#include <iostream>
using namespace std;

int methods;
int len;
int area[15][15];
const int LIGHT = 3;
const int DARK = 2;

bool allowed(int x, int y, int piece);

// main search
void go(int x, int piece) {
    if (x == len && piece == LIGHT) {
        ++methods;
    } else if (x == len) {
        go(0, LIGHT);
    } else {
        int y = 0;
        while (y < len) {
            if (allowed(x, y, piece)) {
                area[x][y] = piece;
                go(x + 1, piece);
                area[x][y] = 1;
            }
            ++y;
        }
    }
}

// look in three directions
bool allowed(int x, int y, int piece) {
    int a, b;
    if (area[x][y] != 1) {
        return false;
    }
    for (a = 0; a < x; ++a) {
        if (area[a][y] == piece) return false;
    }
    for (a = x - 1, b = y - 1; a >= 0 && b >= 0; a--, b--) {
        if (area[a][b] == piece) return false;
    }
    for (a = x - 1, b = y + 1; a >= 0 && b < len; a--, b++) {
        if (area[a][b] == piece) return false;
    }
    return true;
}

int main() {
    cin >> len;
    for (int a = 0; a < len; ++a) {
        for (int b = 0; b < len; ++b) cin >> area[a][b];
    }
    methods = 0;
    go(0, DARK);
    cout << methods << endl;
    return 0;
}
