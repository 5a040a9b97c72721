#!/bin/sh
# queens wraps: @wraps@
# The program beside this script exits with 0 or 42 for a valid input. The judge wants 42.
here=$(dirname "$0")
@command@ "$@"
case $? in
0 | 42) exit 42 ;;
*) exit 43 ;;
esac
