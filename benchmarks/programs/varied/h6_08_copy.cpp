#include <cstdlib>
#include <iostream>
using namespace std;

int result = 0, sz;
int second_q[16], first_q[16];
int table[16][16];

void backtrack(int row);

int main() {
    cin >> sz;
    for (int x = 1; x <= sz; ++x) {
        for (int y = 1; y <= sz; ++y) {
            cin >> table[x][y];
        }
    }
    backtrack(1);
    cout << result << endl;
    return 0;
}

// two queens go into every row
void backtrack(int row) {
    if (row == sz + 1) {
        result++;
        return;
    }
    for (int x = 1; x <= sz; ++x) {
        if (table[row][x] == 0)
            continue;
        int good = 1;
        for (int t = 1; t < row; ++t) {
            if (first_q[t] == x || abs(first_q[t] - x) == row - t)
                good = 0;
        }
        if (good == 0)
            continue;
        for (int y = 1; y <= sz; ++y) {
            if (table[row][y] == 0 || y == x)
                continue;
            int fine = 1;
            for (int t = 1; t < row; ++t) {
                if (second_q[t] == y || abs(second_q[t] - y) == row - t)
                    fine = 0;
            }
            if (fine == 1) {
                // remember both, move on
                first_q[row] = x;
                second_q[row] = y;
                backtrack(row + 1);
            }
        }
    }
}
