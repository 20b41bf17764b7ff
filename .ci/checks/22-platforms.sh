#!/usr/bin/env bash
# The library behaves alike on a big-endian processor, in 32-bit WebAssembly and with musl, and each
# set of vector kernels equals the portable one.
source "$(dirname "$0")/../lib.sh"
need qemu-user gcc-s390x-linux-gnu libc6-dev-s390x-cross clang lld wasi-libc libclang-rt-14-dev-wasm32
need gcc-aarch64-linux-gnu libc6-dev-arm64-cross musl-tools
command -v node >/dev/null || need nodejs

use_installed_library
native_seeded_game >"$scratch/games"
make -s -C "$build" amalgamation

# agrees NAME COMPILER RUNNER
agrees() {
    local out=$scratch/$1 program
    $2 -std=c11 -O1 -Wall -Wextra -Wpedantic -Wshadow -Werror -c "$build/amalgamation/ttt.c" -o "$out.o"
    for program in portable_test seeded_game; do
        $2 -Iinclude tests/abi/$program.c "$out.o" -o "$out-$program"
    done
    $3 "$out-portable_test"
    $3 "$out-seeded_game" | diff "$scratch/games" -
}

# kernels_agree NAME COMPILER [RUNNER]
kernels_agree() {
    $2 -std=c11 -O2 -Wall -Wextra -Wpedantic -Wshadow -Werror -Iinclude -o "$scratch/$1-kernels" \
        tests/engine/gomoku/kernels_check.c lib/engine/backends/gomoku/nnue/kernels*.c
    ${3-} "$scratch/$1-kernels"
}

wasm_cc="examples/ffi/javascript/wasm-cc.sh -msimd128"
wasi="node --experimental-wasi-unstable-preview1 tests/abi/wasi.mjs"

check "s390x passes the portable test and plays the same seeded games" \
    agrees s390x "s390x-linux-gnu-gcc -static" qemu-s390x
check "WebAssembly passes the portable test and plays the same seeded games" \
    agrees wasm "$wasm_cc" "$wasi"
check "musl passes the portable test, with threads, and plays the same seeded games" \
    agrees musl "musl-gcc -DTTT_THREADS" env
check "the kernels for x86-64 equal the portable ones" kernels_agree x86-64 gcc
check "so do the NEON kernels" kernels_agree neon "aarch64-linux-gnu-gcc -static" qemu-aarch64
check "so do the SIMD128 kernels" kernels_agree simd128 "$wasm_cc" "$wasi"
