# Prints the share of the test that the output earned, or nothing if the checker itself failed.
share=$(awk -v status=$status -v full="$5" '
    function part(x) { if (full + 0 > 0) x /= full; else if (x > 1) x /= 100; if (x >= 0 && x <= 1) print x }
    /^Traceback \(most recent|^Exception in thread/ { failed = 1 }
    !said && /^(ok|wrong answer|wrong output format|unexpected eof|points|partially correct|FAIL) / { said = $0 }
    END {
        split(said, word, /[ ()]+/)
        if (failed || word[1] == "FAIL") exit
        if (word[1] == "partially") { full = 0; part(word[3] + 0) }
        else if (word[1] == "points" && (status == 0 || status == 7)) part(word[2] + 0)
        else if (status == 0) print (said == "" || word[1] == "ok")
        else if (@rejects@) print 0
    }' "$message")

[ -n "$share" ] || exit 1
[ "$share" != 0 ] || exit 43
@afterwards@if [ -n "$4" ]; then
    awk -v share="$share" -v points="$4" 'BEGIN { printf "%.10f\n", share * points }' > "$3/score.txt"
    exit 42
fi
[ "$share" = 1 ] && exit 42
exit 43
