#!/usr/bin/env bash
# hack --fix on the wrong programs of benchmarks/programs. A pattern such as 'w1_*' picks some of them.
# Each first fix is applied to a copy, which is then hacked with another seed, to see whether it was really right.
# OTHER_QUEENS may give the absolute path of another build's launcher, to time that too on each program in turn.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"
programs=$root/benchmarks/programs

# What a language's builds share, such as a precompiled header, is made once on a machine.
{ echo '#include <bits/stdc++.h>'; cat "$examples/wrong_answer/white_ignores_board.cpp"; } >warm.cpp
sed 's/row == n/row > n/' "$examples/accepted/Main.java" >Main.java

fix() { "$queens" hack "$1" --fix || [ $? = 1 ]; }
other() { XDG_CACHE_HOME=$work/other-cache queens=$OTHER_QUEENS fix "$1"; }
for program in warm.cpp Main.java; do
    fix $program >/dev/null
    [ -z "${OTHER_QUEENS:-}" ] || other $program >/dev/null
done

count=0 right=0 mended=0 unsound=0 other_mended=0
while IFS=, read -r file line slip; do
    # shellcheck disable=SC2053 # It is a pattern.
    [[ $file == ${1:-w*} ]] || continue
    beside=
    if [ -n "${OTHER_QUEENS:-}" ]; then
        time=$(millis other "$programs/wrong/$file" </dev/null)
        echo "$time" >>other.times
        beside=" (the other $time ms)"
        ! grep -qE '^In .*, (add|remove|change) .*line [0-9]+\.$' last.out || other_mended=$((other_mended + 1))
    fi
    time=$(millis fix "$programs/wrong/$file" </dev/null)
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
    echo "$file $time ms$beside: $outcome; line $line, $slip; named ${named:-none}"
done <"$programs/wrong.csv"
echo "$count programs: $mended mended, $right at the labelled line, $unsound unsound"
median() { sort -n "$1" | sed -n "$(((count + 1) / 2))p"; }
echo "median $(median all.times) ms, longest $(sort -n all.times | tail -n 1) ms"
if [ -n "${OTHER_QUEENS:-}" ]; then
    echo "    the other queens: $other_mended mended, median $(median other.times) ms," \
        "$(ratio "$(median other.times)" "$(median all.times)") times ours, longest $(sort -n other.times | tail -n 1) ms"
fi
