#!/bin/sh
# manual.sh PROGRAM DATADIR
# Writes stairwell(6): stairwell.6.in, with the commands and options that --help gives.
set -eu
program=$1

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
}

# Each help is its usage, its prose, a list of commands if it has one, options and an example.
helps() {
    "$program" --help
    for command in $("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        "$program" "$command" --help
    done
}

SHARE=$(printf '%s\n' "$2" | escape)
VERSION=$("$program" --version)
export SHARE VERSION

helps | escape | awk '
    function add(line) { commands = commands line "\n" }
    function fill(line, blank,    at) {
        at = index(line, "@" blank "@")
        return at ? substr(line, 1, at - 1) ENVIRON[blank] substr(line, at + length(blank) + 2) : line
    }

    template && $0 == "@COMMANDS@" { printf "%s", commands; next }
    template && $0 == "@OPTIONS@" { printf "%s", options; next }
    template { print fill(fill($0, "SHARE"), "VERSION"); next }

    /^Usage: / { add(".SS " substr($0, 8)); part = "prose"; names = ""; next }
    /^(Commands,|Options:|Example:)/ { part = $1; next }
    /^$/ { next }
    part == "prose" { add(/^  / ? ".nf\n" $0 "\n.fi" : $0) }
    part == "Options:" {
        names = names (names == "" ? "" : ",\n") $1
        value = $2 ~ /^[A-Z]/ ? " \\fI" $2 "\\fR" : ""
        meaning = substr($0, match($0, value == "" ? "^ +[^ ]+ +" : "^ +[^ ]+ [^ ]+ +") + RLENGTH)
        if (!seen[$1]++)
            options = options ".TP\n\\fB" $1 "\\fR" value "\n" meaning "\n"
    }
    part == "Example:" { add(".PP\nOptions: " names ".\n.PP\n.EX\n" $0 "\n.EE") }
' - template=1 "$(dirname "$0")/stairwell.6.in"
