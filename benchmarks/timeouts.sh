#!/usr/bin/env bash
# What a program that never ends costs on the built-in tests, beside an accepted one plus three time-outs.
# Then a small class with and without a sleeper, and its regrade.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"

rounds=${ROUNDS:-3}
printf 'import time\ntime.sleep(600)\n' >sleeper.py
printf 'int main(void) { for (;;) {} }\n' >looper.c

# Status 1 is a rejected program.
times_out() {
    local status=0
    "$queens" check "$1" --lang en | tee verdict || status=$?
    [ "$status" = 1 ] && grep -q '^TLE' verdict
}
accepted() { "$queens" check "$examples/accepted/bitmask.cpp"; }
sleeper() { times_out sleeper.py; }
looper() { times_out looper.c; }

# The time-out is the limit that the verdict names: the wall clock's for a sleeper, the CPU's for a loop.
declare -A limit
millis accepted >/dev/null
for name in sleeper looper; do
    millis "$name" >/dev/null
    limit[$name]=$(sed -n 's/.*limit of \([0-9]*\) ms.*/\1/p' verdict | tail -n 1)
done
race "$rounds" accepted sleeper looper
echo "check, accepted: ${ms[accepted]} ms"
for name in sleeper looper; do
    echo "check, $name: ${ms[$name]} ms, $(ratio "${ms[$name]}" $((ms[accepted] + 3 * limit[$name])))" \
        "times the accepted one plus three time-outs of ${limit[$name]} ms"
done

mkdir class
for ((i = 0; i < 8; i++)); do
    { cat "$examples/accepted/bitmask.cpp"; echo "// $i"; } >"class/s$i.cpp"
done
# The first run builds the programs, and --rerun then judges them all afresh.
grade() { "$queens" grade class --csv marks.csv "$@"; }
millis grade >/dev/null
without=$(millis grade --rerun)
cp sleeper.py class/s8.py
with=$(millis grade --rerun)
grep -q 's8.*TLE' marks.csv
again=$(millis grade)
echo "grade, 8 accepted programs: $without ms"
echo "grade, with a sleeper too: $with ms, $(ratio "$with" $((without + limit[sleeper]))) times that plus one time-out"
echo "regrade: $again ms, $(ratio "$with" "$again") times faster"
