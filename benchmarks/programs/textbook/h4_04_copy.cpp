#include <iostream>
using namespace std;

int total, len;
int table[12][12];

int isOk(int r, int c, int kind);

/* try every column of row r */
void arrange(int r, int kind) {
    if (r == len && kind == 3) {
        ++total;
    } else if (r == len) {
        arrange(0, 3);
    } else {
        int c = 0;
        while (c < len) {
            if (table[r][c] == 1 && isOk(r, c, kind)) {
                table[r][c] = kind;
                arrange(r + 1, kind);
                table[r][c] = 1;
            }
            ++c;
        }
    }
}

int main() {
    int s, t;
    cin >> len;
    for (s = 0; s < len; ++s) {
        for (t = 0; t < len; ++t) {
            cin >> table[s][t];
        }
    }
    arrange(0, 2);
    cout << total;
    return 0;
}

/* look up, up-left and up-right */
int isOk(int r, int c, int kind) {
    int s, t;
    for (s = r - 1; s >= 0; s--)
        if (table[s][c] == kind) return 0;
    for (s = r - 1, t = c - 1; s >= 0 && t >= 0; s--, t--)
        if (table[s][t] == kind) return 0;
    for (s = r - 1, t = c + 1; s >= 0 && t < len; s--, t++)
        if (table[s][t] == kind) return 0;
    return 1;
}
