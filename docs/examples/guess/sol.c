#include <stdio.h>

int main(void) {
    long low = 1, high = 1000000000;
    char reply[10] = "";
    while (reply[0] != 'r') {
        long guess = (low + high) / 2;
        printf("%ld\n", guess);
        fflush(stdout);
        if (scanf("%9s", reply) != 1) return 0;
        if (reply[0] == 'h') low = guess + 1;
        if (reply[0] == 'l') high = guess - 1;
    }
}
