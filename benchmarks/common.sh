# shellcheck shell=bash
# Shared by the benchmarks. Each compares whole processes in one run, and works in a folder and cache of its own.
set -euo pipefail
export LC_ALL=C.UTF-8

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
queens=$root/queens
# shellcheck disable=SC2034 # The benchmarks use it.
examples=$root/testdata/2n-queens/submissions
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work/cache XDG_CONFIG_HOME=$work/config
cd "$work"
"$queens" --version

# Prints how many milliseconds a command takes. Its output is left in last.out, and it must succeed.
millis() {
    local start=${EPOCHREALTIME/./}
    "$@" >last.out 2>last.err || { cat last.err >&2; echo "failed: $*" >&2; return 1; }
    echo $(((${EPOCHREALTIME/./} - start) / 1000))
}

# Runs the named functions in turn, several rounds, so that a change in the machine's load hits them all.
# Leaves each one's median in ms[name].
declare -A ms
race() {
    local rounds=$1 name round
    shift
    for ((round = 0; round < rounds; round++)); do
        for name in "$@"; do millis "$name" >>"$name.times"; done
    done
    for name in "$@"; do
        # shellcheck disable=SC2034 # The benchmarks use it.
        ms[$name]=$(sort -n "$name.times" | sed -n "$(((rounds + 1) / 2))p")
        rm "$name.times"
    done
}

ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f", a / b }'
}

# Prints a command's milliseconds and its own peak resident MiB, without its children's.
millis_and_mib() {
    local start=${EPOCHREALTIME/./} peak=0 pid now
    "$@" >last.out 2>last.err &
    pid=$!
    while now=$(awk '/VmHWM/ { print $2 }' "/proc/$pid/status" 2>/dev/null) && [ -n "$now" ]; do
        peak=$now
        sleep 0.05
    done
    wait "$pid" || { cat last.err >&2; return 1; }
    echo "$(((${EPOCHREALTIME/./} - start) / 1000)) $((peak / 1024))"
}

# Fills a folder with this many tests, by repeating the built-in boards up to a size.
make_tests() {
    local folder=$1 count=$2 max_n=$3 inputs=() answers=() file i
    mkdir "$folder"
    for file in "$root"/testdata/2n-queens/*/*.in; do
        if [ "$(head -n 1 "$file")" -le "$max_n" ]; then
            inputs+=("$(<"$file")")
            answers+=("$(<"${file%.in}.ans")")
        fi
    done
    for ((i = 0; i < count; i++)); do
        echo "${inputs[i % ${#inputs[@]}]}" >"$folder/$i.in"
        echo "${answers[i % ${#inputs[@]}]}" >"$folder/$i.out"
    done
}

# The plain way to judge an executable.
shell_loop() {
    local input
    for input in "$2"/*.in; do
        "$1" <"$input" >printed
        cmp -s printed "${input%.in}.out"
    done
}
