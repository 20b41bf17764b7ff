#!/usr/bin/env bash
# baseline.sh FOLDER VERSION_SCRIPT SONAME OUTPUT
#
# Describes, for abidiff, the interface of the ttt.c and ttt.h in FOLDER. The library is built
# afresh, so that the description depends on no one's flags, paths or arrangement of source files.
# An OUTPUT that exists is replaced only by one that adds to it.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$1"/ttt.[ch] "$work"
cp "$2" "$work/ttt.map"
(
    cd "$work"
    gcc -g -O0 -fPIC -shared -I. ttt.c -Wl,--version-script=ttt.map,-soname,"$3" -o libttt.so
    abidw --header-file ttt.h --drop-private-types --exported-interfaces-only --no-show-locs \
        --no-corpus-path --no-comp-dir-path --no-elf-needed --no-architecture \
        --drop-undefined-syms --no-parameter-names --type-id-style hash --out-file ttt.abi libttt.so
)
if [[ -e $4 ]] && ! abidiff --harmless --no-added-syms "$4" "$work/ttt.abi"; then
    echo "$0: the interface may only grow, so $4 stays as it is" >&2
    exit 1
fi
cp "$work/ttt.abi" "$4"
