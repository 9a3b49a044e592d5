#!/bin/sh
# run.sh PROGRAM...
# Runs test programs side by side, since many mostly wait for a terminal, and sums them up.
set -u

for program; do
    { "$program" >"$program.log" 2>&1 </dev/null; echo $? >"$program.status"; } &
done
wait

passed=0
failed=0
skipped=0
for program; do
    good=$(grep -c '^\[       OK \]' "$program.log")
    passed=$((passed + good))
    # cmocka names a skipped test twice: as it goes, and in its summary.
    skips=$(sed -n 's/^\[  SKIPPED \] \([A-Za-z0-9_]*\)$/\1/p' "$program.log" | sort -u)
    ended=$good
    for name in $skips; do
        echo "skipped ${program#*/tests/}: $name"
        skipped=$((skipped + 1))
        ended=$((ended + 1))
    done
    if [ "$(cat "$program.status")" -eq 0 ] && [ "$ended" -gt 0 ]; then
        echo "ok      ${program#*/tests/} ($good)"
    else
        bad=$(($(grep -c '^\[ RUN      \]' "$program.log") - ended))
        failed=$((failed + (bad > 0 ? bad : 1)))
        echo "FAILED  ${program#*/tests/}"
        grep -v '^\[       OK \]' "$program.log"
    fi
done
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ]
