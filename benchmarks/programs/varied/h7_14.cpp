#include <cstdio>

int n, full;
int ban[12]; // cells of each row we can't use

int lowbit(int x) {
    return x & -x;
}

// who = 1 black, who = 2 white
int solve(int dep, int c, int ld, int rd, int who) {
    if (dep == n + 1) {
        if (who == 2) return 1;
        return solve(1, 0, 0, 0, 2);
    }
    int res = 0;
    int can = full & ~(c | ld | rd | ban[dep]);
    while (can) {
        int p = lowbit(can);
        can -= p;
        ban[dep] += p;
        res += solve(dep + 1, c | p, (ld | p) << 1, (rd | p) >> 1, who);
        ban[dep] -= p;
    }
    return res;
}

int main() {
    scanf("%d", &n);
    full = (1 << n) - 1;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int t;
            scanf("%d", &t);
            if (t == 0) ban[i] |= 1 << (j - 1);
        }
    }
    printf("%d\n", solve(1, 0, 0, 0, 1));
    return 0;
}
