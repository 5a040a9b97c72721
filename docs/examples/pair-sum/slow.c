/* Tries every pair: right, but fast enough only for the first subtask. */
#include <stdio.h>

long long numbers[200000];

int main(void) {
    int n;
    long long target;
    scanf("%d %lld", &n, &target);
    for (int i = 0; i < n; i++) scanf("%lld", &numbers[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (numbers[i] + numbers[j] == target) return printf("%d %d\n", j + 1, i + 1) < 0;
    puts("NONE");
    return 0;
}
