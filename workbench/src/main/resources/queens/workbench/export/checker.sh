#!/bin/sh
# queens wraps: @wraps@
# The judge runs this as: run INPUT ANSWER FEEDBACK_FOLDER [POINTS [FULL]] < OUTPUT, and wants 42 or 43.
# POINTS is what the test is worth, and FULL what the checker gives for a full score, if not 1 or 100.
# The program beside this script wants the output in a file, and exits with 0 for right.
here=$(dirname "$0")
input=$1 answer=$2 output=$3/output.tmp message=$3/judgemessage.txt
cat > "$output" || exit 1
@command@ > "$message" 2>&1
status=$?
rm -f "$output"

@verdict@