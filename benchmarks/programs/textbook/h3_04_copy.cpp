#include <iostream>
using namespace std;

int methods = 0;
int len;
int table[15][15];

int noAttack(int r, int c, int kind);
void trySet(int r, int kind);

int main() {
    int p, q;
    cin >> len;
    // read the board
    for (p = 0; p < len; ++p) {
        for (q = 0; q < len; ++q) {
            cin >> table[p][q];
        }
    }
    trySet(0, 2);
    cout << methods << endl;
    return 0;
}

void trySet(int r, int kind) {
    if (r == len && kind == 2) {
        trySet(0, 3);
    } else if (r == len && kind == 3) {
        ++methods;
    } else {
        for (int c = 0; c < len; ++c) {
            if (table[r][c] == 1 && noAttack(r, c, kind) == 1) {
                table[r][c] = kind;
                trySet(r + 1, kind);
                table[r][c] = 1; // undo
            }
        }
    }
}

int noAttack(int r, int c, int kind) {
    int p, q;
    p = 0;
    while (p < r) {
        if (table[p][c] == kind) return 0;
        ++p;
    }
    for (p = r - 1, q = c - 1; p >= 0 && q >= 0; p--, q--) {
        if (table[p][q] == kind) return 0;
    }
    for (p = r - 1, q = c + 1; p >= 0 && q < len; p--, q++) {
        if (table[p][q] == kind) return 0;
    }
    return 1;
}
