#!/bin/sh
# copy-headers.sh FOLDER COMPILER [FLAG]...
# Copies the libraries' headers apart from this system's own, to compile for another system.
set -eu
folder=$1
shift

mkdir -p "$folder"
# Some builds of ncurses name their own headers as <ncursesw/...>.
[ -L "$folder/ncursesw" ] || ln -s . "$folder/ncursesw"
printf '#include <%s.h>\n' curses term ini jansson cmocka | "$@" -M -x c - | tr ' ' '\n' |
    grep -E '/(n?curses[a-z_]*|unctrl|term|ini|jansson[a-z_]*|cmocka[a-z_]*)\.h$' |
    while read -r header; do
        cat "$header" >"$folder/${header##*/}"
    done
