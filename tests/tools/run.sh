#!/bin/sh
# run.sh PROGRAM...
# Runs test programs side by side, since many mostly wait for a terminal, and sums them up.
set -u

# A hang must fail, not stall. A soak takes as long as it takes.
patience=600
[ -z "${SOAK:-}" ] || patience=0

for program; do
    { timeout "$patience" "$program" >"$program.log" 2>&1 </dev/null; echo $? >"$program.status"; } &
done
wait

passed=0
failed=0
for program; do
    good=$(grep -c '^\[       OK \]' "$program.log")
    passed=$((passed + good))
    if [ "$(cat "$program.status")" -eq 0 ] && [ "$good" -gt 0 ]; then
        echo "ok      ${program#*/tests/} ($good)"
    else
        bad=$(($(grep -c '^\[ RUN      \]' "$program.log") - good))
        failed=$((failed + (bad > 0 ? bad : 1)))
        echo "FAILED  ${program#*/tests/}"
        grep -v '^\[       OK \]' "$program.log"
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
