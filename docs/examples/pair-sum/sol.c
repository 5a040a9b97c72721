#include <stdio.h>
#include <stdlib.h>

struct item { long long value; int position; } items[200000];

static int by_value(const void *left, const void *right) {
    const struct item *a = left, *b = right;
    return a->value != b->value ? (a->value < b->value ? -1 : 1) : a->position - b->position;
}

int main(void) {
    int n;
    long long target;
    scanf("%d %lld", &n, &target);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &items[i].value);
        items[i].position = i + 1;
    }
    qsort(items, n, sizeof items[0], by_value);
    for (int low = 0, high = n - 1; low < high;) {
        long long sum = items[low].value + items[high].value;
        if (sum == target) {
            printf("%d %d\n", items[low].position, items[high].position);
            return 0;
        }
        if (sum < target) low++;
        else high--;
    }
    puts("NONE");
    return 0;
}
