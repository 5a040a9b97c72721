#include <cstdlib>
#include <iostream>
#include <cmath>
using namespace std;

int res = 0;
int saved[305][15];
int tot = 0;
int place[15];
int mp[15][15];
int N;
void solve(int r);

int main() {
    cin >> N;
    for (int x = 1; x <= N; ++x) {
        for (int y = 1; y <= N; ++y) {
            cin >> mp[x][y];
        }
    }
    solve(1);
    // compare every two solutions
    for (int x = 1; x <= tot; ++x) {
        for (int y = 1; y <= tot; ++y) {
            int same = 0;
            int z = 1;
            while (z <= N) {
                if (saved[x][z] == saved[y][z]) { same = same + 1; }
                z++;
            }
            if (same == 0) { res = res + 1; }
        }
    }
    cout << res << endl;
    return 0;
}

// normal n queens
void solve(int r) {
    if (r == N + 1) {
        tot = tot + 1;
        for (int x = 1; x <= N; x++) {
            saved[tot][x] = place[x];
        }
    } else {
        for (int x = 1; x <= N; x++) {
            int good = 1;
            if (mp[r][x] == 0) { good = 0; }
            for (int y = 1; y <= r - 1; y++) {
                if (place[y] == x) { good = 0; }
            }
            for (int y = 1; y <= r - 1; y++) {
                if (abs(place[y] - x) == abs(y - r)) { good = 0; }
            }
            if (good == 1) {
                place[r] = x;
                solve(r + 1);
            }
        }
    }
}
