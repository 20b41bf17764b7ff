#!/usr/bin/env bash
# The switches that leave parts of the engine out: each builds, takes its part away, and still plays.
source "$(dirname "$0")/../lib.sh"
need cmake ninja-build clang

[[ -e $build/config.h ]] || ./run build
make -s -C "$build" amalgamation
warnings=(-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror)
small=(GOMOKU CONNECT4 BOOK ULTIMATE VARIANTS)

# expected NAME...: what tests/engine/switches_check.c prints without those parts. Only the book
# can solve the empty board of four in a row on so few nodes.
expected() {
    local searches='won won open' four='won won solved'
    [[ $* != *SEARCH* ]] || searches='unsupported unsupported unsupported'
    [[ ! $* =~ SEARCH|CONNECT4|BOOK ]] || four=$searches
    printf '%s\n' 'tic-tac-toe: won won won solved' "four: won $four" "freestyle: won $searches" \
        "renju: won $searches"
}

# works_without LIBRARY NAME...: an object or archive lacks just those backends, and plays.
works_without() {
    local part names=${*:2}
    local -A symbols=([SEARCH]=ttt_mnk_player [GOMOKU]=ttt_weights_renju [CONNECT4]=ttt_c4_test
        [ULTIMATE]=ttt_uttt_weights [VARIANTS]=ttt_variant_player)
    nm --defined-only "$1" >"$scratch/symbols"
    for part in "${!symbols[@]}"; do
        if [[ $names =~ $part|SEARCH ]]; then
            (($(grep -cw "${symbols[$part]}" "$scratch/symbols") == 0))
        else
            grep -w "${symbols[$part]}" "$scratch/symbols"
        fi
    done
    cc -Iinclude tests/engine/switches_check.c "$1" -pthread -o "$scratch/check"
    "$scratch/check" | diff <(expected "$names") -
}

by_macro() {
    clang "${warnings[@]}" "${@/#/-DTTT_NO_}" -fsyntax-only "$build/amalgamation/ttt.c"
    gcc "${warnings[@]}" "${@/#/-DTTT_NO_}" -c "$build/amalgamation/ttt.c" -o "$scratch/ttt.o"
    works_without "$scratch/ttt.o" "$@"
}

by_cmake() {
    local options=("${@/#/-DTTT_NO_}")
    cmake -S lib -B "$scratch/cmake-$1" -G Ninja -DCMAKE_BUILD_TYPE=None "${options[@]/%/=ON}"
    cmake --build "$scratch/cmake-$1"
    works_without "$scratch/cmake-$1/libttt.a" "$@"
}

by_configure() {
    local options=("${@/#/--disable-}")
    configure_in "$scratch/configure-$1" --disable-shared "${options[@],,}"
    make -s -C "$scratch/configure-$1" -j "$(nproc)" libttt.la
    works_without "$scratch/configure-$1/.libs/libttt.a" "$@"
}

# The library as configure builds it by default, at -O2, and a stripped program that has it inside.
fits() {
    local bytes
    cc -O2 -s -Iinclude tests/engine/easy_opponent.c "$scratch/configure-$1/.libs/libttt.a" \
        -pthread -o "$scratch/easy"
    "$scratch/easy"
    bytes=$(wc -c <"$scratch/easy")
    echo "An easy opponent, $2: $bytes bytes" | tee -a "$scratch/report"
    ((bytes < $3))
}

check "with no switch, all is there" by_macro
for name in "${small[@]}" SEARCH; do
    check "-DTTT_NO_$name" by_macro "$name"
done
check "CMake's options together" by_cmake "${small[@]}"
check "CMake's TTT_NO_SEARCH" by_cmake SEARCH
check "configure's options together" by_configure "${small[@]}"
check "configure's --disable-search and --disable-variants" by_configure SEARCH VARIANTS
check "with those, a program is under 150 kB" fits GOMOKU "with the switches" 150000
check "with no search, it is under 105 kB" fits SEARCH "with no search" 105000
cat "$scratch/report"
