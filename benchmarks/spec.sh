#!/usr/bin/env bash
# Generating and validating by a spec. OTHER_QUEENS may give the absolute path of a release's launcher, which then makes
# the same suite from a hand-written generator. TESTLIB may give the folder of testlib.h, to time a validator made with it.
# shellcheck source=benchmarks/common.sh disable=SC2317
source "$(dirname "$0")/common.sh"
example=$root/docs/examples/shortest-path

# Prints the seconds of CPU that a command and all its children take.
cpu_seconds() {
    local TIMEFORMAT='%U %S'
    { time "$@" >last.out 2>last.err; } 2>&1 | awk '{ print $1 + $2 }'
}

# The solution as most setters write it, with the header that is slowest to compile.
{ echo '#include <bits/stdc++.h>'; grep -v '^#include' "$example/sol.cpp"; } >sol.cpp
grep -v '^subtask' "$example/input.txt" >input.txt
suite=(--solution sol.cpp --checker "$example/check.cpp" --count 20)
"$queens" check sol.cpp >/dev/null || :
ours=$(cpu_seconds "$queens" generate --out ours --spec input.txt "${suite[@]}")
echo "generate: $ours s of CPU. $(tail -n 1 last.out)"
if [ -n "${OTHER_QUEENS:-}" ]; then
    XDG_CACHE_HOME=$work/other-cache "$OTHER_QUEENS" check sol.cpp >/dev/null || :
    other=$(XDG_CACHE_HOME=$work/other-cache cpu_seconds "$OTHER_QUEENS" generate --out other --generator "$root/benchmarks/roads.c" "${suite[@]}")
    echo "    the other queens $other s, $(ratio "$other" "$ours") times ours. $(tail -n 1 last.out)"
fi

sed 's/2\*10^5/10^6/' "$root/docs/examples/range-sums/input.txt" >sums.txt
awk 'BEGIN { n = 850000; print n, n
    for (i = 1; i <= n; i++) printf "%d%s", int(rand() * 2e9) - 1e9, i < n ? " " : "\n"
    for (i = 1; i <= n; i++) { l = 1 + int(rand() * n); print l, l + int(rand() * (n - l + 1)) } }' >large.in
ours() { "$queens" validate --spec sums.txt large.in; }
peer() { ./validator <large.in; }
runners=(ours)
if [ -n "${TESTLIB:-}" ]; then
    g++ -O2 -I "$TESTLIB" -o validator -x c++ - <<'END'
#include "testlib.h"
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 1000000, "n");
    inf.readSpace();
    int q = inf.readInt(1, 1000000, "q");
    inf.readEoln();
    inf.readInts(n, -1000000000, 1000000000, "a");
    inf.readEoln();
    while (q--) {
        int l = inf.readInt(1, n, "l");
        inf.readSpace();
        inf.readInt(l, n, "r");
        inf.readEoln();
    }
    inf.readEof();
}
END
    runners+=(peer)
fi
race 5 "${runners[@]}"
read -r _ mib < <(millis_and_mib "$queens" validate --spec sums.txt large.in)
echo "validate $(($(wc -c <large.in) / 1000000)) MB: ${ms[ours]} ms, peak $mib MiB"
[ -z "${ms[peer]:-}" ] || echo "    testlib ${ms[peer]} ms; ours takes $(ratio "${ms[ours]}" "${ms[peer]}") times as long"
