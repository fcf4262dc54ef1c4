#!/bin/sh
# Usage: fuzz.sh DURATION
#
# Runs every fuzz target in turn, since go test takes only one at a time.
set -eu

# The listing names a package after its targets.
listing=$(go test -list '^Fuzz' ./...) || { echo "$listing"; exit 1; }
targets=$(echo "$listing" | awk '
	/^Fuzz/ { names[count++] = $1 }
	/^ok/ { for (i = 0; i < count; i++) print $2 ":" names[i]; count = 0 }')

# Go would otherwise spend up to a minute shrinking each new input, and little of the time fuzzing.
failed=''
for target in $targets; do
	echo "== $target"
	go test -run '^$' -fuzz "^${target#*:}\$" -fuzztime "$1" -fuzzminimizetime 10x "${target%:*}" || failed="$failed $target"
done
[ -z "$failed" ] || { echo "Failed:$failed"; exit 1; }
