#!/bin/sh
# A folder includes only from itself and the folders before it, and only tui/ includes curses.
set -eu

ORDER='base settings map layout content dungeon rules view pilot store tui cli'

faults=$(grep -rnE '^ *# *include' src include | awk -v order="$ORDER" '
    BEGIN { count = split(order, names, " "); for (i = 1; i <= count; i++) rank[names[i]] = i }
    {
        split($0, path, "/")
        folder = path[2]
        if (!(folder in rank))
            print $0 ": unknown folder"
        else if (match($0, /"[^"\/]*\//)) {
            other = substr($0, RSTART + 1, RLENGTH - 2)
            if (!(other in rank) || rank[other] > rank[folder])
                print $0 ": " folder "/ may not include this"
        } else if ($0 ~ /<(ncursesw\/)?(n?curses|term)\.h>/ && path[1] "/" folder != "src/tui")
            print $0 ": only src/tui/ includes curses"
    }')
if [ -n "$faults" ]; then
    echo "$faults" >&2
    exit 1
fi
