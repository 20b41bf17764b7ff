#!/usr/bin/env bash
# The library needs nothing from configure.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"
cd "$TTT_SOURCE_DIR"

if [[ $CFLAGS == *-fsanitize* ]]; then
    skip "the bare builds" "they take no flags, so sanitizers have nothing to add"
    exit
fi

scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"

works_with_a_bare_compiler() {
    # shellcheck disable=SC2046 # one word for each file
    $CC -Iinclude $(library_sources) tests/abi/portable_test.c -o "$scratch/bare"
    "$scratch/bare"
}

amalgamation_works_alone_in_iso_c() {
    cp "$TTT_BUILD_DIR"/amalgamation/ttt.[ch] tests/abi/portable_test.c "$scratch"
    cd "$scratch"
    $CC -std=c11 -pedantic-errors -DTTT_REPLACEMENTS -c ttt.c
    nm -u ttt.o >imports
    if grep -E 'clock_gettime|getentropy|pthread' imports; then return 1; fi
    $CC -I. portable_test.c ttt.o -o iso
    ./iso
}

check "lib/ works with a bare cc" works_with_a_bare_compiler
check "ttt.c works alone, with the replacements forced" amalgamation_works_alone_in_iso_c
