#!/usr/bin/env bash
# The solver beside C baselines, and the generator. The argument 15 adds n = 15, and 16 also the open 16x16 board.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"

gcc -O3 -march=native -o all_pairs "$root/benchmarks/all_pairs.c"
gcc -O3 -march=native -o mirror_queens "$root/benchmarks/mirror_queens.c"
"$queens" generate --family single-cell --size 14 >14.in
echo "vector extensions: $(grep -owE 'sse2|avx2|avx512f|asimd' /proc/cpuinfo | sort -u | xargs)"

compare() {
    race "${2:-3}" baseline ours
    cmp baseline.count ours.count
    echo "$1 = $(<ours.count): C ${ms[baseline]} ms; queens ${ms[ours]} ms, $(ratio "${ms[baseline]}" "${ms[ours]}") times faster"
}

baseline() { ./all_pairs <14.in >baseline.count; }
ours() { "$queens" solve 14.in >ours.count; }
compare "2n-queens, n = 14, one blocked cell"

if [ "${1:-14}" -ge 15 ]; then
    "$queens" generate --family single-cell --size 15 >15.in
    baseline() { ./all_pairs <15.in >baseline.count; }
    ours() { "$queens" solve 15.in >ours.count; }
    compare "2n-queens, n = 15, one blocked cell" 1
fi

baseline() { ./mirror_queens 16 >baseline.count; }
ours() { "$queens" solve --problem n-queens --size 16 >ours.count; }
compare "n-queens, n = 16"

java -cp "$root/cli/target/queens.jar" "$root/benchmarks/SmallBoards.java"

default() { "$queens" generate --out "suite$RANDOM$RANDOM" --seed $RANDOM; }
large() { "$queens" generate --out "suite$RANDOM$RANDOM" --seed $RANDOM --count 300 --max-n 12; }
hard() { "$queens" generate --out "suite$RANDOM$RANDOM" --seed $RANDOM --max-n 13; }
race 5 default large hard
echo "generate: the default suite ${ms[default]} ms; --count 300 --max-n 12 ${ms[large]} ms; --max-n 13 ${ms[hard]} ms"

if [ "${1:-}" = 16 ]; then
    read -r time mib < <(millis_and_mib "$queens" solve --size 16)
    echo "2n-queens, open 16x16 = $(<last.out): $((time / 1000)) s, peak $mib MiB"
fi
