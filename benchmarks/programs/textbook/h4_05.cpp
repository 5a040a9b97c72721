#include <cstdio>
#include <cstring>

struct Queens {
    bool column[10], left[20], right[20];
};

Queens B, W;
int n, mp[10][10];

bool canUse(Queens &q, int r, int c) {
    return mp[r][c] && !q.column[c] && !q.left[r + c] && !q.right[r - c + 8];
}

void mark(Queens &q, int r, int c, bool v) {
    q.column[c] = v;
    q.left[r + c] = v;
    q.right[r - c + 8] = v;
}

// each row gets one black and one white queen
long long search(int r) {
    if (r >= n) return 1;
    long long ways = 0;
    for (int b = 0; b < n; b++) {
        if (!canUse(B, r, b)) continue;
        mark(B, r, b, true);
        for (int w = 0; w < n; w++) {
            if (w == b || !canUse(W, r, w)) continue;
            mark(W, r, w, true);
            ways += search(r + 1);
            mark(W, r, w, false);
        }
        mark(B, r, b, false);
    }
    return ways;
}

int main() {
    memset(mp, 0, sizeof(mp));
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &mp[r][c]);
    printf("%lld\n", search(0));
    return 0;
}
