#!/bin/sh
# run.sh BUILD SECONDS TARGET...
# Runs each target in turn. Its corpus grows from call to call, and a finding is left beside it.
set -eu
build=$1
seconds=$2
shift 2

stairwell() { "$build/stairwell" "$@" >&3; }

seed_run() {
    cp tests/fixtures/run-1-drawn.jsonl "$1/drawn"
    sed '1s/^/ /' "$1/drawn" >"$1/unmended"
    # Each whole state of a run, with the header before it and a few turns after, is a short run.
    for floor in 1 6 11 16 20; do
        stairwell bot --seed 1 --floor $floor --record /dev/stdout 3>&1 | awk -v name="$1/$floor-" '
            NR == 1 { header = $0 }
            /"whole":/ { close(file); file = name NR; left = 6; print header >file }
            left-- > 0 { print >file }'
    done
}

seed_drawing() {
    printf '@..r.\n####.\n>.!..\n' >"$1/small"
    for floor in 1 10 20; do
        stairwell map --seed 1 --floor $floor 3>"$1/$floor"
    done
}

seed_data() {
    feeds=
    for file in monsters items ground floors pieces; do
        { printf %b "$feeds" && grep -v '^;' data/$file.ini; } >"$1/$file"
        feeds="$feeds\f"
    done
    printf '%b[rat]\nhp = 3\ntrick = splits\n\f[dart]\nclass = food\n' "$feeds" >"$1/patches"
    # A file is a patch of itself.
    for file in "$1"/monsters "$1"/items "$1"/ground "$1"/floors "$1"/pieces; do
        { printf %b "$feeds" && cat "$file"; } >"$file.patch"
    done
}

seed_settings() {
    XDG_CONFIG_HOME=$PWD/$1 stairwell config 3>&1 | sed 's/^; \([a-z_-]* = \)/\1/' >"$1/all"
    printf '[keys]\npreset = wasd\nlook = "x", Ctrl-P F2 comma # Why\n' >"$1/keys"
}

seed_hero() {
    printf 'turn=900 level=4 xp=77 hp=9/50 food=-3 kills=4/0/2 shove=2 hasted=3' >"$1/body"
    printf '(dagger), axe+2 - leather-1 dart*5 force*0 potion#2*3 spur known=life/fire' >"$1/things"
}

seed_search() {
    printf '42\nfloor=1-3 item=longsword\nfloor=1 rooms>=6' >"$1/number"
    printf 'Old Mill\nhouse floor<=6 layout=cave\nmonster=rat walk=10-30\nground=water piece=ring twist=unlit' >"$1/text"
}

for target; do
    corpus=$build/corpus/$target
    mkdir -p "$corpus"
    "seed_$target" "$corpus"
    # The dictionary is the words that the program itself quotes.
    grep -rhoE '"[A-Za-z_-]{2,20}"' src include | sort -u >"$build/words"
    echo "FUZZ $target, logged in $corpus.log"
    if ! "$build/tests/fuzz/fuzz_$target" "$corpus" -max_total_time="$seconds" -max_len=32768 \
        -timeout=20 -dict="$build/words" -artifact_prefix="$corpus-" 2>"$corpus.log"; then
        tail -n 60 "$corpus.log" >&2
        exit 1
    fi
    tail -n 1 "$corpus.log"
done
