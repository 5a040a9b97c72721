#include <stdlib.h>
#include <stdio.h>

int num, ways = 0;
int B[12], W[12], table[12][12];

// judge white
int okW(int line) {
    int p;
    if (table[line][W[line]] == 0) {
        return 0;
    }
    if (B[line] == W[line]) {
        return 0;
    }
    for (p = 1; p < line; ++p)
        if ((abs(line - p) == abs(W[p] - W[line])) || (W[p] == W[line]))
            return 0;
    return 1;
}

void goW(int dep) {
    int s;
    if (dep > num)
        ways++;
    else {
        for (s = 1; s <= num; ++s) {
            W[dep] = s;
            if (okW(dep))
                goW(dep + 1);
        }
    }
}

// judge black
int okB(int line) {
    int p;
    if (table[line][B[line]] == 0)
        return 0;
    for (p = 1; p < line; ++p)
        if ((abs(line - p) == abs(B[p] - B[line])) || (B[p] == B[line]))
            return 0;
    return 1;
}

void goB(int dep) {
    int s;
    if (dep > num)
        goW(1);
    else
        for (s = 1; s <= num; ++s) {
            B[dep] = s;
            if (okB(dep))
                goB(dep + 1);
        }
}

int main() {
    int u, v;
    scanf("%d", &num);
    for (u = 1; u <= num; u++) {
        for (v = 1; v <= num; v++)
            scanf("%d", &table[u][v]);
    }
    goB(1);
    printf("%d\n", ways);
    return 0;
}
