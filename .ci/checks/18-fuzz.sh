#!/usr/bin/env bash
# Builds each of tests/fuzz/*.c with libFuzzer and the sanitizers, and runs it briefly.
# For a real hunt, give it longer and name the targets: FUZZ_SECONDS=600 .ci/checks/18-fuzz.sh sgf
source "$(dirname "$0")/../lib.sh"
need clang libclang-rt-14-dev

flags=(-std=c11 -gline-tables-only -O1 -I"$root/include" "-fsanitize=address,undefined" -fno-sanitize-recover=all)

# An archive, so that each target takes in only what it calls. No target searches.
build_library() {
    local source
    for source in $(library_sources | grep -vE '^lib/(engine|coach)/') examples/gomocup/*.c; do
        [[ $source != */main.c ]] || continue
        clang "${flags[@]}" -fsanitize=fuzzer-no-link -c "$source" -o "$scratch/${source//\//-}.o"
    done
    ar cr "$scratch/libttt.a" "$scratch"/*.o
}

# An input that fails is left in $scratch, and the target runs it again when given its name.
fuzz() {
    local source=tests/fuzz/$1.c program=$scratch/$1 seeds=()
    if [[ -e tests/fuzz/$1.dict ]]; then
        seeds=(-dict="tests/fuzz/$1.dict")
    elif grep -q '"record\.h"' "$source"; then
        seeds=(-dict=tests/fuzz/record.dict tests/record/fixtures)
    fi
    clang "${flags[@]}" -fsanitize=fuzzer "$source" "$scratch/libttt.a" -o "$program"
    mkdir "$program-corpus"
    "$program" -max_total_time="${FUZZ_SECONDS:-2}" -max_len=1024 -timeout=30 -close_fd_mask=1 \
        -artifact_prefix="$program-" "$program-corpus" "${seeds[@]}"
}

build_library
if (($# == 0)); then
    set -- tests/fuzz/*.c
fi
for target; do
    target=$(basename "$target" .c)
    check "fuzzing $target" fuzz "$target"
done
