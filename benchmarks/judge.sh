#!/usr/bin/env bash
# The judge's cost for each test: a ready C executable, confined, beside a bash loop and, if it is on the PATH, oj.
# OTHER_QUEENS may give the absolute path of another release's launcher, to time that too.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"

gcc -O2 -o solver "$examples/accepted/backtracking.c"
for count in 1 500 5000; do make_tests "t$count" "$count" 6; done

loop() { shell_loop ./solver "$tests"; }
ours() { "$queens" check ./solver --tests "$tests" --jobs 1; }
peer() { oj test --command ./solver --directory "$tests"; }
other() { XDG_CACHE_HOME=$work/other-cache queens=$OTHER_QUEENS ours; }
runners=(loop ours)
[ -z "${OTHER_QUEENS:-}" ] || runners+=(other)
! command -v oj >/dev/null || runners+=(peer)

# An untimed round fills the caches first.
compare() {
    race 1 "${runners[@]}"
    race "$2" "${runners[@]}"
    echo "$1: loop ${ms[loop]} ms; queens ${ms[ours]} ms, $(ratio "${ms[ours]}" "${ms[loop]}") times the loop"
    [ -z "${ms[other]:-}" ] || echo "    the other queens ${ms[other]} ms, $(ratio "${ms[other]}" "${ms[ours]}") times ours"
    [ -z "${ms[peer]:-}" ] || echo "    oj ${ms[peer]} ms, $(ratio "${ms[peer]}" "${ms[ours]}") times ours"
}

for tests in t1 t500; do compare "${tests#t} tests" 7; done
for count in 500 5000; do
    read -r time mib < <(millis_and_mib "$queens" check ./solver --tests "t$count" --jobs 1)
    echo "$count tests: $(ratio "$time" "$count") ms a test, judge's peak $mib MiB"
done

# A problem with a checker, which is a second process for each test. Ours is confined too.
pair_sum=$root/docs/examples/pair-sum
gcc -O2 -o pairs "$pair_sum/sol.c"
gcc -O2 -w -o check "$pair_sum/check.c"
mkdir checked
for ((i = 1; i <= 500; i++)); do
    printf '4 %d\n1 %d 2 %d\n' $((i + 3)) $((i + 2)) $((i + 1)) >"checked/$i.in"
    ./pairs <"checked/$i.in" >"checked/$i.out"
done
loop() {
    local input
    for input in checked/*.in; do
        ./pairs <"$input" >printed
        ./check "$input" printed "${input%.in}.out"
    done
}
ours() { "$queens" check ./pairs --tests checked --checker "$pair_sum/check.c" --jobs 1; }
peer() { oj test --command ./pairs --directory checked --judge-command ./check; }
# An early release has no checkers.
read -ra runners <<<"${runners[*]/other/}"
unset 'ms[other]'
compare "500 tests with a checker" 5
