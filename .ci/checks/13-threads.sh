#!/usr/bin/env bash
# The tests of threads, under ThreadSanitizer.
source "$(dirname "$0")/../lib.sh"
need check

export TSAN_OPTIONS=halt_on_error=1

# The runtime cannot cope with the address randomisation of newer kernels.
fixed_addresses=(setarch "$(uname -m)" -R)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()

builds() {
    configure_in "$scratch" --disable-shared --enable-amalgamation --enable-threads \
        CFLAGS='-O1 -g1 -fsanitize=thread'
    make -s -C "$scratch" -j "$(nproc)" tests/faults/threads_test
}

check "the test builds with ThreadSanitizer" builds
check "threads do not race" "${fixed_addresses[@]}" "$scratch/tests/faults/threads_test"
