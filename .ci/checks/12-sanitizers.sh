#!/usr/bin/env bash
# All the tests again, under AddressSanitizer and UndefinedBehaviorSanitizer.
source "$(dirname "$0")/../lib.sh"
need check libexpat1-dev

export UBSAN_OPTIONS=print_stacktrace=1

# On the amalgamation, which compiles in half the time and so gets all the tests too.
tests_pass() {
    configure_in "$scratch" --disable-shared --enable-amalgamation --without-gtk \
        CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'
    make -s -C "$scratch" -j "$(nproc)" check VERBOSE=1
}

check "the tests pass under ASan and UBSan" tests_pass
