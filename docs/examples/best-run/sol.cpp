#include <cstdio>

long long a[200000];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
        long long best = a[0], run = 0;
        for (int i = 0; i < n; i++) {
            run = (run > 0 ? run : 0) + a[i];
            if (run > best) best = run;
        }
        printf("%lld\n", best);
    }
}
