#!/usr/bin/env bash
# What is generated from ttt.h is current, the packages are complete, and the generator is clean.
source "$(dirname "$0")/../lib.sh"
need clang python3 mypy

generator=lib/tools/bindings
export PYTHONDONTWRITEBYTECODE=1 RUFF_NO_CACHE=true MYPY_CACHE_DIR=$scratch/mypy

# with_new_function COMMENT OPTION...: runs the generator in a copy whose header has one more.
with_new_function() {
    local copy
    copy=$(mktemp -d -p "$scratch")
    git ls-files -z include lib/ttt.map $generator docs/api.md examples/ffi | xargs -0 cp --parents -t "$copy"
    sed -i "s|^/\* ---- Ink.*|&\n\n/* $1 */\nTTT_API int ttt_novelty(const ttt_game *game);|" "$copy/include/ttt.h"
    ! python3 "$copy/$generator/generate.py" "${@:2}" 2>"$scratch/faults"
}

a_new_function_is_noticed() {
    local package
    with_new_function "Since 99.0." --check
    grep -F 'lib/ttt.map is stale' "$scratch/faults"
    for package in python javascript dotnet; do
        grep -Fx "to_$package.py: ttt_novelty is neither wrapped nor left out" "$scratch/faults"
    done
    with_new_function "It names no release."
    grep -F 'lack "Since"' "$scratch/faults"
}

# Debian 12 has no ruff.
lint() {
    PATH=$PATH:$root/build/ruff-generator/bin
    command -v ruff || micromamba create -qy -p "$root/build/ruff-generator" -c conda-forge 'ruff=0.16'
    ruff check --config $generator/pyproject.toml $generator tests/bench/packages
    ruff format --check --config $generator/pyproject.toml $generator tests/bench/packages
}

check "nothing is stale, and each package has each function" python3 $generator/generate.py --check
check "a new function is noticed" a_new_function_is_noticed
check "mypy --strict" mypy --config-file $generator/pyproject.toml $generator tests/bench/packages/compare.py
if command -v ruff >/dev/null || command -v micromamba >/dev/null; then
    check ruff lint
else
    skip ruff "neither ruff nor micromamba is on PATH"
fi
