#!/usr/bin/env bash
# The solver beside C baselines, and the generator. With the argument 16 it also solves the open 16x16 board.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"

gcc -O3 -march=native -o all_pairs "$root/benchmarks/all_pairs.c"
gcc -O3 -march=native -o mirror_queens "$root/benchmarks/mirror_queens.c"
"$queens" generate --family single-cell --size 14 >14.in

compare() {
    race 3 baseline ours
    cmp baseline.count ours.count
    echo "$1 = $(<ours.count): C ${ms[baseline]} ms; queens ${ms[ours]} ms, $(ratio "${ms[baseline]}" "${ms[ours]}") times faster"
}

baseline() { ./all_pairs <14.in >baseline.count; }
ours() { "$queens" solve 14.in >ours.count; }
compare "2n-queens, n = 14, one blocked cell"

baseline() { ./mirror_queens 16 >baseline.count; }
ours() { "$queens" solve --problem n-queens --size 16 >ours.count; }
compare "n-queens, n = 16"

java -cp "$root/cli/target/queens.jar" "$root/benchmarks/SmallBoards.java"

default() { "$queens" generate --out "suite$RANDOM$RANDOM" --seed $RANDOM; }
large() { "$queens" generate --out "suite$RANDOM$RANDOM" --seed $RANDOM --count 300 --max-n 12; }
race 5 default large
echo "generate: the default suite ${ms[default]} ms; --count 300 --max-n 12 ${ms[large]} ms"

if [ "${1:-}" = 16 ]; then
    read -r time mib < <(millis_and_mib "$queens" solve --size 16)
    echo "2n-queens, open 16x16 = $(<last.out): $((time / 1000)) s, peak $mib MiB"
fi
