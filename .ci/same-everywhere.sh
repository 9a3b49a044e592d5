#!/bin/sh
# Builds the release's tarball in four ways, and installs each. With the source gone, each must make
# the floors and the runs that build/stairwell does.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

rm -f build/stairwell-*.tar.gz
make all dist
tar -xzf build/stairwell-*.tar.gz -C "$work"
tests/tools/fingerprint.sh build/stairwell >"$work/expected"

# Any two of the three choices meet in all four of their combinations.
for way in 'gcc -O0 -fsigned-char' 'gcc -O2 -funsigned-char' \
    'clang -O0 -funsigned-char' 'clang -O2 -fsigned-char'; do
    make -C "$work"/stairwell-* install CC="${way%% *}" CFLAGS="${way#* }" \
        PREFIX="$work/built with $way" >/dev/null
done
rm -r "$work"/stairwell-*

for prefix in "$work"/built*; do
    tests/tools/fingerprint.sh "$prefix/bin/stairwell" | diff "$work/expected" -
    echo "same    ${prefix##*/}"
done
