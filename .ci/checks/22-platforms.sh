#!/usr/bin/env bash
# The library behaves alike on a big-endian processor and in 32-bit WebAssembly.
source "$(dirname "$0")/../lib.sh"
need qemu-user gcc-s390x-linux-gnu libc6-dev-s390x-cross clang lld wasi-libc libclang-rt-14-dev-wasm32
command -v node >/dev/null || need nodejs

use_installed_library
native_seeded_game >"$scratch/games"
make -s -C "$build" amalgamation

# agrees NAME COMPILER RUNNER
agrees() {
    local out=$scratch/$1 program
    $2 -std=c11 -O2 -Wall -Wextra -Wpedantic -Wshadow -Werror -c "$build/amalgamation/ttt.c" -o "$out.o"
    for program in portable_test seeded_game; do
        $2 -Iinclude tests/abi/$program.c "$out.o" -o "$out-$program"
    done
    $3 "$out-portable_test"
    $3 "$out-seeded_game" | diff "$scratch/games" -
}

check "s390x passes the portable test and plays the same seeded games" \
    agrees s390x "s390x-linux-gnu-gcc -static" qemu-s390x
check "WebAssembly passes the portable test and plays the same seeded games" \
    agrees wasm examples/ffi/javascript/wasm-cc.sh \
    "node --experimental-wasi-unstable-preview1 tests/abi/wasi.mjs"
