#!/usr/bin/env bash
# Grading new programs on 50 tests with the shared files cached, beside a loop that compiles and runs each in turn.
# REPORT=FILE keeps the page for the class of 500.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"

make_tests tests 50 8
serial=0

# Adds programs that the cache has not seen to the folder "class".
enrol() {
    local i
    for ((i = 0; i < $2; i++, serial++)); do
        case $1 in
            cpp) { echo '#include <bits/stdc++.h>'; cat "$examples/accepted/bitmask.cpp"; echo "int id = $serial;"; } ;;
            c) { cat "$examples/accepted/backtracking.c"; echo "int id = $serial;"; } ;;
            java) { cat "$examples/accepted/Main.java"; echo "class Id$serial {}"; } ;;
        esac >"class/s$serial.$1"
    done
}
new_class() { rm -rf class; mkdir class; enrol "$@"; }
ours() { "$queens" grade class --tests tests | grep -E '^([0-9]+) of \1 accepted'; }

loop_cpp() {
    for source in class/*; do
        g++ -O2 -o program "$source"
        shell_loop ./program tests
    done
}
run_java() { java -cp build Main; }
loop_java() {
    for source in class/*; do
        cp "$source" Main.java
        javac -d build Main.java
        shell_loop run_java tests
    done
}

compare() {
    local loop time
    new_class "$1" "$2"
    loop=$(millis "loop_$1")
    time=$(millis ours)
    echo "$2 $1 programs: loop $loop ms; queens $time ms, $(ratio "$loop" "$time") times faster; again, cached: $(millis ours) ms"
}

for language in cpp java; do
    new_class $language 1
    echo "$language, the first program ever: $(millis ours) ms"
done
for _ in 1 2 3; do compare cpp 10; done
compare java 4

for students in 50 500; do
    new_class cpp $((students * 7 / 10))
    enrol c $((students * 2 / 10))
    enrol java $((students / 10))
    read -r time mib < <(millis_and_mib "$queens" grade class --tests tests --csv grades.csv --html "${REPORT:-class.html}")
    echo "$students students: $time ms, $((time / students)) ms each, $(grep -c ',AC,' grades.csv) accepted, judge's peak $mib MiB"
done
