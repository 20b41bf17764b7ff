#!/bin/sh
# Writes each network's NAME.bin, 16-bit numbers with the low byte first, as NAME.inc beside it: a
# list for C to include. Without arguments it does so for all under lib/. A list that is up to date
# is left alone.
set -eu

if [ $# = 0 ]; then
    exec find "$(dirname "$0")/../engine" -name '*.bin' -exec sh "$0" {} +
fi
for weights; do
    list=${weights%.bin}.inc
    [ ! -e "$list" ] || [ -n "$(find "$weights" -newer "$list")" ] || continue
    od -An -v -tu1 "$weights" | awk '{
        for (i = 1; i < NF; i += 2)
            printf "%d,", $i + 256 * $(i + 1) - ($(i + 1) < 128 ? 0 : 65536)
        print ""
    }' >"$list.$$"
    mv "$list.$$" "$list"
done
