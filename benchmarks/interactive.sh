#!/usr/bin/env bash
# What the judge adds to each round of an interactive problem, beside the same two programs on bare pipes. To leave
# start-up aside, each is timed with one round and with many, and the difference is scaled to 1,000 rounds.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"
rounds=100000

gcc -O2 -w -o interactor -x c - <<'END'
#include <stdio.h>
int main(int count, char **files) {
    int rounds, heard;
    fscanf(fopen(files[1], "r"), "%d", &rounds);
    for (; rounds > 0; rounds--) {
        printf("%d\n", rounds);
        fflush(stdout);
        if (scanf("%d", &heard) != 1 || heard != rounds) return 1;
    }
    puts("0");
}
END
gcc -O2 -w -o program -x c - <<'END'
#include <stdio.h>
int main(void) {
    for (int heard; scanf("%d", &heard) == 1 && heard; fflush(stdout)) printf("%d\n", heard);
}
END
mkdir few many
echo 1 >few/1.in
echo $((rounds + 1)) >many/1.in
mkfifo back

# shellcheck disable=SC2094 # It is a pipe.
bare() { ./interactor "$1/1.in" <back | ./program >back; }
judged() { "$queens" check ./program --tests "$1" --interactor ./interactor --time-limit 20; }
bare_few() { bare few; }
bare_many() { bare many; }
ours_few() { judged few; }
ours_many() { judged many; }
race 1 ours_few
race 7 bare_few bare_many ours_few ours_many
bare=$((ms[bare_many] - ms[bare_few]))
ours=$((ms[ours_many] - ms[ours_few]))
echo "1,000 rounds: bare pipes $(ratio $((bare * 1000)) $rounds) ms; queens $(ratio $((ours * 1000)) $rounds) ms, $(ratio "$ours" "$bare") times as long"
