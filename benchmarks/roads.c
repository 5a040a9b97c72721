/* A hand-written generator for docs/examples/shortest-path: a random tree, and as many edges again. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc < 3) {
        return 1;
    }
    srand((unsigned) atoi(argv[1]));
    int size = atoi(argv[2]);
    int n = size <= 10 ? size + 1 : 5 * size * size;
    printf("%d %d\n", n, 2 * n - 3);
    for (int town = 2; town <= n; town++) {
        int first = rand() % (town - 1);
        printf("%d %d %d\n", first + 1, town, 1 + rand() % 1000000000);
        if (town > 2) {
            printf("%d %d %d\n", (first + 1 + rand() % (town - 2)) % (town - 1) + 1, town, 1 + rand() % 1000000000);
        }
    }
    return 0;
}
