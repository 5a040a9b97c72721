/* Run as: check INPUT OUTPUT ANSWER. By testlib's convention, exit 0 accepts, 1 rejects, and 3 blames the answer. */
#include <stdio.h>
#include <string.h>

static long long numbers[200001];

static int say(int status, const char *message) {
    fputs(message, stderr);
    return status;
}

int main(int argc, char **argv) {
    if (argc < 4) return say(3, "FAIL usage: check INPUT OUTPUT ANSWER");
    FILE *input = fopen(argv[1], "r"), *output = fopen(argv[2], "r"), *answer = fopen(argv[3], "r");
    int n, i, j, end = 0;
    long long target;
    char expected[16] = "", first[16] = "", more[2];
    fscanf(input, "%d %lld", &n, &target);
    for (int k = 1; k <= n; k++) fscanf(input, "%lld", &numbers[k]);
    fscanf(answer, "%15s", expected);
    fscanf(output, "%15s", first);
    int none = strcmp(first, "NONE") == 0, solvable = strcmp(expected, "NONE") != 0;
    if (!none && (sscanf(first, "%9d%n", &i, &end) != 1 || first[end] || fscanf(output, "%9d", &j) != 1))
        return say(1, "wrong answer expected two positions or NONE");
    if (fscanf(output, "%1s", more) == 1) return say(1, "wrong answer there is output after the answer");
    if (none) return solvable ? say(1, "wrong answer there is a pair") : say(0, "ok no pair");
    if (i < 1 || i > n || j < 1 || j > n) return say(1, "wrong answer a position is out of range");
    if (i == j) return say(1, "wrong answer the two positions are the same");
    if (numbers[i] + numbers[j] != target) return say(1, "wrong answer those numbers do not add up to t");
    return solvable ? say(0, "ok a right pair") : say(3, "FAIL the answer misses a pair");
}
