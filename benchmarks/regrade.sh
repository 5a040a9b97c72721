#!/usr/bin/env bash
# A class like a real one, on the built-in tests: its first run, and a regrade after one hand-in has changed.
# BASELINE=PATH also times another build's queens command on the same class, and compares the verdicts and scores.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"

serial=0
# Adds copies of an example that the cache has not seen, with a first line if one is given.
enrol() {
    local count=$1 example=$2 extension=$3 i
    for ((i = 0; i < count; i++, serial++)); do
        {
            echo "${4:-}"
            cat "$examples/$example"
            if [ "$extension" = py ]; then echo "# $serial"; else echo "// $serial"; fi
        } >"class/s$serial.$extension"
    done
}
grade() { "$1" grade class --csv "$2"; }

# What all programs of a language share, such as a precompiled header, is made once on a machine.
mkdir class
enrol 1 accepted/bitmask.cpp cpp '#include <bits/stdc++.h>'
enrol 1 accepted/bitmask.cpp cpp
enrol 1 accepted/Main.java java
enrol 1 wrong_answer/one_colour.c c
enrol 1 accepted/pairs.py py
for command in "$queens" ${BASELINE:+"$BASELINE"}; do grade "$command" warm.csv >/dev/null; done
rm class/*

# 60 programs: 55% C++, 10% C, 30% Java and 5% Python. Five are wrong, and three too slow: one from n = 6, two at n = 8.
enrol 12 accepted/bitmask.cpp cpp '#include <bits/stdc++.h>'
enrol 16 accepted/bitmask.cpp cpp
enrol 3 wrong_answer/white_ignores_board.cpp cpp
enrol 2 time_limit_exceeded/check_at_the_end.c cpp
enrol 3 accepted/backtracking.c c
enrol 2 wrong_answer/one_colour.c c
enrol 1 time_limit_exceeded/check_at_the_end.c c
sed -i 's/ || used\[colour\]\[c\]//; s/== a - b)/== a - b || queen[colour][a] == queen[colour][b])/' "class/s$((serial - 1)).c"
enrol 18 accepted/Main.java java
enrol 3 accepted/pairs.py py

first=$(millis grade "$queens" ours.csv)
echo "first run: $first ms"
if [ -n "${BASELINE:-}" ]; then
    baseline=$(millis grade "$BASELINE" baseline.csv)
    diff <(cut -d, -f1,5,6 ours.csv) <(cut -d, -f1,5,6 baseline.csv)
    echo "baseline: $baseline ms, so $(ratio "$baseline" "$first") times faster, with the same verdicts and scores"
fi
for changed in class/s20.cpp class/s45.java; do
    echo "// corrected" >>"$changed"
    again=$(millis grade "$queens" ours.csv)
    echo "with one .${changed##*.} changed: $again ms, $(ratio "$first" "$again") times faster"
done
