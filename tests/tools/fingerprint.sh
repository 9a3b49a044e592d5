#!/bin/sh
# fingerprint.sh COMMAND...
# Prints sums of floors and of whole recorded runs. Every build of one version must print the same.
# COMMAND is the program, after an emulator if it needs one.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

{
    for floor in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20; do
        echo "map --seed 1 --count 20 --floor $floor --format json"
    done
    for layout in streets chain bsp grid hall suite maze cave; do
        echo "map --seed 18446744073709551614 --count 4 --layout $layout --size 150x70 --loops 9"
        echo "map --seed Été --layout $layout --shapes mixed --format svg"
        echo "explain --seed 7 --layout $layout"
    done
    echo "search --count 200 --limit 0 house"
    for run in '1' '2' 'Été' '3 --floor 11' '4 --floor 17' '5 --style reckless'; do
        echo "bot --seed $run --record"
    done
} | while read -r words; do
    : >"$work/run"
    # shellcheck disable=SC2086 # The line is split into words on purpose.
    case $words in
    *--record) "$@" $words "$work/run" ;;
    *) "$@" $words ;;
    esac >"$work/output"
    echo "$(cat "$work/run" "$work/output" | cksum) $words"
done
