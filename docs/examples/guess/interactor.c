/* Run as: interactor INPUT TOUT ANSWER. It hears the program on stdin, and answers on stdout. */
#include <stdio.h>

static int reject(const char *why) {
    fputs(why, stderr);
    return 1;
}

int main(int count, char **files) {
    long secret, guess;
    FILE *input = count > 1 ? fopen(files[1], "r") : NULL;
    if (!input || fscanf(input, "%ld", &secret) != 1) return 3;
    for (int round = 0; round < 30; round++) {
        if (scanf("%ld", &guess) != 1) return reject("expected a guess");
        puts(guess < secret ? "higher" : guess > secret ? "lower" : "right");
        fflush(stdout);
        if (guess == secret) return 0;
    }
    return reject("30 guesses were not enough");
}
