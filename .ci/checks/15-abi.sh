#!/usr/bin/env bash
# The interface is the one in the baseline, and a change to it would be noticed.
source "$(dirname "$0")/../lib.sh"
need abigail-tools

baseline=$root/tests/abi/libttt.abi
if [[ $(getconf LONG_BIT) != 64 ]]; then
    skip "the interface" "the baseline is for 64-bit systems"
    exit
fi

use_installed_library
make -s -C "$build" amalgamation
library=$prefix/lib/libttt.so
soname=$(objdump -p "$library" | awk '$1 == "SONAME" { print $2 }')

# compare NAME [SED_SCRIPT]: compares the baseline with the sources, as the script changes them.
compare() {
    local folder=$scratch/$1
    mkdir "$folder"
    cp "$build"/amalgamation/ttt.[ch] lib/ttt.map "$folder"
    sed -i -E "${2-}" "$folder"/*
    tests/abi/baseline.sh "$folder" "$folder/ttt.map" "$soname" "$folder/new.abi" &&
        abidiff --harmless "$baseline" "$folder/new.abi"
}

# notices NAME SED_SCRIPT REPORT
notices() {
    local status=0
    compare "$1" "$2" >"$scratch/$1.log" || status=$?
    cat "$scratch/$1.log"
    ((status != 0))
    grep -q "$3" "$scratch/$1.log"
}

baseline_hides_what_is_private() {
    ! grep -E "<data-member|path='[^']*/" "$baseline"
}

check "the sources have the baseline's interface" compare unchanged
check "so has the installed library" abidiff --no-architecture "$baseline" "$library"
check "the baseline holds no path and no struct's members" baseline_hides_what_is_private
check "a removed function is noticed" notices removed '/^ *ttt_game_undo;/d' '1 Removed'
check "a wider parameter is noticed" notices wider \
    's/(ttt_game_move\(ttt_game \*game,) int cell/\1 int64_t cell/' '1 Changed'
check "a lost const is noticed" notices const \
    's/(ttt_players_count\()const (ttt_players)/\1\2/' '1 Changed'
