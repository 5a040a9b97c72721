#include <cstdio>

int before[200001];

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        long long a;
        scanf("%lld", &a);
        before[i] = before[i - 1] + a;
    }
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        printf("%d\n", before[r] - before[l - 1]);
    }
}
