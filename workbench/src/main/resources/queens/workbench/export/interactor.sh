#!/bin/sh
# queens wraps: @wraps@
# The judge runs this as: run INPUT ANSWER FEEDBACK_FOLDER [POINTS [FULL]], joined to the submission, and wants 42 or 43.
# The interactor beside this script exits with 0 for right, and may leave an output for a checker.
here=$(dirname "$0")
input=$1 answer=$2 output=$3/interactor.tmp message=$3/judgemessage.txt
# A submission that has already ended must not end the interactor too.
trap '' PIPE
: > "$output" || exit 1
@command@ 2> "$message"
status=$?

@verdict@