#!/usr/bin/env bash
# All the tests again, under AddressSanitizer and UndefinedBehaviorSanitizer.
source "$(dirname "$0")/../lib.sh"
need check

export UBSAN_OPTIONS=print_stacktrace=1

tests_pass() {
    configure_in "$scratch" --disable-shared \
        CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
    make -s -C "$scratch" -j "$(nproc)" check VERBOSE=1
}

check "the tests pass under ASan and UBSan" tests_pass
