#!/usr/bin/env bash
# hack --fix on the wrong programs of benchmarks/programs. A pattern such as 'w1_*' picks some of them.
# Each first fix is applied to a copy, which is then hacked with another seed, to see whether it was really right.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"
programs=$root/benchmarks/programs

# What a language's builds share, such as a precompiled header, is made once on a machine.
{ echo '#include <bits/stdc++.h>'; cat "$examples/wrong_answer/white_ignores_board.cpp"; } >warm.cpp
sed 's/row == n/row > n/' "$examples/accepted/Main.java" >Main.java
for program in warm.cpp Main.java; do "$queens" hack $program --fix >/dev/null || :; done

fix() { "$queens" hack "$programs/wrong/$1" --fix || [ $? = 1 ]; }

count=0 right=0 mended=0 unsound=0
while IFS=, read -r file line slip; do
    # shellcheck disable=SC2053 # It is a pattern.
    [[ $file == ${1:-w*} ]] || continue
    time=$(millis fix "$file" </dev/null)
    echo "$time" >>all.times
    read -r action named < <(sed -nE 's/^In .*, (add|remove|change) .*line ([0-9]+)\.$/\1 \2/p' last.out) || named=
    count=$((count + 1)) outcome="no fix"
    if [ -n "$named" ]; then
        mended=$((mended + 1)) outcome="another line"
        # A missing line may go in any of a few places, and its label is one of them.
        slack=0
        [ "$action" != add ] || slack=2
        if [ $((named - line)) -le $slack ] && [ $((line - named)) -le $slack ]; then
            right=$((right + 1)) outcome="right line"
        fi
        NEW=$(sed -n 's/^    + //p' last.out | head -n 1) awk -v at="$named" -v action="$action" '
            NR != at || action == "add" { print }
            NR == at && action != "remove" { print ENVIRON["NEW"] }' "$programs/wrong/$file" >"mended.${file##*.}"
        if ! "$queens" hack "mended.${file##*.}" --seed 99 --time "${RECHECK:-5}" >/dev/null </dev/null; then
            unsound=$((unsound + 1)) outcome+=", but unsound"
        fi
    fi
    echo "$file $time ms: $outcome; line $line, $slip; named ${named:-none}"
done <"$programs/wrong.csv"
echo "$count programs: $mended mended, $right at the labelled line, $unsound unsound"
echo "median $(sort -n all.times | sed -n "$(((count + 1) / 2))p") ms, longest $(sort -n all.times | tail -n 1) ms"
